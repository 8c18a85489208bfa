import { closestToTarget } from "../core/html.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { fromUuid } from "../documents/world.ts";

type Command = (button: HTMLElement) => unknown;

/** Runs the command that a clicked `data-command` names. A panel keeps this one listener however often it is drawn. */
export function onCommand(panel: HTMLElement, commands: Record<string, Command>): void {
  panel.addEventListener("click", (event) => {
    const button = closestToTarget(event, "[data-command]");
    if (button) commands[button.dataset.command ?? ""]?.(button);
  });
}

/** The document of the row that an element is in. */
export function documentAt(element: HTMLElement): Promise<ClientDocument | null> {
  return fromUuid(element.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? null);
}

const drawn = new WeakMap<HTMLElement, string>();

/**
 * Sets an element's HTML unless it is unchanged, so that a redraw does not break a click or drag. Returns whether it
 * did.
 */
export function setHTMLIfChanged(element: HTMLElement, html: string): boolean {
  if (drawn.get(element) === html) return false;
  element.innerHTML = html;
  drawn.set(element, html);
  return true;
}
