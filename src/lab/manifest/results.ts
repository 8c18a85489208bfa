// What a Manifest run's totals mean, as plain numbers. This is the shape of the command's JSON.
import type { Fields } from "../../content/fields.ts";
import { writeHouseRules } from "../../content/manifest/house-rules.ts";
import { EMOTIONS, type Stats } from "../../rules/manifest/emotions.ts";
import { type HouseRules, isVariant, onlyKeys } from "../../rules/manifest/house-rules.ts";
import { ENDING_CAUSES, type EndingCause, type Objective } from "../../rules/manifest/objective.ts";
import { sum, tabulate } from "../../rules/numbers.ts";
import { type CommonResults, fraction, lengthsOf, sideResults, type Summary, summaryOf } from "../rates.ts";
import { playGroups } from "../run.ts";
import type { SideIndex, Totals } from "../totals.ts";
import type { Matchup } from "./matchup.ts";
import { type DamageSource, PreparedMatchup } from "./prepared-matchup.ts";
import { MANIFEST_LAB, type ManifestRun } from "./run.ts";
import { emptyManifestTotals, type Tally } from "./statistics.ts";

export interface ManifestSummary extends Summary {
  /** The share of Power Rolls with no POWER. */
  readonly blanks: number;
  /** The share of a team's Power Rolls that its busiest Manifestation makes. */
  readonly busiest: number;
}

/** A Manifestation's or an ability's share of its own side's uses and damage. */
export interface Contribution {
  readonly name: string;
  readonly side: SideIndex;
  readonly use: number;
  readonly damage: number;
}

export interface ObjectiveResults extends Objective<SideIndex> {
  /** The side that the creature of `fall` is on. */
  readonly fallSide: SideIndex | null;
  /** How many battles each cause ended. */
  readonly endings: Readonly<Record<EndingCause, number>>;
}

export interface MatchupResults extends CommonResults, ManifestSummary, Pick<Matchup, "ruleset"> {
  /** Every house rule that is set, as a file would have them, and those of them that are variants. */
  readonly rules: Fields;
  readonly variants: HouseRules;
  /** Those for whom the house rules left no place on their team. */
  readonly leftOut?: readonly string[];
  /** The LP lost to one's own side, on average in a battle. */
  readonly friendlyFire: number;
  /** Each Agent's stats at the start, and on average at the end. */
  readonly drift: readonly { readonly name: string; readonly start: Stats; readonly end: Stats }[];
  readonly manifestations: readonly (Contribution & { readonly falls: number })[];
  readonly abilities: readonly Contribution[];
  /** The name of the scene that was played. */
  readonly scene?: string;
  readonly objective?: ObjectiveResults;
}

export function manifestSummaryOf(totals: Totals<Tally>): ManifestSummary {
  const { rolls, blanks, busiest } = totals.tallies;
  return {
    ...summaryOf(totals),
    blanks: fraction(sum(blanks), sum(rolls)),
    busiest: fraction(sum(busiest), sum(rolls)),
  };
}

function driftOf({ teams }: PreparedMatchup, { tallies, battles }: Totals<Tally>): MatchupResults["drift"] {
  return teams.flatMap(({ start }, index) => {
    const totals = tallies.stats.slice(index * EMOTIONS.length);
    const end = tabulate(EMOTIONS, (emotion) => (totals[EMOTIONS.indexOf(emotion)] ?? 0) / battles);
    return start.wild ? [] : [{ name: start.id, start: start.stats, end }];
  });
}

function contributionsOf(
  { sources, members }: PreparedMatchup,
  { tallies, battles }: Totals<Tally>,
): Pick<MatchupResults, "manifestations" | "abilities"> {
  const contribution = (name: string, side: SideIndex, isOwn: (source: DamageSource) => boolean): Contribution => {
    const all = sources.filter((source) => source.side === side);
    const shareOf = (counts: readonly number[]): number => {
      const total = (some: readonly DamageSource[]): number => sum(some.map(({ index }) => counts[index] ?? 0));
      return fraction(total(all.filter(isOwn)), total(all));
    };
    return { name, side, use: shareOf(tallies.uses), damage: shareOf(tallies.damage) };
  };
  const oneOfEachName = new Map(sources.map((source) => [`${source.side} ${source.name}`, source]));
  return {
    manifestations: members.map(({ start, side, index }) => ({
      ...contribution(start.id, side, ({ owner }) => owner === start.id),
      falls: (tallies.falls[index] ?? 0) / battles,
    })),
    abilities: [...oneOfEachName.values()].map(({ name, side }) =>
      contribution(name, side, (source) => source.name === name),
    ),
  };
}

function objectiveResults(
  objective: Objective<SideIndex>,
  { memberById }: PreparedMatchup,
  { tallies }: Totals<Tally>,
): ObjectiveResults {
  return {
    ...objective,
    fallSide: memberById.get(objective.fall ?? "")?.side ?? null,
    endings: tabulate(ENDING_CAUSES, (cause) => tallies.endings[ENDING_CAUSES.indexOf(cause)] ?? 0),
  };
}

export async function playMatchup(matchup: Matchup, run: ManifestRun): Promise<MatchupResults> {
  const [totals = emptyManifestTotals()] = await playGroups(MANIFEST_LAB, [[matchup]], run);
  const prepared = new PreparedMatchup(matchup);
  const { scene, objective } = matchup;
  return {
    ruleset: matchup.ruleset,
    variants: onlyKeys(matchup.houseRules, isVariant),
    rules: writeHouseRules(matchup),
    ...(prepared.leftOut.length > 0 && { leftOut: prepared.leftOut }),
    seed: run.seed,
    sides: sideResults(prepared.sides, totals),
    ...manifestSummaryOf(totals),
    lengths: lengthsOf(totals, scene?.fight?.round),
    friendlyFire: sum(totals.tallies.friendlyFire) / totals.battles,
    drift: driftOf(prepared, totals),
    ...contributionsOf(prepared, totals),
    ...(scene && { scene: scene.name }),
    ...(scene?.fight && { fromRound: scene.fight.round }),
    ...(objective && { objective: objectiveResults(objective, prepared, totals) }),
  };
}
