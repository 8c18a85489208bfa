// How hard the tactical bot thinks. It goes by the size of the fight and never by the clock, so a seed gives one result.

export interface Effort {
  /** How many actions it compares now, and how many after each of those. It looks no further than the list is long. */
  readonly widths: readonly number[];
  /** For how many of the best actions it also works out where the team would then walk. */
  readonly finalists: number;
  /** How many lengths of walk it compares for each Manifestation. */
  readonly walkLengths: number;
}

/** Each serves a fight with up to so many Manifestations on the field. */
const EFFORTS = [
  { upTo: 8, widths: [8, 3, 1, 1], finalists: 3, walkLengths: 6 },
  { upTo: 14, widths: [5, 2, 1], finalists: 2, walkLengths: 3 },
];
const LEAST_EFFORT: Effort = { widths: [3, 1], finalists: 0, walkLengths: 2 };

/** The forecast of the bot's own next turn looks at only so many foes. */
export const MARKED_FOES = 6;

export function effortFor(fighters: number): Effort {
  return EFFORTS.find(({ upTo }) => fighters <= upTo) ?? LEAST_EFFORT;
}
