// How the sensible bot shares out a pool.
import {
  countsForPower,
  countsForSync,
  type Reading,
  type Score,
  scoreDice,
} from "../../../rules/manifest/power-roll.ts";
import type { Turn } from "../../../rules/manifest/state.ts";

/** A die that can still be invested. `index` is its place in the pool. */
export interface FreeDie {
  readonly index: number;
  readonly face: number;
}

/** Dice that a Manifestation might be given, and what they alone would come to. */
export interface Investment {
  readonly dice: readonly FreeDie[];
  readonly reading: Reading;
  readonly score: Score;
}

function investmentOf(reading: Reading, dice: readonly FreeDie[]): Investment {
  const faces = dice.map(({ face }) => face);
  return { dice, reading, score: scoreDice(reading, faces) };
}

/** Whether the die at `index` is in the pool, and not held by one who has acted. */
export function isFree({ pool, acted }: Turn, index: number): boolean {
  const die = pool[index];
  return die !== undefined && (die.holder === null || !acted.includes(die.holder));
}

/** Lowest face first, since a high one is of use to more of a team. */
export function freeDice(turn: Turn): FreeDie[] {
  const free: FreeDie[] = [];
  turn.pool.forEach(({ face }, index) => {
    if (!isFree(turn, index)) return;
    // An insertion sort, which for so few dice is several times as fast as `sort`.
    let place = free.length;
    for (let lower; place > 0 && (lower = free[place - 1]) && lower.face > face; place--) free[place] = lower;
    free[place] = { index, face };
  });
  return free;
}

/** All the free dice that count for a Manifestation, with those for POWER first. Null if there are none. */
export function largestInvestment(reading: Reading, free: readonly FreeDie[]): Investment | null {
  const highest = reading.power === "highest" ? free.at(-1) : null;
  const useful = free.filter((die) => die === highest || countsForPower(reading, die.face));
  for (const die of free)
    if (countsForSync(reading, die.face) && die !== highest && !countsForPower(reading, die.face)) useful.push(die);
  return useful.length > 0 ? investmentOf(reading, useful) : null;
}

export function withoutLastDie({ reading, dice }: Investment): Investment | null {
  return dice.length > 1 ? investmentOf(reading, dice.slice(0, -1)) : null;
}
