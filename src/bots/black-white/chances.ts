// The exact chances of the levels that a roll carries or cancels. Each is worked out once, and then known by its `id`.
import { challengeOdds } from "../../odds/black-white/challenge.ts";
import { type Defence, levelsCancelled } from "../../rules/black-white/hit.ts";
import { SUCCESS } from "../../rules/black-white/outcome.ts";
import { sum } from "../../rules/numbers.ts";

export interface Chances {
  readonly id: number;
  /** The chance of each number of levels, from 0. */
  readonly levels: readonly number[];
  readonly mean: number;
  /** The chance of a Strike or a Block. */
  readonly ultimate: number;
}

const BLOCK_LEVELS = levelsCancelled({ total: SUCCESS, block: true });
/** More than any bonus, so that a key stands for one roll. */
const BONUS_SPAN = 64;

const known = new Map<number, Chances>();

function remember(key: number, levels: readonly number[], ultimate: number): Chances {
  const mean = sum(levels.map((chance, count) => chance * count));
  const chances = { id: known.size, levels, mean, ultimate };
  known.set(key, chances);
  return chances;
}

/** A roll that is still to be made. `mayUnleash` says that four 4s would be a Strike or a Block. */
export function chancesOf(dice: number, bonus: number, mayUnleash: boolean): Chances {
  const key = (dice * BONUS_SPAN + bonus) * 2 + Number(mayUnleash);
  const found = known.get(key);
  if (found) return found;
  const { failure, descriptors, fourFours } = challengeOdds({ dice, bonus });
  return remember(key, [failure, ...descriptors], mayUnleash ? fourFours : 0);
}

/** A defence that has been rolled, or none. */
export function certainGuard(defence: Defence | null): Chances {
  const levels = defence ? levelsCancelled(defence) : 0;
  const block = defence?.block ? 1 : 0;
  const key = -1 - (levels * 2 + block);
  return known.get(key) ?? remember(key, [...Array<number>(levels).fill(0), 1], block);
}

/** The mean of `harm`, which is given the levels that a guard cancels, when another already cancels `least`. */
export function meanPast({ levels, ultimate }: Chances, least: number, harm: (cancelled: number) => number): number {
  let mean = 0;
  for (const [rolled, chance] of levels.entries()) {
    const cancelled = Math.max(rolled, least);
    mean += chance * ((1 - ultimate) * harm(cancelled) + ultimate * harm(Math.max(cancelled, BLOCK_LEVELS)));
  }
  return mean;
}
