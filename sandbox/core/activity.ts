// Counts the work under way in this tab, so that a test can wait for quiet and need never sleep.
const CALM_TICKS = 3;

let underWay = 0;
let begun = 0;

/** The global by which a system's dynamic imports reach `track`. */
export const TRACKER = "__sandboxTrack";

export async function track<Result>(work: Promise<Result>): Promise<Result> {
  underWay++;
  begun++;
  try {
    return await work;
  } finally {
    underWay--;
  }
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Resolves once several ticks running have seen no work. `refresh` brings in the news. */
export async function quiet(refresh: () => Promise<void>): Promise<void> {
  for (let calm = 0; calm < CALM_TICKS;) {
    const before = underWay === 0 ? begun : NaN;
    // Asking is dear, and only the last answer counts.
    if (calm === CALM_TICKS - 1) await refresh();
    await sleep(4);
    calm = begun === before ? calm + 1 : 0;
  }
}

/** Makes a runner that takes its jobs one at a time, in order, whether or not they fail. */
export function oneAtATime(): <Result>(job: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => undefined);
    return result;
  };
}
