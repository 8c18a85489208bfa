// Rebuilds the system whenever one of its sources changes.
import { watch } from "node:fs";
import { join } from "node:path";
import { dataFolder } from "../src/cli/data-folder.ts";
import { BUILD_INPUTS, ROOT } from "../src/cli/files.ts";
import { SYSTEM } from "../src/content/paths.ts";
import { DIST, writeSystem } from "./build/system.ts";

const DEBOUNCE_MS = 100;

const out = process.argv[2] ? join(dataFolder(process.argv[2]), "systems", SYSTEM) : DIST;
let packsChanged = true;
let building = Promise.resolve();
let timer: NodeJS.Timeout | undefined;

async function rebuild(): Promise<void> {
  const withPacks = packsChanged;
  packsChanged = false;
  try {
    await writeSystem(out, { packs: withPacks });
    console.log(`Built into ${out}`);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    packsChanged ||= withPacks;
  }
}

await rebuild();
for (const folder of BUILD_INPUTS) {
  watch(join(ROOT, folder), { recursive: true }, () => {
    packsChanged ||= folder === "packs" || folder === "docs";
    clearTimeout(timer);
    timer = setTimeout(() => {
      building = building.then(rebuild);
    }, DEBOUNCE_MS);
  });
}
