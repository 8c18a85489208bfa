// Carries what the user is doing through a redraw: unsaved text, the caret, the focus and a click that is half made.
import { controlsIn } from "./controls.ts";
import { warnIfCut } from "./corrections.ts";
import { focusedControl, giveFocus, watchFocus } from "./focus.ts";
import { movePress, pressedControl, watchPresses } from "./press.ts";
import { isUnsaved, TEXT_FIELDS, watchTyping } from "./typing.ts";

/** Follows what the user does under an element, for a `Handover` to carry on. */
export function watchInput(root: Element): void {
  watchTyping(root);
  watchPresses(root);
  watchFocus(root);
  root.addEventListener("beforeinput", warnIfCut);
}

/** Whether a redraw would leave a text field or a menu as it is. */
function isUnchanged(field: HTMLElement, successor: HTMLElement): boolean {
  if (Reflect.get(field, "value") !== Reflect.get(successor, "value")) return false;
  return field.matches(TEXT_FIELDS) || (field.matches("select") && field.textContent === successor.textContent);
}

function isFocusable(control: HTMLElement | undefined): boolean {
  return control !== undefined && control.tabIndex >= 0 && !control.matches(":disabled");
}

/** One redraw. It is made from the old markup and the new, and finished once the new is in the page. */
export class Handover {
  /** The old fields that stay, each with the new one whose place it takes. A script cannot read all that a field holds. */
  readonly kept = new Map<HTMLElement, HTMLElement>();
  readonly #old: ReadonlyMap<string, HTMLElement>;
  readonly #focused = focusedControl();

  constructor(prior: Element, next: Element) {
    this.#old = controlsIn(prior);
    const inUse = [...this.#old].filter(([, control]) => isUnsaved(control) || control === this.#focused);
    const unfolded = [...this.#old].filter(([, control]) => control.matches("[open] > summary"));
    const successors = inUse.length + unfolded.length > 0 ? controlsIn(next) : null;
    // A fold is opened before the swap, so that what is inside it can keep the focus and the scroll.
    for (const [key] of unfolded) successors?.get(key)?.parentElement?.toggleAttribute("open", true);
    for (const [key, control] of inUse) {
      const successor = successors?.get(key);
      if (successor && (isUnsaved(control) || isUnchanged(control, successor))) this.kept.set(control, successor);
    }
  }

  /** `root` holds the new markup. */
  finish(root: Element): void {
    for (const [control, successor] of this.kept) if (!control.isConnected) successor.replaceWith(control);
    const drawn = controlsIn(root);
    for (const [key, control] of this.#old) {
      const successor = drawn.get(key);
      if (control === this.#focused) this.#refocus(control, successor ?? this.#inPlaceOf(key, drawn));
      if (!successor || successor === control) continue;
      if (control === pressedControl()) movePress(successor);
    }
  }

  #refocus(control: HTMLElement, successor: HTMLElement | undefined): void {
    const { activeElement, body } = control.ownerDocument;
    // Foundry may have focused the successor already. Any other element has been given the focus on purpose.
    if (successor && (activeElement === body || activeElement === successor))
      giveFocus(successor, { isNew: successor !== control });
  }

  /** For a control that has gone: what now follows the nearest earlier control that remains, or else that one. */
  #inPlaceOf(key: string, drawn: ReadonlyMap<string, HTMLElement>): HTMLElement | undefined {
    const usable = [...drawn.keys()].filter((other) => isFocusable(drawn.get(other)));
    const keys = [...this.#old.keys()];
    const anchor = keys.slice(0, keys.indexOf(key)).findLast((other) => usable.includes(other));
    const place = usable.indexOf(anchor ?? "");
    return drawn.get(usable[place + 1] ?? anchor ?? "");
  }
}
