// Joins Black/White to the lab's runner.
import { assertGroupsRunnable, type Batch, type LabGame, type Run } from "../run.ts";
import { emptyTotals, type Totals } from "../totals.ts";
import type { Matchup } from "./matchup.ts";
import { assertPlayable } from "./playable.ts";
import { Simulator } from "./simulator.ts";
import { FightStatistics, TALLIES, type Tally } from "./statistics.ts";

export type FightRun = Run<Matchup, Tally>;

export function playFights({ matchup, seed, from, below }: Batch<Matchup>): Totals<Tally> {
  const simulator = new Simulator(matchup);
  const totals = emptyTotals(TALLIES);
  for (let number = from; number < below; number++) {
    const statistics = new FightStatistics();
    statistics.countEnd(simulator.play(seed, number, statistics.countCommand), simulator.combatants, totals);
  }
  return totals;
}

export const BLACK_WHITE_LAB: LabGame<Matchup, Tally> = { tallies: TALLIES, playBatch: playFights, assertPlayable };

/** Refuses a run that could not be played, before any worker is started for it. */
export function assertRunnable(matchup: Matchup, fights: number): void {
  assertGroupsRunnable(BLACK_WHITE_LAB, [[matchup]], fights);
}
