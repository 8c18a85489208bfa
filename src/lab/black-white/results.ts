// What a Black/White run's totals mean, as plain numbers. This is the shape of the command's JSON.
import { sum } from "../../rules/numbers.ts";
import { UniqueNames } from "../names.ts";
import { type CommonResults, lengthsOf, sideResults, type SideResults, summaryOf } from "../rates.ts";
import { playGroups } from "../run.ts";
import { emptyTotals, type SideIndex, type Totals } from "../totals.ts";
import type { Matchup, Member } from "./matchup.ts";
import { BLACK_WHITE_LAB, type FightRun } from "./run.ts";
import { TALLIES, type Tally } from "./statistics.ts";

/** Its figures are for one copy, in one fight. */
export interface CharacterResults extends Pick<Member, "name" | "copies" | "skills"> {
  readonly side: SideIndex;
  /** The chance that it dies, or as a Spirit is exorcised or left with no Corporeality. */
  readonly dies: number;
  /** The points of either colour that it spends, and the triangles that it fills, on average. */
  readonly energy: number;
  readonly triangles: number;
  /** The chance that it scratches out a slot. */
  readonly scratches: number;
}

export interface FightSideResults extends SideResults {
  /** The chance that at least one of the side dies. */
  readonly anyDies: number;
  /** The chances that the side's first attack leaves a foe Vulnerable or out, and that it settles the fight. */
  readonly firstBlow: { readonly cripples: number; readonly settles: number };
}

export interface FightResults extends CommonResults, Pick<Matchup, "game" | "rules"> {
  readonly sides: readonly FightSideResults[];
  /** The share of fights that either side's first attack settles. */
  readonly firstBlow: number;
  readonly characters: readonly CharacterResults[];
}

function charactersOf({ sides }: Matchup, { tallies, battles }: Totals<Tally>): CharacterResults[] {
  const members = ([0, 1] as const).flatMap((side) => sides[side].members.map((member) => ({ ...member, side })));
  return members.map(({ name, side, copies, skills }, index) => {
    const mean = (tally: Tally): number => (tallies[tally][index] ?? 0) / copies / battles;
    const [dies, energy, triangles, scratches] = [mean("deaths"), mean("energy"), mean("triangles"), mean("scratches")];
    return { name, side, copies, skills, dies, energy, triangles, scratches };
  });
}

export async function playMatchup(matchup: Matchup, run: FightRun): Promise<FightResults> {
  const [totals = emptyTotals(TALLIES)] = await playGroups(BLACK_WHITE_LAB, [[matchup]], run);
  const names = new UniqueNames();
  const named = matchup.sides.map((side) => ({ ...side, name: names.claim(side.name) }));
  const share = (tally: Tally, side: number): number => (totals.tallies[tally][side] ?? 0) / totals.battles;
  return {
    game: matchup.game,
    rules: matchup.rules,
    seed: run.seed,
    sides: sideResults(named, totals).map((results, side) => ({
      ...results,
      anyDies: share("bereaved", side),
      firstBlow: { cripples: share("crippling", side), settles: share("settling", side) },
    })),
    ...summaryOf(totals),
    lengths: lengthsOf(totals),
    firstBlow: sum(totals.tallies.settling) / totals.battles,
    characters: charactersOf(matchup, totals),
  };
}
