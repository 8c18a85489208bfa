// What the lab is asked to play, as plain data that can be sent to a worker.
import type { BotName } from "../../bots/manifest/bots.ts";
import type { Gear } from "../../rules/gear.ts";
import type { Ability, FlatEffect } from "../../rules/manifest/ability.ts";
import type { Emotion, Stats } from "../../rules/manifest/emotions.ts";
import type { Ruleset, Variants } from "../../rules/manifest/rulesets.ts";
import { Refusal } from "../../rules/refusal.ts";

const SIDE_LIMIT = 60;

export interface NamedAbility extends Ability {
  readonly name: string;
}

export interface MemberSetup {
  readonly name: string;
  readonly emotion: Emotion;
  readonly tier: number;
  readonly bond: number;
  readonly abilities: readonly NamedAbility[];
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
}

export interface Side {
  readonly name: string;
  readonly player: BotName;
  readonly teams: readonly TeamSetup[];
}

export interface Matchup {
  readonly ruleset: Ruleset;
  readonly variants: Partial<Variants>;
  readonly sides: readonly [Side, Side];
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

export function assertPlayable({ sides }: Matchup): void {
  for (const [index, { teams }] of sides.entries()) {
    const side = index + 1;
    if (teams.length === 0) throw new Refusal("emptySide", { side });
    if (teams.flatMap(({ members }) => members).length > SIDE_LIMIT)
      throw new Refusal("sideTooLarge", { side, limit: SIDE_LIMIT });
    for (const { name, members } of teams) {
      if (members.length === 0) throw new Refusal("emptyTeam", { name });
      if (!members.some(({ abilities }) => abilities.some(({ kind }) => kind === "attack")))
        throw new Refusal("noAttack", { name });
    }
  }
}
