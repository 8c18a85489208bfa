import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { readRelease } from "../../sandbox/server/release.ts";
import { siteFiles } from "../../sandbox/server/site.ts";
import { write, ZIP } from "../../src/cli/files.ts";

export const SITE = join(dirname(ZIP), "sandbox");

/** Writes the sandbox, with the release zip in it, as a site for any static host. */
export async function writeSite(out = SITE): Promise<void> {
  const files = await siteFiles(await readRelease(ZIP, "system"));
  rmSync(out, { recursive: true, force: true });
  for (const [path, body] of files) write(join(out, path), body);
}
