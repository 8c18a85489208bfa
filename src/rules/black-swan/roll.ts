import { sum } from "../numbers.ts";

export const SIDES = 8;
export const DICE = 3;
/** The ranks' names in macros. A rank is stored as its place in this list. */
export const RANKS = ["unskilled", "skilled", "experienced", "veteran", "expert", "master", "legendary"] as const;
export const RANK = { min: 0, max: RANKS.length - 1 };
/** At 8 every die would earn another, and the roll would never end. */
export const REROLL_VALUE = { min: 0, max: SIDES - 1 };
export const MODIFIER = { min: -100, max: 100 };

export interface SwanDie {
  readonly face: number;
  /** Whether it earned another die. */
  readonly rerolls: boolean;
  /** Whether it was rolled only thanks to luck, a boon or favour. */
  readonly lucky: boolean;
}

export interface SwanOutcome {
  readonly total: number;
  readonly waves: readonly (readonly SwanDie[])[];
  readonly luckWorth: number;
}

/** Reads `faces` in the order rolled: the first three, then one for each low die of the wave before. */
export function readRoll(faces: readonly number[], rank: number, value: number, modifier = 0): SwanOutcome {
  const waves: SwanDie[][] = [];
  let owed: boolean[] = Array.from({ length: DICE }, () => false);
  for (let next = 0; owed.length > 0;) {
    const wave = owed.map((lucky) => {
      const face = faces[next++];
      if (face === undefined) throw new RangeError("The roll needs more dice than it was given.");
      return { face, rerolls: face <= value, lucky };
    });
    waves.push(wave);
    owed = wave.filter((die) => die.rerolls).map((die) => die.lucky || die.face > rank);
  }
  const dice = waves.flat();
  return {
    total: sum(dice.map((die) => die.face)) + modifier,
    waves,
    luckWorth: sum(dice.map((die) => (die.lucky ? die.face : 0))),
  };
}
