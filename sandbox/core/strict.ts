// Faults are misuses of the API that Foundry would ignore, warn of or fail on later. Any fault fails a browser test.

export const faults: string[] = [];

/** Adds a fault to the list and logs it, without throwing. */
export function reportFault(problem: unknown): void {
  const text = problem instanceof Error ? problem.message : String(problem);
  if (faults.includes(text)) return;
  faults.push(text);
  console.error("Sandbox fault:", problem);
}

/** Reports a fault and throws it. The fault stays listed even if the system catches the error. */
export function throwFault(problem: string): never {
  const error = new Error(problem);
  reportFault(error);
  throw error;
}

/** Runs `work`, and reports an error as a fault instead of throwing. For places where Foundry logs and continues. */
export function runOrReportFault<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    reportFault(error);
    return undefined;
  }
}

/** `await` and `JSON.stringify` look for these on any object. */
const IMPLICITLY_READ_KEYS = ["then", "toJSON"];

/** Wraps an object so that reading a missing property throws a fault. So does adding one, unless `open` is set. */
export function strictNamespace<Target extends object>(name: string, target: Target, { open = false } = {}): Target {
  const check = (key: string | symbol): void => {
    if (typeof key === "symbol" || key in target || IMPLICITLY_READ_KEYS.includes(key)) return;
    throwFault(`The sandbox does not offer ${name}.${key}.`);
  };
  return new Proxy(target, {
    get(_, key): unknown {
      check(key);
      return Reflect.get(target, key);
    },
    set(_, key, value) {
      if (!open) check(key);
      return Reflect.set(target, key, value);
    },
  });
}
