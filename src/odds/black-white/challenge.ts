import { BALANCE } from "../../rules/black-white/origami.ts";
import { descriptorsFor, SIDES, SUCCESS, ULTIMATE } from "../../rules/black-white/outcome.ts";
import {
  assertPool,
  chanceFromWeights,
  chanceAtLeast,
  type Distribution,
  meanOf,
  weightBetween,
  weightAt,
} from "../chance.ts";
import { sumOfDice, sumsByFours } from "./sums.ts";

export interface ChallengeQuestion {
  readonly dice: number;
  readonly bonus?: number;
  /** Whether four or more 4s count as 6s, as in the Ultimates Birth, Sense and Master. */
  readonly foursAsSixes?: boolean;
}

export interface ChallengeOdds {
  readonly success: number;
  readonly failure: number;
  /** The chance of a success with exactly as many descriptors as the index. */
  readonly descriptors: readonly number[];
  /** The chance of four or more 4s, which is an Ultimate if an Origami of one Quality serves the roll. */
  readonly fourFours: number;
  /** The chance of nothing but 1s, which loses the Soul Paper if any Origami serves the roll. */
  readonly allOnes: number;
  readonly mean: number;
}

function sumWithFoursRaised(dice: number): Distribution {
  assertPool(dice);
  const totals = new Float64Array(SIDES * dice + 1);
  sumsByFours(dice, (fours, others, scale) => {
    const offset = fours * (fours >= ULTIMATE.needed ? SIDES : ULTIMATE.face);
    for (let sum = dice - fours; sum <= SIDES * (dice - fours); sum++) {
      totals[sum + offset] = weightAt(totals, sum + offset) + weightAt(others, sum) * scale;
    }
  });
  return totals;
}

function chanceOfFourFours(dice: number): number {
  const byFours = new Float64Array(dice + 1);
  let weight = ((SIDES - 1) / SIDES) ** dice;
  for (let fours = 0; fours <= dice; fours++) {
    byFours[fours] = weight;
    weight *= (dice - fours) / (fours + 1) / (SIDES - 1);
  }
  return chanceAtLeast(byFours, ULTIMATE.needed);
}

export function challengeOdds({ dice, bonus = 0, foursAsSixes = false }: ChallengeQuestion): ChallengeOdds {
  const sums = foursAsSixes ? sumWithFoursRaised(dice) : sumOfDice(dice);
  const descriptors = new Float64Array(descriptorsFor(SIDES * dice + bonus) + 1);
  for (let sum = Math.max(0, SUCCESS - bonus); sum < sums.length; sum++) {
    const earned = descriptorsFor(sum + bonus);
    descriptors[earned] = weightAt(descriptors, earned) + weightAt(sums, sum);
  }
  const fails = weightBetween(sums, 0, SUCCESS - bonus);
  const succeeds = weightBetween(sums, SUCCESS - bonus, Infinity);
  return {
    success: chanceFromWeights(succeeds, fails),
    failure: chanceFromWeights(fails, succeeds),
    descriptors: [...descriptors],
    fourFours: chanceOfFourFours(dice),
    allOnes: dice > 0 ? SIDES ** -dice : 0,
    mean: meanOf(sums) + bonus,
  };
}

/** The chance that Risk imbalance costs nothing. */
export function balanceOdds(white: number): number {
  return chanceAtLeast(sumOfDice(white), BALANCE);
}

/** The chance that a Challenge's total is at least `target`, as in an opposed roll. */
export function totalOdds({ dice, bonus = 0, foursAsSixes = false }: ChallengeQuestion, target: number): number {
  return chanceAtLeast(foursAsSixes ? sumWithFoursRaised(dice) : sumOfDice(dice), target - bonus);
}
