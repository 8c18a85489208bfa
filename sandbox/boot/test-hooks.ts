import { quiet, track, TRACKER } from "../core/activity.ts";
import { notices } from "../core/notifications.ts";
import { recorded } from "../core/recorders.ts";
import { fault, faults } from "../core/strict.ts";
import { asDataList, type Data } from "../data/plain.ts";
import { refreshPresence } from "../database/presence.ts";
import { catchUp, failWrites, write, writesKnown } from "../database/server.ts";
import { snapshot, stored } from "../database/store.ts";
import { forceDice } from "../dice/forced.ts";
import { manualDice } from "../dice/manual.ts";

/** Waits until this tab has no write, query or render under way, and resolves to how many writes the world has had. */
async function settled(): Promise<number> {
  await quiet(async () => {
    await Promise.all([catchUp(), refreshPresence()]);
  });
  return writesKnown();
}

/** Stores what `saveWorld` gave, unchecked, as an older release might have left it. It shows after a reload. */
function loadWorld(data: Data): Promise<void> {
  return write({ documentName: "World", action: "create", parent: null, data: [data], options: {} }, () => {
    const isEmpty = Object.entries(stored.world).every(([key, list]) => key === "scenes" || !asDataList(list).length);
    if (!isEmpty) throw new Error("A saved world can be loaded only into an empty one.");
  });
}

/** Adds `window.sandbox`, and counts every uncaught error and missing file among its faults. */
export function installTestHooks(): void {
  const controls = { forceDice, manualDice, settled, failWrites, saveWorld: snapshot, loadWorld };
  Object.assign(globalThis, { [TRACKER]: track, sandbox: { ...controls, notices, faults, recorded } });
  addEventListener("error", ({ error, message }) => fault(error ?? message));
  addEventListener("unhandledrejection", ({ reason }) => fault(reason));
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      if (entry instanceof PerformanceResourceTiming && entry.responseStatus === 404) fault(`Not found: ${entry.name}`);
    }
  }).observe({ type: "resource", buffered: true });
}
