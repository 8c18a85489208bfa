// Make it fair: looks for the smallest changes to the opposition that give the first side a wanted chance to win.
import { QUALITIES, type Quality } from "../../rules/black-white/character.ts";
import { type Colour, COLOURS } from "../../rules/black-white/energy.ts";
import { same } from "../../rules/changes.ts";
import { clamp, type Range, sum, within } from "../../rules/numbers.ts";
import { Refusal, tryRule } from "../../rules/refusal.ts";
import { FAIR, isStalemate, type Rate, summaryOf } from "../rates.ts";
import type { Lane } from "../run.ts";
import { addTotals, emptyTotals } from "../totals.ts";
import { type Direction, type Lineup, mixedLadder, numberLadders, statLadders } from "./ladders.ts";
import type { Matchup, Member } from "./matchup.ts";
import { assertPlayable } from "./playable.ts";
import { playFights } from "./run.ts";
import { TALLIES, type Tally } from "./statistics.ts";

/** The first side's chance to win, at each difficulty. */
export const DIFFICULTIES = {
  easy: { min: 0.85, max: 0.97 },
  moderate: { min: 0.65, max: 0.82 },
  even: FAIR,
  deadly: { min: 0.15, max: 0.35 },
} as const satisfies Record<string, Range>;
export type Difficulty = keyof typeof DIFFICULTIES;

/** The fights that are played to try a step, and those that confirm a proposal. */
const FIGHTS = { trial: 100, proof: 600 };
const MOST_PROPOSALS = 4;
/** How many neighbouring steps may be put to the proof, on one ladder. */
const MOST_PROOFS = 3;
/** A copy more or less is as large a change as this many points. */
const COPY_SIZE = 3;
/** A certain death among the players counts against a proposal as this many points, and each round past `USUAL_ROUNDS` as one. */
const DEATH_SIZE = 10;
const USUAL_ROUNDS = 6;

/** One number of one member, before and after. */
export interface Adjustment {
  /** Its place on the second side. */
  readonly member: number;
  readonly name: string;
  readonly field: "copies" | "slots" | Colour | Quality;
  readonly from: number;
  readonly to: number;
}

export interface Measure {
  readonly winRate: Rate;
  /** The chance that at least one of the first side dies. */
  readonly anyDies: number;
  readonly meanRounds: number;
  readonly isStalemate: boolean;
}

export interface Proposal extends Measure {
  readonly changes: readonly Adjustment[];
}

export interface Fairness {
  readonly difficulty: Difficulty;
  readonly wanted: Range;
  /** How many fights each measure rests on. */
  readonly battles: number;
  /** The fight as it stands, and whether that is already as wanted. */
  readonly now: Measure;
  readonly fits: boolean;
  /** Best first. */
  readonly proposals: readonly Proposal[];
  /** Whether none reaches the difficulty, so that those given are only the nearest. */
  readonly fallsShort: boolean;
}

export interface FairnessRun {
  readonly difficulty: Difficulty;
  readonly seed: number;
  readonly lanes?: readonly Lane<Matchup, Tally>[];
  /** Is given the share of the search that is done. */
  readonly onProgress?: (share: number) => void;
}

function numbersOf({ copies, character: { energy, qualities } }: Member): Record<Adjustment["field"], number> {
  return { copies, white: energy.white, black: energy.black, slots: energy.slots, ...qualities };
}

function adjustmentsBetween(before: Lineup, after: Lineup): Adjustment[] {
  return before.flatMap((old, member) => {
    const [from, to] = [numbersOf(old), numbersOf(after[member] ?? old)];
    return (["copies", ...QUALITIES, ...COLOURS, "slots"] as const)
      .filter((field) => from[field] !== to[field])
      .map((field) => ({ member, name: old.name, field, from: from[field], to: to[field] }));
  });
}

/** A GM would rather make a small change, to a fight that is short and kills no player's character. */
function drawbacksOf({ changes, anyDies, meanRounds }: Proposal): number {
  const weight = ({ field }: Adjustment): number => (field === "copies" ? COPY_SIZE : Number(field !== "slots"));
  const size = sum(changes.map((change) => weight(change) * Math.abs(change.to - change.from)));
  return size + DEATH_SIZE * anyDies + Math.max(0, meanRounds - USUAL_ROUNDS);
}

/** The state of one search. What it finds depends on the seed, and not on the lanes. */
class Search {
  readonly wanted: Range;
  readonly start: Lineup;
  /** What was put to the proof and did not fit. */
  readonly misses: Proposal[] = [];
  /** The lanes that are free, and those who wait for one. */
  readonly #free: Lane<Matchup, Tally>[];
  readonly #waiting: ((lane: Lane<Matchup, Tally>) => void)[] = [];

  constructor(
    private readonly matchup: Matchup,
    private readonly run: FairnessRun,
  ) {
    this.wanted = DIFFICULTIES[run.difficulty];
    this.start = matchup.sides[1].members;
    // A worker's proxy looks like a promise, so it must be wrapped before one is resolved with it.
    this.#free = (run.lanes ?? [playFights]).map((lane) => (batch) => lane(batch));
  }

  fits(measure: Measure): boolean {
    return !measure.isStalemate && within(measure.winRate.rate, this.wanted);
  }

  /** How far a win rate is from those that are wanted. */
  gapOf({ winRate: { rate } }: Measure): number {
    return Math.abs(rate - clamp(rate, this.wanted));
  }

