// Makes a double-click act once, on every control of ours. A quick one is known by the browser's count of clicks, and a
// slow one by its first click's work being unfinished.
import { elementOf } from "./elements.ts";
import { keyOf } from "./input/controls.ts";

type Application = foundry.applications.api.ApplicationV2.Any;

const CONTROLS =
  ":is(.triptych, .triptych-question) :is(button, [data-action], .t-chip), button[data-triptych], .t-roll-link a";
/** Marks a control that is meant to be clicked several times running, such as Boost +1. */
const STEPPER = "[data-repeats]";

/** The control on which the latest run of quick clicks began, and whether the run's second click is held back. */
let run: { readonly key: string; owed: boolean } | null = null;
/** The controls whose work is under way, each with the window that the work has opened, if any. */
const busy = new Map<string, Application | null>();

/** Names a control across redraws, and across the copies of a card. */
function placeOf(control: HTMLElement): string {
  const holder = control.closest<HTMLElement>("[data-message-id], .application");
  return `${holder?.dataset.messageId ?? holder?.id} ${keyOf(control)}`;
}

/** A press on a window raises it, over the dialog that an earlier click opened. */
function raiseDialogOf(control: HTMLElement): void {
  const opened = busy.get(placeOf(control));
  if (opened?.rendered) opened.bringToFront();
}

/** A later click may land on another control, which a closing dialog or a redrawn card has put under the pointer. */
function ignoreRepeat(event: MouseEvent): void {
  const control = elementOf(event.target, "*")?.closest<HTMLElement>(CONTROLS);
  if (event.detail === 1) run = control?.matches(STEPPER) ? { key: placeOf(control), owed: false } : null;
  if (event.detail < 2 || !control) return;
  if (run?.key === placeOf(control)) {
    // A third click shows that the second was meant too.
    const { owed } = run;
    run.owed = event.detail === 2;
    if (owed && !run.owed) control.click();
    if (!run.owed) return;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
  raiseDialogOf(control);
}

/** The second press would take the focus from a dialog that the first click has opened. */
function keepFocus(event: MouseEvent): void {
  if (event.detail > 1 && elementOf(event.target, "*")?.closest(CONTROLS)) event.preventDefault();
}

/** A held Enter clicks a button many times a second. */
function ignoreHeldKey(event: KeyboardEvent): void {
  if (!event.repeat || event.key !== "Enter" || !elementOf(event.target, CONTROLS)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Does a control's work, unless its last click's is still under way. Then it raises the dialog that the work waits on. */
export async function actOnce(control: HTMLElement, work: () => Promise<unknown>): Promise<unknown> {
  if (control.matches(STEPPER)) return work();
  const place = placeOf(control);
  if (busy.has(place)) return raiseDialogOf(control);
  busy.set(place, null);
  try {
    return await work();
  } finally {
    busy.delete(place);
  }
}

/** Adding the same listener again does nothing. */
function guard(root: HTMLElement): void {
  root.addEventListener("click", ignoreRepeat, { capture: true });
  root.addEventListener("mousedown", keepFocus, { capture: true });
  root.addEventListener("keydown", ignoreHeldKey, { capture: true });
}

export function ignoreDoubleClicks(): void {
  guard(document.body);
  Hooks.on("renderApplicationV2", (application, element, _context, { isFirstRender }) => {
    // v14 can move a window to another page.
    guard(element);
    for (const [place, opened] of busy) if (isFirstRender && !opened?.rendered) busy.set(place, application);
  });
}
