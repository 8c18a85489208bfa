import { execFileSync } from "node:child_process";
import { RULESETS } from "../../src/rules/manifest/rulesets.ts";
import { row } from "./timing.js";

/** Each run has a process of its own, so that its memory is its own too. */
function runScript(name, ...words) {
  return JSON.parse(execFileSync(process.execPath, ["--import", "tsx", `test/bench/${name}`, ...words.map(String)]));
}

function measure(player, size, ruleset, battles, workers = 1) {
  return runScript("playtest-once.js", player, size, ruleset, battles, workers);
}

function turnRows(field, ruleset) {
  const { mean, slowest, cold } = runScript("turns-once.js", field, ruleset, 3);
  const where = `stress case, ${field}, Ruleset ${ruleset}`;
  return [
    row(`tactical mean turn, ${where}`, mean, "ms"),
    row(`tactical slowest turn, ${where}`, slowest, "ms"),
    row(`tactical slowest turn from cold, ${where}`, cold, "ms"),
  ];
}

function tacticalRows(ruleset) {
  return [
    row(`tactical 3 a side, Ruleset ${ruleset}`, measure("tactical", "usual", ruleset, 150).speed, "battles/s"),
    row(`tactical stress case, Ruleset ${ruleset}`, measure("tactical", "stress", ruleset, 15).speed, "battles/s"),
    ...turnRows("open", ruleset),
    ...turnRows("walls", ruleset),
  ];
}

export function playtestRows() {
  const [short, long, shared] = [
    measure("sensible", "usual", 1, 10_000),
    measure("sensible", "usual", 1, 100_000),
    measure("sensible", "usual", 1, 100_000, 2),
  ];
  const speeds = RULESETS.flatMap((ruleset) => [
    row(
      `playtest 3 a side, Ruleset ${ruleset}`,
      (ruleset === 1 ? long : measure("sensible", "usual", ruleset, 50_000)).speed,
      "battles/s",
    ),
    row(`playtest stress case, Ruleset ${ruleset}`, measure("sensible", "stress", ruleset, 5000).speed, "battles/s"),
  ]);
  return [
    ...speeds,
    {
      ...row("playtest 3 a side, two workers against one", shared.speed, "battles/s", long.speed),
      ratio: shared.speed / long.speed,
    },
    row("playtest memory, 10,000 battles", short.mb, "MB"),
    row("playtest memory, 100,000 battles", long.mb, "MB"),
    ...RULESETS.flatMap(tacticalRows),
  ];
}
