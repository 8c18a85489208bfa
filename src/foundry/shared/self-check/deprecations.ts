import { SYSTEM } from "../../../content/paths.ts";

/** Foundry logs a deprecation as an error with a stack, whose first file from any package is the one at fault. */
function isOurs(logged: unknown): logged is Error {
  if (!(logged instanceof Error) || !/deprecated since/i.test(logged.message)) return false;
  // A module that listens to an old hook is warned while our code is calling it.
  if (/hook is deprecated/i.test(logged.message)) return false;
  return /\/(?:systems|modules)\/([^/]+)\//.exec(logged.stack ?? "")?.[1] === SYSTEM;
}

/** Runs `work`, and resolves to the deprecation warnings that Triptych's code caused meanwhile. */
export async function deprecationsDuring(work: () => Promise<void>): Promise<string[]> {
  const found = new Set<string>();
  const { warn } = console;
  console.warn = (...logged: unknown[]) => {
    for (const { message } of logged.filter(isOurs)) found.add(message.replaceAll("\n", " "));
    warn(...logged);
  };
  try {
    await work();
  } finally {
    console.warn = warn;
  }
  return [...found];
}
