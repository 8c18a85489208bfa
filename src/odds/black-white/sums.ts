import { SIDES, ULTIMATE } from "../../rules/black-white/outcome.ts";
import { assertPool, type Distribution, weightAt } from "../chance.ts";

// These loops only ever add, so even a chance of 1e-150 keeps its digits. The arrays start with SIDES zeros, so that
// looking back by a face always finds a number.

/** The chance of each sum of this many d6. */
export function sumOfDice(dice: number): Distribution {
  assertPool(dice);
  const sums = new Float64Array(SIDES + SIDES * dice + 1);
  sums[SIDES] = 1;
  for (let rolled = 1; rolled <= dice; rolled++) {
    // In place, from the top down. The sum is symmetric, so its upper half is a copy of the lower.
    const low = SIDES + rolled;
    const high = SIDES + SIDES * rolled;
    const middle = (low + high) >> 1;
    for (let at = middle; at >= low; at--) {
      let weight = 0;
      for (let face = 1; face <= SIDES; face++) weight += sums[at - face] as number;
      sums[at] = weight / SIDES;
    }
    sums[low - 1] = 0;
    for (let at = middle + 1; at <= high; at++) sums[at] = weightAt(sums, low + high - at);
  }
  return sums.subarray(SIDES);
}

/** Calls `visit` for each number of 4s. `others[sum] * scale` is the chance of that many with that sum of the rest. */
export function sumsByFours(dice: number, visit: (fours: number, others: Distribution, scale: number) => void): void {
  assertPool(dice);
  const sums = new Float64Array(SIDES + SIDES * dice + 1);
  const others = sums.subarray(SIDES);
  sums[SIDES] = 1;
  let scale = SIDES ** -dice;
  for (let rolled = 0; ; rolled++) {
    // `others` counts ways, and `scale` is the ways to place the 4s, over all rolls.
    visit(dice - rolled, others, scale);
    if (rolled === dice) return;
    scale = (scale * (dice - rolled)) / (rolled + 1);
    for (let at = SIDES + SIDES * (rolled + 1); at >= SIDES + rolled; at--) {
      let ways = 0;
      for (let face = 1; face <= SIDES; face++) if (face !== ULTIMATE.face) ways += sums[at - face] as number;
      sums[at] = ways;
    }
  }
}
