// Which differences between two runs are larger than chance.
import { keysOf, sum } from "../rules/numbers.ts";
import type { Totals } from "./totals.ts";

/** Each of the four measures is tested at 98.75%, so that chance alone flags any of them in at most 1 run of 20. */
const Z = 2.498;

/** Pairs of a value that a battle can have, and how many had it. */
type Counts = readonly (readonly [value: number, battles: number])[];

/** A draw is half a win. */
function winsOf(wins: number, { battles, draws }: Totals): Counts {
  return [
    [1, wins],
    [0.5, draws],
    [0, battles - wins - draws],
  ];
}

const MEASURES = {
  winRate: (totals: Totals): Counts => winsOf(totals.wins[0] ?? 0, totals),
  firstPlayer: (totals: Totals): Counts => winsOf(totals.firstWins, totals),
  rounds: ({ lengths }: Totals): Counts => lengths.map((battles, round) => [round, battles]),
  draws: ({ battles, draws }: Totals): Counts => [
    [1, draws],
    [0, battles - draws],
  ],
};

export interface Difference {
  readonly measure: keyof typeof MEASURES;
  readonly first: number;
  readonly second: number;
  readonly difference: number;
  /** How large a difference chance could give. */
  readonly margin: number;
  readonly largerThanChance: boolean;
}

/** Too few battles say nothing of how much they vary. */
const FEWEST_BATTLES = 30;

function meanAndError(counts: Counts): { mean: number; squaredError: number } {
  const battles = sum(counts.map(([, count]) => count));
  const mean = sum(counts.map(([value, count]) => value * count)) / battles;
  const squares = sum(counts.map(([value, count]) => count * (value - mean) ** 2));
  return { mean, squaredError: squares / battles / Math.max(1, battles - 1) };
}

/** A two-sample z-test of each measure's mean. */
export function differencesBetween(one: Totals, other: Totals): Difference[] {
  const isEnough = Math.min(one.battles, other.battles) >= FEWEST_BATTLES;
  return keysOf(MEASURES).map((measure) => {
    const [first, second] = [meanAndError(MEASURES[measure](one)), meanAndError(MEASURES[measure](other))];
    const difference = second.mean - first.mean;
    const margin = Z * Math.sqrt(first.squaredError + second.squaredError);
    const largerThanChance = isEnough && Math.abs(difference) > margin;
    return { measure, first: first.mean, second: second.mean, difference, margin, largerThanChance };
  });
}
