// What the lab is asked to play, as plain data that can be sent to a worker.
import type { BotName } from "../../bots/manifest/bots.ts";
import type { Gear } from "../../rules/gear.ts";
import type { Ability, FlatEffect } from "../../rules/manifest/ability.ts";
import type { Emotion, Stats } from "../../rules/manifest/emotions.ts";
import type { Objective } from "../../rules/manifest/objective.ts";
import type { RulesChoice } from "../../rules/manifest/rulesets.ts";
import type { Manifestation, Team } from "../../rules/manifest/state.ts";
import type { Fight } from "../../rules/turn-order.ts";
import type { SideIndex } from "../totals.ts";
import type { Layout } from "./space-names.ts";

export interface NamedAbility extends Ability {
  readonly name: string;
}

export interface MemberSetup {
  readonly name: string;
  readonly emotion: Emotion;
  readonly tier: number;
  readonly bond: number;
  /** By default, 1. */
  readonly weight?: number;
  readonly abilities: readonly NamedAbility[];
  /** How it stands on a scene. Without this it is fresh, and is placed by lot. */
  readonly standing?: Pick<
    Manifestation,
    "lp" | "shield" | "conditions" | "benched" | "captured" | "reacted" | "space" | "extraSpaces"
  >;
}

export interface ItemSetup extends Pick<Gear, "uses"> {
  readonly name: string;
  readonly effect: FlatEffect;
}

/** An Agent with its Manifestations, or all of a side's wild ones. */
export interface TeamSetup {
  readonly name: string;
  readonly wild: boolean;
  /** The Agent's own. The ruleset's starting stats stand in for none, and for those that it does not allow. */
  readonly stats: Stats | null;
  readonly members: readonly MemberSetup[];
  readonly items: readonly ItemSetup[];
  /** How it stands on a scene, where any stats are allowed. */
  readonly standing?: Pick<Team, "stats" | "turn" | "fight" | "space" | "extraSpaces">;
}

export interface Side {
  readonly name: string;
  readonly player: BotName;
  readonly teams: readonly TeamSetup[];
}

export interface SceneSetup extends Layout {
  readonly name: string;
  /** The fight that is under way there, with the teams' names for their ids. */
  readonly fight: Fight | null;
}

export interface Matchup extends RulesChoice {
  readonly sides: readonly [Side, Side];
  /** Without one, the field is open ground. */
  readonly scene?: SceneSetup;
  /** Its `fall` is a name, as numbered among namesakes. */
  readonly objective?: Objective<SideIndex>;
}

export function makeTeam(name: string, members: readonly MemberSetup[]): TeamSetup {
  return { name, wild: false, stats: null, members, items: [] };
}

export function joinNames(teams: readonly { readonly name: string }[]): string {
  return teams.map(({ name }) => name).join(" + ");
}

/** A side that is named after its teams. Namesakes are numbered when the match-up is played. */
export function makeSide(teams: readonly TeamSetup[], player: BotName = "sensible"): Side {
  return { name: joinNames(teams), player, teams };
}

/** A side's wild Manifestations share one turn. */
export function wildTeams(name: string, members: readonly MemberSetup[]): TeamSetup[] {
  return members.length > 0 ? [{ ...makeTeam(name, members), wild: true }] : [];
}
