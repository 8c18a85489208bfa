import { DICE, REROLL_VALUE, SIDES } from "../../rules/black-swan/roll.ts";
import { TARGET } from "../../rules/black-swan/success.ts";
import { within } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";
import { chanceFromWeights, type Distribution, weightBetween, weightAt } from "../chance.ts";

/** A roll has no highest total, so a distribution stops where less than this chance remains. */
const TAIL_CUTOFF = 1e-14;

export interface OpposedOdds {
  readonly win: number;
  readonly tie: number;
  readonly loss: number;
}

function assertRerollValue(value: number): void {
  if (!Number.isInteger(value) || !within(value, REROLL_VALUE)) throw new Refusal("badRerollValue", REROLL_VALUE);
}

/**
 * A total that is passed less often than TAIL_CUTOFF. More than `low` low dice are rolled only if fewer than three of
 * the first `low` + 3 dice are high, which is a binomial chance; and no low die shows more than the reroll value.
 */
function cutoffTotal(value: number): number {
  const p = value / SIDES;
  const q = 1 - p;
  let low = 0;
  for (let power = p; ; power *= p, low++) {
    const n = low + DICE;
    if (power * (p * p + n * p * q + ((n * (n - 1)) / 2) * q * q) < TAIL_CUTOFF) return DICE * SIDES + value * low;
  }
}

/** The exact chance of each total at a reroll value, up to `beyond` totals past the cutoff. */
export function totalsAt(value: number, beyond = 0): Distribution {
  assertRerollValue(value);
  const length = SIDES + cutoffTotal(value) + beyond + 1;
  let before = new Float64Array(length);
  let after = new Float64Array(length);
  before[SIDES] = 1;
  for (let chain = 0; chain < DICE; chain++) {
    // A chain's first die is high and ends it, or low and followed by a whole chain again.
    // Both arrays start with SIDES zeros, so looking back by a face always finds a number.
    for (let at = SIDES; at < length; at++) {
      let weight = 0;
      for (let face = 1; face <= value; face++) weight += after[at - face] as number;
      for (let face = value + 1; face <= SIDES; face++) weight += before[at - face] as number;
      after[at] = weight / SIDES;
    }
    [before, after] = [after, before];
  }
  return before.subarray(SIDES);
}

export function meanTotal(value: number): number {
  assertRerollValue(value);
  return (DICE * SIDES * (SIDES + 1)) / 2 / (SIDES - value);
}

/** Raises a weight that has underflowed to 0, since with any reroll value above 0 every high total is possible. */
function keepPossible(weight: number, value: number): number {
  return value > 0 ? Math.max(weight, Number.MIN_VALUE) : weight;
}

/** The chance that a roll at this reroll value, plus `modifier`, reaches `target`. */
export function atLeast(value: number, target: number, modifier = 0): number {
  if (target > TARGET.max) throw new Refusal("targetTooLarge", { limit: TARGET.max });
  if (!Number.isInteger(target)) throw new Refusal("notWhole", { given: target });
  const needed = target - modifier;
  const totals = totalsAt(value, Math.max(0, needed));
  return chanceFromWeights(
    keepPossible(weightBetween(totals, needed, Infinity), value),
    weightBetween(totals, 0, needed),
  );
}

/** The odds of an opposed roll whose other total is already known. */
export function againstTotal(value: number, other: number, modifier = 0): OpposedOdds {
  const needed = other - modifier;
  const totals = totalsAt(value, Math.max(0, needed));
  const win = keepPossible(weightBetween(totals, needed + 1, Infinity), value);
  return normalize(win, weightAt(totals, needed), weightBetween(totals, 0, needed));
}

/** The odds of one reroll value against another. `lead` is our modifier less theirs. */
export function opposed(value: number, against: number, lead = 0): OpposedOdds {
  const ours = totalsAt(value, Math.max(0, -lead));
  const theirs = totalsAt(against, Math.max(0, lead));
  const beats = (one: Distribution, other: Distribution, by: number): number => {
    let below = weightBetween(other, 0, by);
    return one.reduce((weight, own, total) => {
      const next = weight + own * below;
      below += weightAt(other, total + by);
      return next;
    }, 0);
  };
  const tie = ours.reduce((weight, own, total) => weight + own * weightAt(theirs, total + lead), 0);
  return normalize(
    keepPossible(beats(ours, theirs, lead), value),
    tie,
    keepPossible(beats(theirs, ours, -lead), against),
  );
}

function normalize(win: number, tie: number, loss: number): OpposedOdds {
  return {
    win: chanceFromWeights(win, tie + loss),
    tie: chanceFromWeights(tie, win + loss),
    loss: chanceFromWeights(loss, win + tie),
  };
}
