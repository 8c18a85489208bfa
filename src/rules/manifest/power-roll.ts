import type { Dice } from "../dice.ts";
import { clamp, type Part, sumParts } from "../numbers.ts";
import type { Rules } from "./rulesets.ts";

export const LEVEL = { min: 1, max: 5 };
export const POOL_SIDES = 6;

/** Who rolls: a Manifestation's levels, and its Agent's stat for its Type. */
export interface Roller {
  readonly bond: number;
  readonly tier: number;
  readonly stat: number;
}

/** What a Power Roll gives. */
export interface Score {
  readonly power: number;
  readonly sync: number;
}

export const NO_BOOST: Score = { power: 0, sync: 0 };

/** d4 at level 1, up to d12 at level 5. */
export function dieSize(level: number): number {
  return 2 + 2 * clamp(level, LEVEL);
}

/** The dice that a Manifestation rolls for itself. Ruleset 3 has none but those invested in it. */
export function diceFor(scoring: Rules["scoring"], { bond, tier, stat }: Roller, invested = 0): Dice {
  switch (scoring) {
    case "bondDTier":
      return { number: bond, sides: dieSize(tier) };
    case "statSized":
      return { number: tier, sides: dieSize(stat) };
    case "targetNumber":
      return { number: tier, sides: POOL_SIDES };
    case "singleNumber":
      return { number: invested, sides: POOL_SIDES };
  }
}

/** How each number is read off the dice: the highest face, a count of the faces in a range, or a fixed amount. */
export interface Reading {
  readonly power: "highest" | { readonly min: number; readonly max: number };
  readonly sync: number | { readonly max: number };
}

export function readingFor(scoring: Rules["scoring"], { bond, stat }: Roller): Reading {
  switch (scoring) {
    case "bondDTier":
      return { power: "highest", sync: { max: bond } };
    case "statSized":
      return { power: "highest", sync: bond };
    case "targetNumber":
      return { power: { min: 1, max: stat }, sync: bond };
    case "singleNumber":
      return { power: { min: bond, max: POOL_SIDES }, sync: { max: bond } };
  }
}

/** Where POWER is the highest die, no face counts for it by itself. */
export function countsForPower({ power }: Reading, face: number): boolean {
  return power !== "highest" && face >= power.min && face <= power.max;
}

export function countsForSync({ sync }: Reading, face: number): boolean {
  return typeof sync !== "number" && face <= sync.max;
}

export function scoreDice(reading: Reading, faces: readonly number[]): Score {
  let power = 0;
  let sync = typeof reading.sync === "number" ? reading.sync : 0;
  for (const face of faces) {
    if (reading.power === "highest") power = Math.max(power, face);
    if (countsForPower(reading, face)) power++;
    if (countsForSync(reading, face)) sync++;
  }
  return { power, sync };
}

/** Which number each die counts for. */
export function markDice(reading: Reading, faces: readonly number[]): Record<keyof Score, boolean>[] {
  const highest = reading.power === "highest" ? faces.indexOf(Math.max(...faces)) : -1;
  return faces.map((face, index) => ({
    power: index === highest || countsForPower(reading, face),
    sync: countsForSync(reading, face),
  }));
}

/** Where POWER and SYNC came from, before any Boost. */
export type ScoreParts = Readonly<Record<keyof Score, readonly Part[]>>;

export function scoreOf(parts: ScoreParts, boost = NO_BOOST): Score {
  return { power: sumParts(parts.power) + boost.power, sync: sumParts(parts.sync) + boost.sync };
}
