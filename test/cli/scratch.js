import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** A folder that lasts as long as the calling file's tests. `file` writes into it, and returns the path. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "triptych-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const file = (name, text) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  return { folder, file };
}
