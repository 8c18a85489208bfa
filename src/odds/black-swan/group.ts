import { successesNeeded } from "../../rules/black-swan/group.ts";
import { sum } from "../../rules/numbers.ts";

/** The chance that a group succeeds, from each member's own. */
export function groupChance(chances: readonly number[]): number {
  // The chance of each number of successes so far.
  const counts = chances.reduce(
    (before, chance) => [...before, 0].map((same, count) => same * (1 - chance) + (before[count - 1] ?? 0) * chance),
    [1],
  );
  return sum(counts.slice(successesNeeded(chances.length)));
}
