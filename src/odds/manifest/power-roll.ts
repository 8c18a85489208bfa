import { countsForPower, countsForSync, type Dice, type Reading, type Score } from "../../rules/manifest/power-roll.ts";
import { assertPool, chance, weightAt } from "../chance.ts";

/** One pair of POWER and SYNC that can come up. */
export interface Outcome extends Score {
  readonly chance: number;
}

/** Counts in whole ways, so that a pair that cannot come up is exactly 0. */
function byHighest({ number, sides }: Dice, sync: Reading["sync"]): Outcome[] {
  const outcomes: Outcome[] = [];
  const rolls = sides ** number;
  const limit = typeof sync === "number" ? 0 : sync.max;
  let placings = 1;
  for (let low = 0; low <= number; low++) {
    let below = 0;
    for (let highest = 0; highest <= sides; highest++) {
      const lowFaces = Math.min(highest, limit);
      let atMost = placings;
      for (let die = 0; die < number; die++) atMost *= die < low ? lowFaces : highest - lowFaces;
      if (atMost > below) {
        outcomes.push({
          power: highest,
          sync: typeof sync === "number" ? sync : low,
          chance: (atMost - below) / rolls,
        });
      }
      below = atMost;
    }
    placings = (placings * (number - low)) / (low + 1);
  }
  return outcomes;
}

function byCounting({ number, sides }: Dice, reading: Reading): Outcome[] {
  const { sync } = reading;
  // One index holds both counts, so each face is a step along it.
  const width = number + 1;
  const steps = Array.from({ length: sides }, (_, index) => {
    const face = index + 1;
    return (countsForPower(reading, face) ? width : 0) + (countsForSync(reading, face) ? 1 : 0);
  });
  let weights = new Float64Array(width * width);
  weights[0] = 1;
  for (let rolled = 0; rolled < number; rolled++) {
    const next = new Float64Array(weights.length);
    for (let at = 0; at <= rolled * (width + 1); at++) {
      const weight = weightAt(weights, at) / sides;
      if (weight > 0) for (const step of steps) next[at + step] = weightAt(next, at + step) + weight;
    }
    weights = next;
  }
  const outcomes: Outcome[] = [];
  weights.forEach((weight, at) => {
    if (weight === 0) return;
    outcomes.push({
      power: Math.floor(at / width),
      sync: typeof sync === "number" ? sync : at % width,
      chance: weight,
    });
  });
  return outcomes;
}

/** POWER and SYNC together. Pairs that cannot come up are left out. */
export function powerOdds(dice: Dice, reading: Reading): Outcome[] {
  assertPool(dice.number);
  return reading.power === "highest" ? byHighest(dice, reading.sync) : byCounting(dice, reading);
}

export function expected(outcomes: readonly Outcome[], value: (score: Score) => number): number {
  return outcomes.reduce((mean, outcome) => mean + outcome.chance * value(outcome), 0);
}

export function chanceThat(outcomes: readonly Outcome[], test: (score: Score) => boolean): number {
  return chance(
    expected(outcomes, (score) => Number(test(score))),
    expected(outcomes, (score) => Number(!test(score))),
  );
}
