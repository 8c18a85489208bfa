import { statSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../../scripts/build/system.ts";

/** The system's scripts that a tab has fetched, by their paths in the build. */
export async function scriptsOf(tab) {
  const fetched = await tab.run(() => performance.getEntriesByType("resource").map(({ name }) => name));
  if (fetched.length >= 250) throw new Error("The browser lists only a page's first 250 requests.");
  return fetched.flatMap((name) => /systems\/triptych\/(.+\.js)$/.exec(name)?.[1] ?? []);
}

/** Their size as they are built, with no compression. */
export async function scriptKilobytes(tab) {
  return (await scriptsOf(tab)).reduce((size, file) => size + statSync(join(DIST, file)).size, 0) / 1000;
}
