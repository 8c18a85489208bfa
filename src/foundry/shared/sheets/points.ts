/** How many of a budget of points a character has spent. */
export interface PointsSpent {
  readonly spent: number;
  readonly budget: number;
  /** Whether more or fewer were spent than the budget. */
  readonly off: boolean;
}

export function pointsAgainst(budget: number, spent: number): PointsSpent {
  return { spent, budget, off: spent !== budget };
}
