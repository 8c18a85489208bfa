// Draws a card for this user, and runs its controls.
import { actOnce } from "../double-click.ts";
import { elementOf } from "../elements.ts";
import { watchMessageInput } from "../input/message-rows.ts";
import { isMeant, whileSaving } from "../input/typing.ts";
import { latest } from "../models/latest.ts";
import { runOrWarn } from "../text/notices.ts";
import { renderTemplate } from "../text/templates.ts";
import { typeOfCard } from "./card-type.ts";
import type { Card } from "./card.ts";
import { noteDrawn } from "./redraw.ts";
import { viewOf } from "./view.ts";

/** A button acts when it is clicked. Any other control acts when it is changed. */
async function runControl(card: Card, { type, target }: Event): Promise<void> {
  const control = elementOf(target, "*")?.closest<HTMLElement>("[data-card-action]");
  const isButton = control?.matches("button");
  if (!control || isButton !== (type === "click") || control.matches(":disabled")) return;
  const work = (): Promise<unknown> =>
    runOrWarn(async () => (await import("./actions.ts")).runCardAction(card, control));
  if (isButton) await actOnce(control, work);
  else if (await isMeant(control)) await whileSaving(control, work);
}

/** Enter in a text field goes on to the one beside it, as Tab would. */
function toNextField(event: Event): void {
  const next = elementOf(elementOf(event.target, "[type=text]")?.nextElementSibling, "[type=text]");
  if (Reflect.get(event, "key") === "Enter") next?.focus();
}

export async function renderCard(card: Card): Promise<string> {
  const view = viewOf(card);
  noteDrawn(card, view);
  return renderTemplate(typeOfCard(card).template, { ...view });
}

/** Fills an element with what `renderCard` gave, and makes its controls work. */
export function showCard(card: Card, html: string, into: Element): void {
  into.innerHTML = html;
  // Outside a form, Foundry would take Tab and Space for its own keybindings.
  for (const control of into.querySelectorAll<HTMLElement>("button, summary")) control.dataset.keyboardFocus = "true";
  // Foundry's `actions` belong to the chat log, and would miss a card in a pop-out or a notification.
  const listener = (event: Event): void => void runControl(latest(card), event);
  for (const type of ["click", "change"]) into.addEventListener(type, listener);
  into.addEventListener("keydown", toNextField);
  watchMessageInput(into);
}
