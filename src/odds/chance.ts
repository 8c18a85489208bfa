import { Refusal } from "../rules/refusal.ts";

export const DICE_LIMIT = 200;

/** The chance of each total, by index. */
export type Distribution = Float64Array;

const ALMOST_CERTAIN = 1 - Number.EPSILON / 2;

/**
 * The chance of an event, from the weights for it and against it. The result is exactly 0 or 1 only if the event is
 * impossible or certain, whereas one minus a tiny chance would round to 1.
 */
export function chanceFromWeights(yes: number, no: number): number {
  if (yes === 0) return 0;
  return no === 0 ? 1 : Math.min(yes / (yes + no), ALMOST_CERTAIN);
}

export function weightAt(weights: Distribution, total: number): number {
  return weights[total] ?? 0;
}

/** The chance of a total from `from` up to, but not including, `below`. */
export function weightBetween(distribution: Distribution, from: number, below: number): number {
  let weight = 0;
  for (let total = Math.min(below, distribution.length) - 1; total >= Math.max(0, from); total--) {
    weight += weightAt(distribution, total);
  }
  return weight;
}

export function chanceAtLeast(distribution: Distribution, target: number): number {
  return chanceFromWeights(weightBetween(distribution, target, Infinity), weightBetween(distribution, 0, target));
}

export function meanOf(distribution: Distribution): number {
  return distribution.reduce((mean, weight, total) => mean + weight * total, 0);
}

/** Refuses a number of dice that is not whole, is negative, or is over the limit. */
export function assertPool(dice: number): void {
  if (dice > DICE_LIMIT) throw new Refusal("poolTooLarge", { limit: DICE_LIMIT });
  if (!Number.isInteger(dice) || dice < 0) throw new Refusal("notWhole", { given: dice });
}
