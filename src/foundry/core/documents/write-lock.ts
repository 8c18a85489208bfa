import { sleep } from "../sleep.ts";
// Foundry has no transactions and the last write wins, so a change is worked out and written by one client at a time.
// Each client still writes as its own user, so Foundry's permissions hold, and a query carries only a ticket.
import { grantLock, LONGEST_HOLD_MS, lockKeeper, registerLockKeeper, releaseLock, type Ticket } from "./lock-keeper.ts";
import { makeQueue } from "./queue.ts";

/** Past this, a keeper who is connected but does not answer no longer holds up the table. It outlasts a hung holder. */
const LONGEST_WAIT_MS = 1.5 * LONGEST_HOLD_MS;
/** Clients learn a moment apart that someone has come or gone. */
const RETRY = { pauseMs: 100, times: 20 };

const ownTasks = makeQueue();
/** Resolves once this client's task that holds the lock is over. */
let running: Promise<void> = Promise.resolve();

/** Resolves to whether the keeper granted the lock, or to null if it did not answer. */
function askKeeper(keeper: User.Implementation, ticket: Ticket): Promise<boolean | null> {
  if (keeper.isSelf) return grantLock(ticket);
  return keeper.query("triptych.lock", ticket, { timeout: LONGEST_WAIT_MS }).catch((error: unknown) => {
    console.warn(error);
    return null;
  });
}

function release(keeper: User.Implementation, ticket: Ticket): void {
  if (keeper.isSelf) releaseLock(ticket.id);
  else if (keeper.active) keeper.query("triptych.unlock", ticket, { timeout: LONGEST_WAIT_MS }).catch(console.warn);
}

async function runLocked<T>(task: () => Promise<T>): Promise<T> {
  const run = (): Promise<T> => {
    const result = task();
    running = Promise.allSettled([result]).then(() => undefined);
    return result;
  };
  for (let tries = 0; tries < RETRY.times; tries++) {
    const keeper = lockKeeper();
    const ticket = { id: foundry.utils.randomID(), user: game.user.id };
    const granted = await askKeeper(keeper, ticket);
    try {
      if (granted && lockKeeper() === keeper) return await run();
    } finally {
      release(keeper, ticket);
    }
    await sleep(RETRY.pauseMs);
    if (granted === null && lockKeeper() === keeper) break;
  }
  return run();
}

/**
 * Runs a task that reads documents and then writes them, once no other client is doing the same. All earlier tasks'
 * writes have arrived by then. A task must not wait for a person, or take the lock again.
 */
export function withWriteLock<T>(task: () => Promise<T>): Promise<T> {
  return ownTasks(() => runLocked(task));
}

export function registerWriteLock(): void {
  registerLockKeeper();
  CONFIG.queries["triptych.idle"] = () => running;
}
