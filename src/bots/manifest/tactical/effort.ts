// How hard the tactical bot thinks. It goes by the size of the fight and never by the clock, so a seed gives one result.

export interface Effort {
  /** How many actions it compares now, and how many after each of those. Later in the turn it takes the most promising. */
  readonly widths: readonly number[];
  /** For how many of the best actions it also works out where the team would then walk. */
  readonly finalists: number;
  /** How many lengths of walk it compares for each Manifestation. */
  readonly walkLengths: number;
}

export const EFFORTS = {
  skirmish: { widths: [8, 3, 1, 1], finalists: 3, walkLengths: 6 },
  battle: { widths: [5, 2, 1], finalists: 2, walkLengths: 3 },
  melee: { widths: [3, 1], finalists: 0, walkLengths: 2 },
};

export function effortFor(fighters: number): Effort {
  if (fighters <= 8) return EFFORTS.skirmish;
  return fighters <= 14 ? EFFORTS.battle : EFFORTS.melee;
}
