import { tabulate } from "../rules/numbers.ts";

/** What some battles add up to. All are whole numbers, so the order in which they are added makes no difference. */
export interface Totals<Tally extends string = never> {
  battles: number;
  draws: number;
  /** The battles won by whichever side went first. */
  firstWins: number;
  /** By side. */
  readonly wins: number[];
  /** By round, how many battles ended in it. */
  readonly lengths: number[];
  /** The game's own counts. */
  readonly tallies: Readonly<Record<Tally, number[]>>;
}

/** A side's place in its match-up. */
export type SideIndex = 0 | 1;

/** The `side` that a game's state gives to each of a match-up's sides. */
export const SIDE_IDS = ["0", "1"] as const;

export interface BattleResult {
  readonly first: SideIndex;
  /** Null for a draw. */
  readonly winner: SideIndex | null;
  readonly rounds: number;
}

export function emptyTotals<Tally extends string>(tallies: readonly Tally[]): Totals<Tally> {
  return { battles: 0, draws: 0, firstWins: 0, wins: [], lengths: [], tallies: tabulate(tallies, () => []) };
}

/** Adds to one entry of a list of counts, which grows to fit. */
export function addAt(counts: number[], index: number, amount = 1): void {
  while (counts.length <= index) counts.push(0);
  counts[index] = (counts[index] ?? 0) + amount;
}

export function addBattle(totals: Totals, { first, winner, rounds }: BattleResult): void {
  totals.battles++;
  if (winner === null) totals.draws++;
  else addAt(totals.wins, winner);
  if (winner === first) totals.firstWins++;
  addAt(totals.lengths, rounds);
}

function addEach(counts: number[], more: readonly number[]): void {
  for (const [index, amount] of more.entries()) addAt(counts, index, amount);
}

export function addTotals<Tally extends string>(totals: Totals<Tally>, more: Totals<Tally>): void {
  totals.battles += more.battles;
  totals.draws += more.draws;
  totals.firstWins += more.firstWins;
  addEach(totals.wins, more.wins);
  addEach(totals.lengths, more.lengths);
  for (const tally in totals.tallies) addEach(totals.tallies[tally], more.tallies[tally]);
}
