import { action, type ClickAction } from "../../core/window-actions.ts";
import { type Holder, holderAt } from "./store.ts";

/** The `actions` of a window that draws counters. `holderOf` finds the holder that a button names. */
export function counterActions<Window>(
  holderOf: (window: Window, who?: string) => Holder = (_window, who) => holderAt(who),
): Record<string, ClickAction<Window>> {
  const on = (run: (holder: Holder, data: DOMStringMap) => Promise<unknown>): ClickAction<Window> =>
    action((window, data) => run(holderOf(window, data.who), data));
  return {
    moveCounter: on(async (holder, { counter, by }) =>
      (await import("./move.ts")).moveCounter(holder, counter, () => Number(by)),
    ),
    addCounter: on(async (holder) => (await import("./dialog.ts")).askNewCounter(holder)),
    editCounter: on(async (holder, { counter }) => (await import("./dialog.ts")).askToEditCounter(holder, counter)),
    listCounterEarlier: on(async (holder, { counter }) => (await import("./manage.ts")).moveUpInList(holder, counter)),
    deleteCounter: on(async (holder, { counter }) => (await import("./manage.ts")).deleteCounter(holder, counter)),
  };
}
