// Turns stored data, from a pack source or a world alike, into what the lab plays with.
import type { Entry } from "../../content/entry.ts";
import type { Ability, FlatEffect } from "../../rules/manifest/ability.ts";
import type { Stats } from "../../rules/manifest/emotions.ts";
import { type StoredDocument, storedFormOf } from "../stored.ts";
import type { ItemSetup, MemberSetup, NamedAbility, TeamSetup } from "./matchup.ts";

/** What studies draw on. */
export interface Roster {
  readonly teams: readonly TeamSetup[];
  readonly abilities: readonly NamedAbility[];
}

// The casts in this file hold because stored data has been checked against the data model of its type.
function itemsOf({ items }: StoredDocument, type: string): StoredDocument[] {
  return (items as StoredDocument[]).filter((item) => item.type === type);
}

function abilityFrom({ name, system }: StoredDocument): NamedAbility {
  const { kind, range, burst, power, sync, passive, reaction } = system as Ability;
  return { name, kind, range, burst, power, sync, passive, reaction };
}

export function memberFrom(stored: StoredDocument): MemberSetup {
  const { emotion, tier, bond } = stored.system as MemberSetup;
  return { name: stored.name, emotion, tier, bond, abilities: itemsOf(stored, "ability").map(abilityFrom) };
}

export function teamFrom(agent: StoredDocument, members: readonly StoredDocument[], stats: Stats | null): TeamSetup {
  const items = itemsOf(agent, "gear").map(({ name, system }) => {
    const { effect, uses } = system as { effect: FlatEffect; uses: ItemSetup["uses"] };
    return { name, effect, uses };
  });
  return { name: agent.name, wild: false, stats, members: members.map(memberFrom), items };
}

/** `entries` must hold the Agent's members. Stats that the source leaves out are the ruleset's to choose. */
export function teamOfEntry(agent: Entry, entries: readonly Entry[]): TeamSetup {
  const stored = storedFormOf(agent);
  const members = (agent.team ?? []).flatMap((id) => entries.find((entry) => entry.id === id) ?? []);
  return teamFrom(
    stored,
    members.map(storedFormOf),
    agent.fields.stats ? (stored.system as { stats: Stats }).stats : null,
  );
}

export function rosterOf(entries: readonly Entry[]): Roster {
  const abilities = [...entries.flatMap(({ items }) => items), ...entries].filter(({ type }) => type === "ability");
  const oneOfEachName = new Map(abilities.map((entry) => [entry.name, entry]));
  return {
    teams: entries.filter(({ type }) => type === "agent").map((agent) => teamOfEntry(agent, entries)),
    abilities: [...oneOfEachName.values()].map((entry) => abilityFrom(storedFormOf(entry))),
  };
}
