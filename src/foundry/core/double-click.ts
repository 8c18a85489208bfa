// Makes a double-click act once, on every control of ours.
import { elementOf } from "./elements.ts";

const CONTROLS = ":is(.triptych, .triptych-question) :is(button, [data-action]), button[data-triptych], .t-roll-link a";

/** The second click may land on another control, which a closing dialog or a redrawn card has put under the pointer. */
function ignoreRepeat(event: MouseEvent): void {
  if (event.detail < 2 || !elementOf(event.target, "*")?.closest(CONTROLS)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreDoubleClicks(): void {
  document.body.addEventListener("click", ignoreRepeat, { capture: true });
  // v14 can move a window to another page. Adding the same listener again does nothing.
  Hooks.on("renderApplicationV2", (_window, element) =>
    element.addEventListener("click", ignoreRepeat, { capture: true }),
  );
}
