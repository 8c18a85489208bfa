// Cuts a run into batches, and shares them among whatever can play them.
import { clamp } from "../rules/numbers.ts";
import { Refusal } from "../rules/refusal.ts";
import { addTotals, emptyTotals, type Totals } from "./totals.ts";

export const BATTLES = { min: 1, max: 10_000_000 };
export const SEED = { min: 0, max: 2 ** 32 - 1 };
/** Small batches show progress and share out evenly. Large ones cost less to send to a worker. */
const BATCH_SIZE = { min: 250, max: 2500 };
const PROGRESS_STEPS = 40;

/** The battles of one match-up that are numbered `from` and up to, but not including, `below`. */
export interface Batch<Matchup> {
  readonly matchup: Matchup;
  readonly seed: number;
  readonly from: number;
  readonly below: number;
}

/** Plays one batch at a time, in this thread or in a worker. */
export type Lane<Matchup, Tally extends string> = (batch: Batch<Matchup>) => Totals<Tally> | Promise<Totals<Tally>>;

/** Match-ups that share a number of battles between them, and are counted as one. */
export type MatchupGroup<Matchup> = readonly Matchup[];

/** What the runner needs from a game. */
export interface LabGame<Matchup, Tally extends string> {
  readonly tallies: readonly Tally[];
  readonly playBatch: Lane<Matchup, Tally>;
  readonly assertPlayable: (matchup: Matchup) => void;
  /** The most battles of a match-up that one batch may hold. */
  readonly largestBatch?: (matchup: Matchup) => number;
}

export interface Run<Matchup = never, Tally extends string = never> {
  /** For each group of match-ups. */
  readonly battles: number;
  readonly seed: number;
  /** By default there is one, in this thread. */
  readonly lanes?: readonly Lane<Matchup, Tally>[];
  readonly onProgress?: (played: number) => void;
}

function assertBattleCount(battles: number): void {
  if (battles > BATTLES.max) throw new Refusal("tooManyBattles");
  if (!Number.isInteger(battles) || battles < BATTLES.min) throw new Refusal("noBattles");
}

export function assertGroupsRunnable<Matchup, Tally extends string>(
  game: LabGame<Matchup, Tally>,
  groups: readonly MatchupGroup<Matchup>[],
  battles: number,
): void {
  assertBattleCount(battles);
  assertBattleCount(battles * groups.length);
  for (const group of groups) for (const matchup of group) game.assertPlayable(matchup);
}

function* batchesOf<Matchup, Tally extends string>(
  game: LabGame<Matchup, Tally>,
  group: MatchupGroup<Matchup>,
  battles: number,
  seed: number,
): Generator<Batch<Matchup>> {
  const usualSize = clamp(Math.ceil(battles / PROGRESS_STEPS), BATCH_SIZE);
  // Each match-up gets an even number of battles, so that both of its sides go first equally often.
  const start = (index: number): number => Math.min(battles, 2 * Math.ceil((battles * index) / group.length / 2));
  for (const [index, matchup] of group.entries()) {
    const size = Math.min(usualSize, game.largestBatch?.(matchup) ?? Infinity);
    const end = start(index + 1);
    for (let from = start(index); from < end; from += size)
      yield { matchup, seed, from, below: Math.min(end, from + size) };
  }
}

/** Plays a run, and gives the totals of each group. */
export async function playGroups<Matchup, Tally extends string>(
  game: LabGame<Matchup, Tally>,
  groups: readonly MatchupGroup<Matchup>[],
  { battles, seed, lanes = [game.playBatch], onProgress }: Run<Matchup, Tally>,
): Promise<Totals<Tally>[]> {
  assertGroupsRunnable(game, groups, battles);
  const counted = groups.map((group) => ({ group, totals: emptyTotals(game.tallies) }));
  // The lanes draw from one generator, so each batch is played once.
  const queue = (function* () {
    for (const { group, totals } of counted)
      for (const batch of batchesOf(game, group, battles, seed)) yield { batch, totals };
  })();
  let played = 0;
  const working = lanes.map(async (play) => {
    for (const { batch, totals } of queue) {
      addTotals(totals, await play(batch));
      played += batch.below - batch.from;
      onProgress?.(played);
    }
  });
  await Promise.all(working);
  return counted.map(({ totals }) => totals);
}
