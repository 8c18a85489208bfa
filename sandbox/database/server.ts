// Stands in for Foundry's server. A lock serialises the writes of all tabs, and every tab reads them back from the log
// in that order.
import { createSerialQueue, sleep, trackWork } from "../core/activity.ts";
import { notifications } from "../core/notifications.ts";
import { pageOptions, userId } from "../core/page-options.ts";
import { escapeHTML } from "../data/utils.ts";
import { appendOperation, type Operation, readOperationsAfter, WORLD_KEY } from "./log.ts";
import { applyOperation } from "./store.ts";

type WriteTest = (write: Pick<Operation, "documentName" | "action">) => boolean | null;

const writeChannel = new BroadcastChannel(`${WORLD_KEY}:writes`);
const enqueueRead = createSerialQueue();
const enqueueWrite = createSerialQueue();
let operationsRead = 0;
let receive = applyOperation;
let shouldFail: WriteTest | null = null;
let seed = 1;

/** Waits for one network trip: the `delay` option plus up to 50% of jitter, which is the same on every run. */
export function networkDelay(): Promise<void> {
  seed = (seed * 48_271) % 2_147_483_647;
  return sleep(pageOptions.delay * (1 + (seed % 100) / 200));
}

export function syncFromLog(): Promise<void> {
  return enqueueRead(async () => {
    for (const operation of await readOperationsAfter(operationsRead)) {
      operationsRead++;
      receive(operation);
    }
  });
}

export function operationCount(): number {
  return operationsRead;
}

/** Sends each later operation to `receiver`, which must call `applyOperation` on it. */
export function subscribe(receiver: (operation: Operation) => void): void {
  receive = receiver;
}

/** Makes every write that matches `test` fail, as if the connection had dropped. Pass null to stop. */
export function failWrites(test: WriteTest | null): void {
  shouldFail = test;
}

export function isFailing(write: Parameters<WriteTest>[0]): boolean {
  return Boolean(shouldFail?.(write));
}

/** Logs a write, and resolves once this tab has applied it. `check` runs under the lock, and throws to reject it. */
export function submitWrite(request: Omit<Operation, "userId">, check: () => void): Promise<void> {
  const operation = { ...request, userId: userId(pageOptions.user) };
  const arrival = networkDelay();
  const done = enqueueWrite(async () => {
    await arrival;
    await navigator.locks.request(`${WORLD_KEY}:write`, () => commit(operation, check));
    writeChannel.postMessage(null);
    await syncFromLog();
  });
  return trackWork(done);
}

async function commit(operation: Operation, check: () => void): Promise<void> {
  const { documentName, action } = operation;
  await syncFromLog();
  try {
    if (isFailing({ documentName, action })) throw new Error(`The server failed to ${action} the ${documentName}.`);
    check();
  } catch (error) {
    // Foundry shows the server's refusal to the user, whether or not the caller goes on to catch it.
    notifications.error(escapeHTML(error instanceof Error ? error.message : error));
    throw error;
  }
  await appendOperation(operation);
}

writeChannel.addEventListener("message", () => void trackWork(networkDelay().then(syncFromLog)));
