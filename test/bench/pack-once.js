// Packs once, and prints the time that it took and how far the process's memory grew.
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { readModule, writeModule } from "../../src/cli/pack.ts";

const [side, folder] = process.argv.slice(2);
const details = { id: "bench", title: "Bench", version: "1" };
const out = mkdtempSync(join(folder, "out-"));
const [start, before] = [performance.now(), process.memoryUsage.rss()];
if (side === "ours") await writeModule(await readModule([join(folder, "source")], details), out);
else await compilePack(join(folder, side), out, { yaml: side === "yaml" });
console.log(
  JSON.stringify({ ms: performance.now() - start, mb: (process.resourceUsage().maxRSS * 1024 - before) / 1e6 }),
);
