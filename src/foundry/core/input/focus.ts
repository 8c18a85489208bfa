// Remembers which control has the focus, since a card's redraw is noticed only after the focus has gone.
import { elementOf, inputOf } from "../elements.ts";
import { pressedControl } from "./press.ts";
import { isMeant, TEXT_FIELDS } from "./typing.ts";

let focused: HTMLElement | null = null;
let moving: Promise<void> | null = null;

/** Tab reports a field's change before the focus arrives, and a redraw in between would take away where it is going. */
export async function focusSettled(): Promise<void> {
  await moving;
}

export function focusedControl(): HTMLElement | null {
  return focused;
}

/** Focuses a control. A field with other text than its predecessor's has it all selected, as after Tab. */
export function giveFocus(control: HTMLElement, { isNew }: { isNew: boolean }): void {
  control.focus({ preventScroll: true });
  if (isNew && control.matches(TEXT_FIELDS)) inputOf(control)?.select();
}

export function watchFocus(root: Element): void {
  root.addEventListener("focusin", ({ target }) => {
    // A button that was clicked with the mouse is let go, or the Space that pauses the game would press it again.
    const clicked = target === pressedControl() && !elementOf(target, "input, select, textarea");
    focused = clicked ? null : elementOf(target, "*");
  });
  root.addEventListener("change", () => (moving = new Promise((resolve) => setTimeout(resolve))), { capture: true });
  root.addEventListener("keydown", ({ target }) => (focused = elementOf(target, ":focus") ?? focused));
  root.addEventListener("focusout", async ({ target }) => {
    const left = elementOf(target, "*");
    // A control stays the active element while another browser window has the focus.
    if (left && (await isMeant(left)) && left === focused && left.ownerDocument.activeElement !== left) focused = null;
  });
}
