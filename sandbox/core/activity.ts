// Counts the asynchronous work pending in this tab, so that a test can wait until it is idle instead of sleeping.
const IDLE_TICKS = 3;

let pendingCount = 0;
let startedCount = 0;

/** The name of the global through which a system's dynamic imports are passed to `trackWork`. */
export const TRACK_WORK_GLOBAL = "__sandboxTrack";

export async function trackWork<Result>(work: Promise<Result>): Promise<Result> {
  pendingCount++;
  startedCount++;
  try {
    return await work;
  } finally {
    pendingCount--;
  }
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Resolves after several consecutive ticks with no tracked work. `refresh` fetches what other tabs have done. */
export async function waitUntilIdle(refresh: () => Promise<void>): Promise<void> {
  for (let idleTicks = 0; idleTicks < IDLE_TICKS;) {
    const before = pendingCount === 0 ? startedCount : NaN;
    // Refreshing is slow, so it is done only before the last tick.
    if (idleTicks === IDLE_TICKS - 1) await refresh();
    await sleep(4);
    idleTicks = startedCount === before ? idleTicks + 1 : 0;
  }
}

/** Returns a function that runs the jobs given to it one at a time, in order. A failed job does not stop the queue. */
export function createSerialQueue(): <Result>(job: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => undefined);
    return result;
  };
}
