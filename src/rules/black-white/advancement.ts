// How far a character's Qualities may go. The budget only warns, and the cap stops a Quality from being raised.
import { type Range, sum } from "../numbers.ts";
import { QUALITIES, type Quality } from "./character.ts";

/** What any Quality may be, with all that effects add. */
export const RATING = { min: 0, max: 10 };
/** The points that a character may share out. It starts at the least, and the GM raises it. */
export const BUDGET = { min: 14, max: QUALITIES.length * RATING.max };
/** The most that a character may have in one Quality, likewise. */
export const CAP = { min: 3, max: RATING.max };

export interface Limits {
  readonly budget: number;
  readonly cap: number;
}

type Qualities = Readonly<Record<Quality, number>>;

/** Null for an antagonist, which has neither a budget nor a cap. */
export function limitsOf({ antagonist, budget, cap }: Limits & { readonly antagonist: boolean }): Limits | null {
  return antagonist ? null : { budget, cap };
}

export function pointsSpent(qualities: Qualities): number {
  return sum(Object.values(qualities));
}

export function qualitiesOverCap(qualities: Qualities, { cap }: Limits): Quality[] {
  return QUALITIES.filter((quality) => qualities[quality] > cap);
}

/** What an edit may set a Quality to. One that is above the cap already, as after it was lowered, loses nothing. */
export function ratingRange(limits: Limits | null, current: number): Range {
  return { ...RATING, max: Math.max(limits?.cap ?? RATING.max, current) };
}
