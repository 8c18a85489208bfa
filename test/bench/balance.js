// How long the built command takes to balance one ability for one ruleset, from a cold start with two workers.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RULESETS } from "../../src/rules/manifest/rulesets.ts";
import { row } from "./timing.js";

const ABILITIES = {
  "3 × POWER at range 6": { range: 6, power: { kind: "damage", base: 0, perPoint: 3 } },
  "1 damage at range 1": { range: 1, power: { kind: "damage", base: 1, perPoint: 0 } },
};

export async function balanceRows() {
  await import("../../scripts/package.ts");
  const folder = mkdtempSync(join(tmpdir(), "triptych-balance-"));
  const file = join(folder, "ability.json");
  const rows = Object.entries(ABILITIES).flatMap(([name, fields]) => {
    writeFileSync(file, JSON.stringify({ name, type: "ability", ...fields }));
    return RULESETS.map((ruleset) => {
      const start = performance.now();
      execFileSync(process.execPath, ["lib/triptych.js", "balance", file, "--ruleset", `${ruleset}`, "--workers", "2"]);
      return row(`balance ${name}, Ruleset ${ruleset}`, (performance.now() - start) / 1000, "s");
    });
  });
  rmSync(folder, { recursive: true });
  return rows;
}
