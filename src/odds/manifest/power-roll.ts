import type { Dice } from "../../rules/dice.ts";
import { countsForPower, countsForSync, type Reading, type Score } from "../../rules/manifest/power-roll.ts";
import { assertPool, chanceFromWeights, weightAt } from "../chance.ts";

/** A pair of POWER and SYNC, and the chance of rolling it. */
export interface ScoreChance extends Score {
  readonly chance: number;
}

/** The odds where POWER is the highest die. Counts whole rolls, so that an impossible pair comes to exactly 0. */
function byHighest({ number, sides }: Dice, sync: Reading["sync"]): ScoreChance[] {
  const outcomes: ScoreChance[] = [];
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

/**
 * The odds where POWER counts faces. Faces that count for the same things form a group, and the rolls with so many dice
 * in each group are a multinomial number.
 */
function byCounting({ number, sides }: Dice, reading: Reading): ScoreChance[] {
  const { sync } = reading;
  // The index `power * width + sync` holds both counts, so each group of faces is one step along it.
  const width = number + 1;
  const facesByStep = new Map<number, number>();
  for (let face = 1; face <= sides; face++) {
    const step = (countsForPower(reading, face) ? width : 0) + (countsForSync(reading, face) ? 1 : 0);
    facesByStep.set(step, (facesByStep.get(step) ?? 0) + 1);
  }
  const groups = [...facesByStep];
  const ways = new Float64Array(width * width);

  function shareOut(dice: number, groupIndex: number, at: number, waysSoFar: number): void {
    // The recursion stops at the last group, so the index is always in range.
    const [step, faces] = groups[groupIndex] as [number, number];
    if (groupIndex === groups.length - 1) {
      ways[at + step * dice] = weightAt(ways, at + step * dice) + waysSoFar * faces ** dice;
      return;
    }
    for (let taken = 0, own = waysSoFar; taken <= dice; taken++) {
      shareOut(dice - taken, groupIndex + 1, at + step * taken, own);
      own = (own * faces * (dice - taken)) / (taken + 1);
    }
  }
  shareOut(number, 0, 0, 1);

  const rolls = sides ** number;
  const outcomes: ScoreChance[] = [];
  ways.forEach((weight, at) => {
    if (weight === 0) return;
    outcomes.push({
      power: Math.floor(at / width),
      sync: typeof sync === "number" ? sync : at % width,
      chance: weight / rolls,
    });
  });
  return outcomes;
}

/** The chance of each pair of POWER and SYNC that can come up. */
export function powerOdds(dice: Dice, reading: Reading): ScoreChance[] {
  assertPool(dice.number);
  return reading.power === "highest" ? byHighest(dice, reading.sync) : byCounting(dice, reading);
}

/** The mean of `value` over all rolls. */
export function expected(outcomes: readonly ScoreChance[], value: (score: Score) => number): number {
  return outcomes.reduce((mean, outcome) => mean + outcome.chance * value(outcome), 0);
}

export function chanceThat(outcomes: readonly ScoreChance[], test: (score: Score) => boolean): number {
  return chanceFromWeights(
    expected(outcomes, (score) => Number(test(score))),
    expected(outcomes, (score) => Number(!test(score))),
  );
}
