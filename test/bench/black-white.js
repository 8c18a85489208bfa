import { execFileSync } from "node:child_process";
import { playMatchup } from "../../src/lab/black-white/results.ts";
import { AGENTS, matchup, shipped } from "../lab/black-white-sides.js";
import { median, row } from "./timing.js";

const PATROL = ["Capitana Valdemora", shipped("Reconquista Lancer", 2)];
const OPPOSITIONS = { "a patrol": PATROL, "three Lancers": [shipped("Reconquista Lancer", 3)], themselves: AGENTS };
const FIGHTS = 20_000;

async function speedOf(played) {
  await playMatchup(played, { battles: FIGHTS / 4, seed: 1 });
  const start = performance.now();
  await playMatchup(played, { battles: FIGHTS, seed: 2 });
  return (1000 * FIGHTS) / (performance.now() - start);
}

/** The whole command, from a cold start. */
function secondsToMakeFair(difficulty) {
  const start = performance.now();
  const words = ["playtest", "examples/lab/ambush.yaml", "--fair", difficulty, "--workers", "2"];
  execFileSync(process.execPath, ["lib/triptych.js", ...words], { stdio: "pipe" });
  return (performance.now() - start) / 1000;
}

async function winRow(name, players) {
  const { sides, battles } = await playMatchup(matchup(AGENTS, AGENTS, { players }), { battles: 4000, seed: 1 });
  return row(`Black/White, equal sides: ${name}`, (100 * sides[0].wins) / battles, "% won");
}

export async function blackWhiteRows() {
  await import("../../scripts/package.ts");
  const rows = [];
  for (const [name, foes] of Object.entries(OPPOSITIONS))
    rows.push(row(`Black/White, three agents against ${name}`, await speedOf(matchup(AGENTS, foes)), "fights/s"));
  for (const difficulty of ["easy", "moderate", "deadly"])
    rows.push(row(`Make it fair, ${difficulty}`, median([1, 2, 3].map(() => secondsToMakeFair(difficulty))), "s"));
  for (const players of [
    ["normal", "normal"],
    ["normal", "random"],
    ["normal", "easy"],
    ["hard", "normal"],
  ])
    rows.push(await winRow(players.join(" against "), players));
  return rows;
}
