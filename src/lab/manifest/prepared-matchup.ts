// A match-up made ready to play: what stays the same from one of its battles to the next.
import { maxLp } from "../../rules/manifest/battle.ts";
import { hasRoomFor } from "../../rules/manifest/campaign.ts";
import { noConditions } from "../../rules/manifest/conditions.ts";
import { outOfRange, type Stats } from "../../rules/manifest/emotions.ts";
import { type Rules, rulesFor, wildStats } from "../../rules/manifest/rulesets.ts";
import { BETWEEN_TURNS, type Manifestation, NO_FIGHT, type Team } from "../../rules/manifest/state.ts";
import { sum } from "../../rules/numbers.ts";
import { UniqueNames } from "../names.ts";
import { SIDE_IDS, type SideIndex } from "../totals.ts";
import { joinNames, type Matchup, type MemberSetup, type Side, type TeamSetup } from "./matchup.ts";

/** An ability or an item whose uses and damage are counted. */
export interface DamageSource {
  /** Its place in `sources`, and in the tallies. */
  readonly index: number;
  readonly name: string;
  readonly side: SideIndex;
  /** The id of the Manifestation that has it. Null for an Agent's item. */
  readonly owner: string | null;
}

export interface PreparedMember {
  /** Its place among the battle's Manifestations. */
  readonly index: number;
  readonly side: SideIndex;
  /** Its state as a battle starts. Its id is its name. */
  readonly start: Manifestation;
  /** One for each of its abilities, and null for a passive. */
  readonly sources: readonly (DamageSource | null)[];
  readonly reaction: DamageSource | null;
}

export interface PreparedTeam {
  readonly side: SideIndex;
  /** Its state as a battle starts. Its id is its name. */
  readonly start: Team;
  readonly members: readonly PreparedMember[];
  /** By the item's id. */
  readonly items: ReadonlyMap<string, DamageSource>;
}

function statsOf({ wild, stats }: TeamSetup, rules: Rules): Stats {
  if (wild) return wildStats(rules);
  if (!stats || outOfRange(stats, rules).length > 0) return rules.startingStats;
  return rules.points === null || rules.points === sum(Object.values(stats)) ? stats : rules.startingStats;
}

/** The members that fit into a team's places, in their order. */
function fitting(rules: Rules, members: readonly MemberSetup[]): MemberSetup[] {
  const weighed = ({ weight = 1 }: MemberSetup): { weight: number } => ({ weight });
  const team: MemberSetup[] = [];
  for (const one of members) if (hasRoomFor(rules, team.map(weighed), weighed(one))) team.push(one);
  return team;
}

export class PreparedMatchup {
  readonly rules: Rules;
  /** Their names differ, and agree with those of their teams. */
  readonly sides: readonly [Side, Side];
  readonly teams: PreparedTeam[] = [];
  readonly members: PreparedMember[] = [];
  readonly sources: DamageSource[] = [];
  readonly teamById = new Map<string, PreparedTeam>();
  readonly memberById = new Map<string, PreparedMember>();
  /** The names of those for whom the house rules leave no place on their team. */
  readonly leftOut: string[] = [];
  /** Whether teams are cut to their places. Without a house rule about those, a team that is too large plays whole. */
  readonly #cutsTeams: boolean;
  readonly #ids = new UniqueNames();
  readonly #sideNames = new UniqueNames();

  constructor({ ruleset, houseRules, sides, scene }: Matchup) {
    this.rules = rulesFor(ruleset, houseRules);
    this.#cutsTeams = !scene && (houseRules.teamSize !== undefined || this.rules.weight);
    this.sides = [this.#addSide(sides[0], 0), this.#addSide(sides[1], 1)];
  }

  #addSide(side: Side, index: SideIndex): Side {
    const teams = side.teams.map((team) => ({ ...team, name: this.#addTeam(team, index) }));
    const isNamedAfterTeams = side.name === joinNames(side.teams);
    return { ...side, teams, name: this.#sideNames.claim(isNamedAfterTeams ? joinNames(teams) : side.name) };
  }

  /** Gives the team's id. */
  #addTeam(setup: TeamSetup, side: SideIndex): string {
    const id = this.#ids.claim(setup.name);
    const playing = this.#cutsTeams && !setup.wild ? fitting(this.rules, setup.members) : setup.members;
    this.leftOut.push(...setup.members.filter((one) => !playing.includes(one)).map(({ name }) => name));
    const members = playing.map((member) => this.#addMember(member, id, side));
    const items = setup.items
      .filter(({ effect }) => effect.kind !== "none" && effect.kind !== "text")
      .map(({ name, effect, uses }, index) => ({ id: `item${index}`, name, effect, uses }));
    const start: Team = {
      id,
      side: SIDE_IDS[side],
      wild: setup.wild,
      stats: statsOf(setup, this.rules),
      turn: BETWEEN_TURNS,
      fight: NO_FIGHT,
      items,
      space: null,
      extraSpaces: [],
      ...setup.standing,
    };
    const sources = new Map(items.map((item) => [item.id, this.#addSource(item.name, side, null)]));
    const team = { side, start, members, items: sources };
    this.teams.push(team);
    this.teamById.set(id, team);
    return id;
  }

  #addMember(setup: MemberSetup, team: string, side: SideIndex): PreparedMember {
    const { emotion, tier, bond, weight = 1, abilities } = setup;
    const id = this.#ids.claim(setup.name);
    const start: Manifestation = {
      id,
      team,
      emotion,
      tier,
      bond,
      weight,
      lp: { value: maxLp(this.rules, setup) },
      shield: 0,
      conditions: noConditions(this.rules.conditions),
      benched: false,
      captured: false,
      reacted: false,
      abilities,
      space: null,
      extraSpaces: [],
      ...setup.standing,
    };
    const sources = abilities.map(({ kind, name }) => (kind === "passive" ? null : this.#addSource(name, side, id)));
    const reaction = sources[abilities.findIndex(({ kind }) => kind === "reaction")] ?? null;
    const member = { index: this.members.length, side, start, sources, reaction };
    this.members.push(member);
    this.memberById.set(id, member);
    return member;
  }

  #addSource(name: string, side: SideIndex, owner: string | null): DamageSource {
    const source = { index: this.sources.length, name, side, owner };
    this.sources.push(source);
    return source;
  }
}
