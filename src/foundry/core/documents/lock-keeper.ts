// The keeper's side of the write lock: one client, which lends the lock to one task at a time.
import { makeQueue } from "./queue.ts";

/** Names a wait for the lock, and the user who waits. */
export interface Ticket {
  readonly id: string;
  readonly user: string;
}

/** A holder that has been silent for this long has hung, and loses the lock. */
export const LONGEST_HOLD_MS = 10_000;
const HANDOVER_MS = 3000;

const holders = makeQueue();
const open = new Map<string, { readonly user: string; readonly release: () => void }>();
let hasTakenOver = false;

/** The active GM, or with none the connected user whose id comes first. Every client comes to the same answer. */
export function lockKeeper(): User.Implementation {
  const connected = game.users.filter(({ active }) => active);
  return game.users.activeGM ?? connected.toSorted((one, other) => (one.id < other.id ? -1 : 1))[0] ?? game.user;
}

/** A new keeper first waits for whatever the last one let begin. */
async function takeOver(): Promise<void> {
  if (hasTakenOver) return;
  hasTakenOver = true;
  const others = game.users.filter(({ active, isSelf }) => active && !isSelf);
  await Promise.allSettled(others.map((user) => user.query("triptych.idle", {}, { timeout: HANDOVER_MS })));
}

/** Resolves to true once the ticket holds the lock, or at once to false if this client is not the keeper. */
export function grantLock({ id, user }: Ticket): Promise<boolean> {
  if (!lockKeeper().isSelf) return Promise.resolve(false);
  const released = new Promise<void>((release) => open.set(id, { user, release }));
  return new Promise((granted) => {
    void holders(async () => {
      await takeOver();
      granted(true);
      const timer = setTimeout(() => releaseLock(id), LONGEST_HOLD_MS);
      await released;
      clearTimeout(timer);
    });
  });
}

export function releaseLock(ticket: string): void {
  open.get(ticket)?.release();
  open.delete(ticket);
}

export function registerLockKeeper(): void {
  CONFIG.queries["triptych.lock"] = grantLock;
  CONFIG.queries["triptych.unlock"] = async ({ id }) => releaseLock(id);
  Hooks.on("userConnected", (user, connected) => {
    if (!lockKeeper().isSelf) hasTakenOver = false;
    for (const [ticket, waiter] of open) if (!connected && waiter.user === user.id) releaseLock(ticket);
  });
}
