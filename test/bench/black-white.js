import { execFileSync } from "node:child_process";
import { playMatchup } from "../../src/lab/black-white/results.ts";
import { AGENTS, matchup } from "../lab/black-white-sides.js";
import { median, row } from "./timing.js";

const FIGHTS = 30_000;

/** Times the built command as a user runs it, since reading TypeScript slows the engine by a fifth. */
function secondsOf(...options) {
  const words = ["lib/triptych.js", "playtest", "examples/lab/ambush.yaml", ...options.map(String)];
  const once = () => {
    const start = performance.now();
    execFileSync(process.execPath, words, { stdio: "pipe" });
    return (performance.now() - start) / 1000;
  };
  return median([once(), once(), once()]);
}

function fightsPerSecond() {
  const [warmUp, whole] = [FIGHTS / 6, FIGHTS].map((fights) => secondsOf("--workers", 1, "--battles", fights));
  return (FIGHTS - FIGHTS / 6) / (whole - warmUp);
}

async function winRow(name, players) {
  const { sides, battles } = await playMatchup(matchup(AGENTS, AGENTS, { players }), { battles: 4000, seed: 1 });
  return row(`Black/White, equal sides: ${name}`, (100 * sides[0].wins) / battles, "% won");
}

export async function blackWhiteRows() {
  await import("../../scripts/package.ts");
  const rows = [row("Black/White, 3 a side", fightsPerSecond(), "fights/s")];
  for (const difficulty of ["easy", "moderate", "deadly"])
    rows.push(row(`Make it fair, ${difficulty}`, secondsOf("--workers", 2, "--fair", difficulty), "s"));
  for (const players of [
    ["normal", "normal"],
    ["normal", "random"],
    ["normal", "easy"],
    ["hard", "normal"],
  ])
    rows.push(await winRow(players.join(" against "), players));
  return rows;
}
