// Turns stored data, from a pack source or a world alike, into what the lab plays with.
import type { Entry } from "../../content/entry.ts";
import { type Ability, type FlatEffect, plainAbility } from "../../rules/manifest/ability.ts";
import type { Stats } from "../../rules/manifest/emotions.ts";
import { UniqueNames } from "../names.ts";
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

export function abilityFrom({ name, system }: StoredDocument): NamedAbility {
  return { name, ...plainAbility(system as Ability) };
}

export function memberFrom(stored: StoredDocument): MemberSetup {
  const { emotion, tier, bond, weight = 1 } = stored.system as MemberSetup;
  return { name: stored.name, emotion, tier, bond, weight, abilities: itemsOf(stored, "ability").map(abilityFrom) };
}

/** Members that are in storage stay behind. */
export function teamFrom(agent: StoredDocument, members: readonly StoredDocument[], stats: Stats | null): TeamSetup {
  const items = itemsOf(agent, "gear").map(({ name, system }) => {
    const { effect, uses } = system as { effect: FlatEffect; uses: ItemSetup["uses"] };
    return { name, effect, uses };
  });
  const fighting = members.filter(({ system }) => !(system as { stored: boolean }).stored);
  return { name: agent.name, wild: false, stats, members: fighting.map(memberFrom), items };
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

/** One of each name, be it an entry of its own or held by an actor. */
export function abilitiesIn(entries: readonly Entry[]): Entry[] {
  const abilities = [...entries.flatMap(({ items }) => items), ...entries].filter(({ type }) => type === "ability");
  return [...new Map(abilities.map((entry) => [entry.name, entry])).values()];
}

/** A designer's teams and abilities, and then those of the shipped ones that have other names. */
export function withShipped(own: Roster, shipped: Roster): Roster {
  const merged = <T extends { name: string }>(first: readonly T[], rest: readonly T[]): T[] =>
    [...first, ...rest].filter((one, place, all) => all.findIndex(({ name }) => name === one.name) === place);
  const names = new UniqueNames();
  const teams = own.teams.map((team) => ({ ...team, name: names.claim(team.name) }));
  return { teams: merged(teams, shipped.teams), abilities: merged(own.abilities, shipped.abilities) };
}

export function rosterOf(entries: readonly Entry[]): Roster {
  return {
    teams: entries.filter(({ type }) => type === "agent").map((agent) => teamOfEntry(agent, entries)),
    abilities: abilitiesIn(entries).map((entry) => abilityFrom(storedFormOf(entry))),
  };
}
