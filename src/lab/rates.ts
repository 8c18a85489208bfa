// What totals mean for any game: win rates with their intervals, and how long the battles last.
import { sum } from "../rules/numbers.ts";
import type { Totals } from "./totals.ts";

/** The win rates that count as fair. */
export const FAIR = { min: 0.4, max: 0.6 };
/** For 95% confidence. */
const Z = 1.959964;

/** A share of the battles, with its confidence interval. A draw counts as half a win. */
export interface Rate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

export interface Summary {
  readonly battles: number;
  readonly draws: number;
  /** The first side's. */
  readonly winRate: Rate;
  /** The win rate of whichever side went first. */
  readonly firstPlayer: Rate;
  readonly meanRounds: number;
}

export interface SideResults {
  readonly name: string;
  /** The name of the bot that played it. */
  readonly player: string;
  readonly wins: number;
  readonly winRate: Rate;
}

/** The part of a match-up's results that every game has. */
export interface CommonResults extends Summary {
  readonly seed: number;
  /** Their names differ. */
  readonly sides: readonly SideResults[];
  /** How many battles ended in each round. */
  readonly lengths: readonly { readonly round: number; readonly battles: number }[];
  /** The round in which a fight was taken up. Its order is fixed, so the sides did not take turns to go first. */
  readonly fromRound?: number;
}

/** `part` as a share of `whole`, and 0 of nothing. */
export function fraction(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}

/** Wilson's interval, which stays accurate near 0 and 1. */
export function rateOf(wins: number, { battles, draws }: Pick<Summary, "battles" | "draws">): Rate {
  const rate = (wins + draws / 2) / battles;
  const pull = Z ** 2 / battles;
  const middle = (rate + pull / 2) / (1 + pull);
  const margin = (Z * Math.sqrt((rate * (1 - rate) + pull / 4) / battles)) / (1 + pull);
  return { rate, low: rate === 0 ? 0 : middle - margin, high: rate === 1 ? 1 : middle + margin };
}

/** Whether a whole interval lies outside the fair win rates. */
export function isOutlier({ low, high }: Rate): boolean {
  return low > FAIR.max || high < FAIR.min;
}

/** Whether at least half of the battles were draws, which pull any win rate towards 50%. */
export function isStalemate({ battles, draws }: Pick<Summary, "battles" | "draws">): boolean {
  return 2 * draws >= battles;
}

export function summaryOf(totals: Totals): Summary {
  const { battles, draws, wins, firstWins, lengths } = totals;
  return {
    battles,
    draws,
    winRate: rateOf(wins[0] ?? 0, totals),
    firstPlayer: rateOf(firstWins, totals),
    meanRounds: sum(lengths.map((count, round) => count * round)) / battles,
  };
}

export function sideResults(sides: readonly Pick<SideResults, "name" | "player">[], totals: Totals): SideResults[] {
  return sides.map(({ name, player }, side) => {
    const wins = totals.wins[side] ?? 0;
    return { name, player, wins, winRate: rateOf(wins, totals) };
  });
}

export function lengthsOf({ lengths }: Totals, fromRound = 1): CommonResults["lengths"] {
  return lengths.map((battles, round) => ({ round, battles })).slice(fromRound);
}
