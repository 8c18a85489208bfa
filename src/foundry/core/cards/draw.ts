// Draws a card for this user, and runs its controls.
import { same } from "../../../rules/changes.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { overrule } from "../dialogs/overrule.ts";
import type { Targeting } from "../dialogs/target-candidates.ts";
import type { ActorRef } from "../documents/lookup.ts";
import { isKnown } from "../documents/names.ts";
import { actOnce } from "../double-click.ts";
import { elementOf } from "../elements.ts";
import { watchMessageInput } from "../input/message-rows.ts";
import { isMeant, whileSaving } from "../input/typing.ts";
import { latest } from "../models/latest.ts";
import { runOrWarn } from "../text/notices.ts";
import { renderTemplate } from "../text/templates.ts";
import { apply } from "./apply.ts";
import { type CardAction, typeOfCard } from "./card-type.ts";
import { type Card, cardWithId } from "./card.ts";
import { appliedTo } from "./follow-ups.ts";
import { finish, undo } from "./receipts.ts";
import { noteDrawn } from "./redraw.ts";
import { askTargets, offeredTargets } from "./targets.ts";
import { targetRows, viewOf } from "./view.ts";

function uuidsOf(actors: readonly ActorRef[]): string[] {
  return actors.map(({ uuid }) => uuid).toSorted();
}

/** Targets that the card has already been applied to stay on it, and so do those that this user could not have picked. */
async function retarget(card: Card, picked: readonly ActorRef[]): Promise<void> {
  const type = typeOfCard(card);
  const aimed = type.aimAt ? await type.aimAt(card, picked) : picked;
  if (!aimed) return;
  const applied = appliedTo(card);
  // An aim that the game has worked out afresh has found its hidden targets again.
  const keepsHidden = aimed === picked && card.targetLimit > 1;
  const staying = card.common.targets.filter((one) => applied.includes(one.uuid) || (keepsHidden && !isKnown(one)));
  const added = aimed.filter(({ uuid }) => !uuidsOf(staying).includes(uuid));
  await card.save({ targets: [...staying, ...added] });
}

function sharedActions(card: Card): Record<string, CardAction> {
  const targeting = (): Targeting => typeOfCard(card).targeting?.(card) ?? { types: [] };
  return {
    undo: async () => {
      const roll = cardWithId(card.common.follows) ?? card;
      if (await overrule(typeOfCard(roll).objectionsToUndo?.(roll) ?? [], { dialog: true })) await undo(card);
    },
    finish: () => finish(card),
    apply: ({ target = "" }) => apply(card, [target]),
    applyToSelf: () => apply(card, [card.common.actor.uuid], "self"),
    applyAll: async () => {
      if (!card.common.targets.some(isKnown)) {
        const targets = offeredTargets(undefined, targeting());
        if (targets.length === 0) throw new Refusal("noTarget");
        await retarget(card, targets);
      }
      await apply(
        card,
        targetRows(card).flatMap(({ uuid, open }) => (open ? [uuid] : [])),
      );
    },
    pickTargets: async () => {
      const named = card.common.targets.filter(isKnown);
      const question = { ...targeting(), game: card.gameId };
      const picked = await askTargets(question, named.length > 0 ? named : offeredTargets(undefined, question));
      if (picked && !same(uuidsOf(named), uuidsOf(picked))) await retarget(card, picked);
    },
  };
}

/** A button acts when it is clicked. Any other control acts when it is changed. */
async function runControl(card: Card, { type, target }: Event): Promise<void> {
  const control = elementOf(target, "*")?.closest<HTMLElement>("[data-card-action]");
  const isButton = control?.matches("button");
  if (!control || isButton !== (type === "click") || control.matches(":disabled")) return;
  const actions = { ...sharedActions(card), ...typeOfCard(card).actions?.(card) };
  const work = (): Promise<unknown> =>
    runOrWarn(() => actions[control.dataset.cardAction ?? ""]?.(control.dataset, control));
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
