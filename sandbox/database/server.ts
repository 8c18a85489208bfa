// Plays the part of Foundry's server. A lock takes the writes of all tabs one at a time, and every tab reads them back
// from the log in that order.
import { oneAtATime, sleep, track } from "../core/activity.ts";
import { notifications } from "../core/notifications.ts";
import { session } from "../core/session.ts";
import { me } from "../core/users.ts";
import { escapeHTML } from "../data/utils.ts";
import { append, type Operation, readAfter, WORLD } from "./log.ts";
import { store } from "./store.ts";

type WriteTest = (write: Pick<Operation, "documentName" | "action">) => boolean | null;

const news = new BroadcastChannel(`${WORLD}:writes`);
const reading = oneAtATime();
const writing = oneAtATime();
let operationsRead = 0;
let receive = store;
let shouldFail: WriteTest | null = null;
let seed = 1;

/** One trip over the network: the delay, and up to half as much again, in the same sequence on every run. */
export function travel(): Promise<void> {
  seed = (seed * 48_271) % 2_147_483_647;
  return sleep(session.delay * (1 + (seed % 100) / 200));
}

export function catchUp(): Promise<void> {
  return reading(async () => {
    for (const operation of await readAfter(operationsRead)) {
      operationsRead++;
      receive(operation);
    }
  });
}

export function writesKnown(): number {
  return operationsRead;
}

/** From now on, each operation goes to `receiver`, which must store it. */
export function subscribe(receiver: (operation: Operation) => void): void {
  receive = receiver;
}

/** Makes the writes that pass the test fail, as if the connection had dropped. Null ends it. */
export function failWrites(test: WriteTest | null): void {
  shouldFail = test;
}

/** Resolves once this tab has the result. `check` sees the world as it is on arrival, and refuses by throwing. */
export function write(request: Omit<Operation, "userId">, check: () => void): Promise<void> {
  const operation = { ...request, userId: me().id };
  const arrival = travel();
  const done = writing(async () => {
    await arrival;
    await navigator.locks.request(`${WORLD}:write`, () => commit(operation, check));
    news.postMessage(null);
    await catchUp();
  });
  return track(done);
}

async function commit(operation: Operation, check: () => void): Promise<void> {
  const { documentName, action } = operation;
  await catchUp();
  try {
    if (shouldFail?.({ documentName, action })) throw new Error(`The server failed to ${action} the ${documentName}.`);
    check();
  } catch (error) {
    // Foundry shows the server's refusal to the user, whether or not the caller goes on to catch it.
    notifications.error(escapeHTML(error instanceof Error ? error.message : error));
    throw error;
  }
  await append(operation);
}

news.addEventListener("message", () => void track(travel().then(catchUp)));