  /** Trials play the seed's first fights. Each proof plays later ones, which no trial has seen. */
  async measure(lineup: Lineup, proof?: number): Promise<Measure> {
    const [own, other] = this.matchup.sides;
    const matchup = { ...this.matchup, sides: [own, { ...other, members: lineup }] as const };
    const totals = emptyTotals(TALLIES);
    const first = proof === undefined ? 0 : FIGHTS.trial + proof * FIGHTS.proof;
    const batches = Array.from({ length: proof === undefined ? 1 : FIGHTS.proof / FIGHTS.trial }, async (_, index) => {
      const from = first + index * FIGHTS.trial;
      const lane = this.#free.pop() ?? (await new Promise<Lane<Matchup, Tally>>((give) => this.#waiting.push(give)));
      addTotals(totals, await lane({ matchup, seed: this.run.seed, from, below: from + FIGHTS.trial }));
      const next = this.#waiting.shift();
      if (next) next(lane);
      else this.#free.push(lane);
    });
    await Promise.all(batches);
    const { winRate, meanRounds } = summaryOf(totals);
    const anyDies = (totals.tallies.bereaved[0] ?? 0) / totals.battles;
    return { winRate, anyDies, meanRounds, isStalemate: isStalemate(totals) };
  }

  /** The first step of a ladder whose trial goes far enough, or the ladder's length if none does. */
  async firstFarEnough(ladder: readonly Lineup[], direction: Direction): Promise<number> {
    const { min, max } = this.wanted;
    const isFarEnough = async (step: number): Promise<boolean> => {
      const { rate } = (await this.measure(ladder[step] ?? this.start)).winRate;
      return direction > 0 ? rate <= max : rate >= min;
    };
    // Small steps are tried first, since they are likelier, and a large crowd is slow to play.
    let [tooLittle, enough] = [-1, ladder.length];
    while (enough - tooLittle > 1) {
      const step = enough < ladder.length ? (tooLittle + enough) >> 1 : Math.min(2 * tooLittle + 3, enough - 1);
      if (await isFarEnough(step)) enough = step;
      else tooLittle = step;
    }
    return enough;
  }

  /** A proposal from a ladder, if it has one, and the first step on it that goes far enough. */
  async climb(ladder: readonly Lineup[], direction: Direction): Promise<{ found?: Proposal; enough: number }> {
    let enough = await this.firstFarEnough(ladder, direction);
    let step = Math.min(enough, ladder.length - 1);
    const tried = new Set<number>();
    for (let lineup; (lineup = ladder[step]) && !tried.has(step) && tried.size < MOST_PROOFS;) {
      tried.add(step);
      const measure = await this.measure(lineup, tried.size);
      const proposal = { ...measure, changes: adjustmentsBetween(this.start, lineup) };
      if (this.fits(measure)) return { found: proposal, enough: step };
      this.misses.push(proposal);
      const isShort = measure.winRate.rate > this.wanted.max === direction > 0;
      enough = isShort ? step + 1 : step;
      step += isShort ? 1 : -1;
    }
    return { enough };
  }

  /** Where a whole copy is too large a step, the stats make up the difference, from the number below and the one above. */
  async climbNumbers(ladder: readonly Lineup[], direction: Direction): Promise<(Proposal | undefined)[]> {
    const { found, enough } = await this.climb(ladder, direction);
    if (found) return [found];
    const tune = async (lineup: Lineup | undefined, way: Direction): Promise<Proposal | undefined> =>
      lineup && (await this.climb(mixedLadder(lineup, way), way)).found;
    return Promise.all([tune(ladder[enough - 1], direction), tune(ladder[enough], direction > 0 ? -1 : 1)]);
  }

  /** Leaves out the steps at which the fight could not be played. */
  playable(ladder: readonly Lineup[]): Lineup[] {
    const [own, other] = this.matchup.sides;
    const check = (members: Lineup): void => assertPlayable({ ...this.matchup, sides: [own, { ...other, members }] });
    return ladder.filter((lineup) => !(tryRule(() => check(lineup)) instanceof Refusal));
  }
}

export async function makeFair(matchup: Matchup, run: FairnessRun): Promise<Fairness> {
  assertPlayable(matchup);
  const search = new Search(matchup, run);
  const { start, wanted } = search;
  const now = await search.measure(start, 0);
  const findings = { difficulty: run.difficulty, wanted, battles: FIGHTS.proof, now, fits: search.fits(now) };
  if (findings.fits) return { ...findings, proposals: [], fallsShort: false };

  const direction = now.winRate.rate < wanted.min ? -1 : 1;
  const climbs = [
    ...numberLadders(start, direction).map((ladder) => search.climbNumbers(search.playable(ladder), direction)),
    ...[...statLadders(start, direction), mixedLadder(start, direction)].map(
      async (ladder) => (await search.climb(ladder, direction)).found,
    ),
  ];
  let done = 0;
  const found = await Promise.all(climbs.map((climb) => climb.finally(() => run.onProgress?.(++done / climbs.length))));
  const fitting = found.flat().filter((one) => one !== undefined);
  const nearer = search.misses.filter((one) => !one.isStalemate && search.gapOf(one) < search.gapOf(now));
  const proposals = (fitting.length > 0 ? fitting : nearer)
    .toSorted((one, other) => search.gapOf(one) - search.gapOf(other) || drawbacksOf(one) - drawbacksOf(other))
    .filter((one, place, all) => all.findIndex(({ changes }) => same(changes, one.changes)) === place);
  return { ...findings, proposals: proposals.slice(0, MOST_PROPOSALS), fallsShort: fitting.length === 0 };
}
