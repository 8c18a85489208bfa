import { TRACK_WORK_GLOBAL, trackWork, waitUntilIdle } from "../core/activity.ts";
import { notices } from "../core/notifications.ts";
import { recorded } from "../core/recorders.ts";
import { faults, reportFault } from "../core/strict.ts";
import { asDataList, type Data } from "../data/plain.ts";
import { refreshPresence } from "../database/presence.ts";
import { failWrites, operationCount, submitWrite, syncFromLog } from "../database/server.ts";
import { snapshot, stored } from "../database/store.ts";
import { forceDice } from "../dice/forced.ts";
import { manualDice } from "../dice/manual.ts";

/** Waits until this tab has no write, query or render under way, and resolves to how many writes the world has had. */
async function settled(): Promise<number> {
  await waitUntilIdle(async () => {
    await Promise.all([syncFromLog(), refreshPresence()]);
  });
  return operationCount();
}

/** Stores a world from `saveWorld` without validating it. Its documents appear after the page is reloaded. */
function loadWorld(data: Data): Promise<void> {
  return submitWrite({ documentName: "World", action: "create", parent: null, data: [data], options: {} }, () => {
    const isEmpty = Object.entries(stored.world).every(([key, list]) => key === "scenes" || !asDataList(list).length);
    if (!isEmpty) throw new Error("A saved world can be loaded only into an empty one.");
  });
}

/** Adds `window.sandbox`, and counts every uncaught error and missing file among its faults. A `fetch` may find nothing. */
export function installTestHooks(): void {
  const controls = { forceDice, manualDice, settled, failWrites, saveWorld: snapshot, loadWorld };
  Object.assign(globalThis, { [TRACK_WORK_GLOBAL]: trackWork, sandbox: { ...controls, notices, faults, recorded } });
  addEventListener("error", ({ error, message }) => reportFault(error ?? message));
  addEventListener("unhandledrejection", ({ reason }) => reportFault(reason));
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      const isMissing = entry instanceof PerformanceResourceTiming && entry.responseStatus === 404;
      if (isMissing && entry.initiatorType !== "fetch") reportFault(`Not found: ${entry.name}`);
    }
  }).observe({ type: "resource", buffered: true });
}
