// Joins Manifest to the lab's runner.
import { assertGroupsRunnable, type Batch, type LabGame, type MatchupGroup, type Run } from "../run.ts";
import type { Totals } from "../totals.ts";
import type { Matchup } from "./matchup.ts";
import { assertPlayable } from "./playable.ts";
import { Simulator } from "./simulator.ts";
import { BattleStatistics, emptyManifestTotals, TALLIES, type Tally } from "./statistics.ts";

export type ManifestRun = Run<Matchup, Tally>;

/** Slow battles are played a few at a time, so that progress still shows. */
const LARGEST_BATCH = { lookingAhead: 2, onScene: 20 };

let latest: { readonly json: string; readonly simulator: Simulator } | null = null;

/** Batches of one match-up share a simulator, and so its bots' caches. Only its content reaches a worker. */
function simulatorFor(matchup: Matchup): Simulator {
  const json = JSON.stringify(matchup);
  // The simulator gets a copy of its own, since the caller may change the match-up later.
  if (latest?.json !== json) latest = { json, simulator: new Simulator(JSON.parse(json) as Matchup) };
  return latest.simulator;
}

export function playBatch({ matchup, seed, from, below }: Batch<Matchup>): Totals<Tally> {
  const simulator = simulatorFor(matchup);
  const totals = emptyManifestTotals();
  for (let number = from; number < below; number++) {
    const statistics = new BattleStatistics(simulator.matchup, totals);
    statistics.countEnd(simulator.play(seed, number, (played, before) => statistics.countCommand(played, before)));
  }
  return totals;
}

/** Whether a side's bot looks ahead, which makes a battle take far longer. */
export function looksAhead({ player }: { readonly player: string }): boolean {
  return player === "tactical";
}

function largestBatch({ sides, scene }: Matchup): number {
  if (sides.some(looksAhead)) return LARGEST_BATCH.lookingAhead;
  return scene ? LARGEST_BATCH.onScene : Infinity;
}

export const MANIFEST_LAB: LabGame<Matchup, Tally> = { tallies: TALLIES, playBatch, assertPlayable, largestBatch };

/** Refuses a run that could not be played, before any worker is started for it. `battles` is for each group. */
export function assertRunnable(groups: readonly MatchupGroup<Matchup>[], battles: number): void {
  assertGroupsRunnable(MANIFEST_LAB, groups, battles);
}
