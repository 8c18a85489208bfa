// A browser reports no click if a redraw replaces the control while the mouse button or Space is down. This finishes that click.
import { elementOf } from "../elements.ts";
import { CONTROLS } from "./controls.ts";

/** How many pixels the pointer may drift, and still mean a control that a redraw has moved from under it. */
const DRIFT = 4;

let press: { control: HTMLElement; readonly down: Event; replaced: boolean } | null = null;

export function pressedControl(): HTMLElement | null {
  return press?.control ?? null;
}

export function movePress(successor: HTMLElement): void {
  if (press) Object.assign(press, { control: successor, replaced: true });
}

function controlAt({ target }: Event): HTMLElement | null {
  const found = elementOf(target, "*")?.closest<HTMLElement>(`label, ${CONTROLS}`) ?? null;
  return found?.matches("label") ? found.querySelector(CONTROLS) : found;
}

function release({ clientX: x, clientY: y }: MouseEvent, up: MouseEvent): void {
  if (!press) return;
  const { control, replaced } = press;
  press = null;
  const stayed = Math.hypot(up.clientX - x, up.clientY - y) <= DRIFT;
  if (replaced && !control.matches(":disabled") && (stayed || controlAt(up) === control))
    control.dispatchEvent(new MouseEvent("click", up));
}

function isSpace(event: Event): boolean {
  return Reflect.get(event, "key") === " ";
}

/** A Space that one of Foundry's keybindings has taken would not have clicked. */
function releaseSpace(up: Event): void {
  if (!isSpace(up) || !press || !isSpace(press.down)) return;
  const { control, down, replaced } = press;
  press = null;
  if (!replaced || down.defaultPrevented || up.target !== control) return;
  up.preventDefault();
  control.click();
}

export function watchPresses(root: Element): void {
  root.addEventListener("mousedown", (event) => {
    // Only an HTMLElement's types know its events.
    const down = event as MouseEvent;
    const control = down.button === 0 ? controlAt(down) : null;
    press = control && { control, down, replaced: false };
    root.ownerDocument.addEventListener("mouseup", (up) => release(down, up), { capture: true, once: true });
  });
  root.addEventListener("keydown", (down) => {
    const control = isSpace(down) ? elementOf(down.target, "button, summary, [type=checkbox], [type=radio]") : null;
    if (control) press = { control, down, replaced: false };
  });
  root.addEventListener("keyup", releaseSpace);
  root.addEventListener("dragstart", () => (press = null));
}
