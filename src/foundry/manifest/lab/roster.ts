// What the studies and Balance draw on: the system's compendiums, and the world's own Agents and abilities.
import { abilityFrom, type Roster, withShipped } from "../../../lab/manifest/roster.ts";
import { loadPack } from "../../shared/onboarding/pack-items.ts";
import { chosenRules } from "../rules/setting.ts";
import { sideAt } from "./lineup.ts";

/** A study plays every ruleset, so each team has that ruleset's starting stats. */
async function rosterOf(
  agents: readonly Actor.Implementation[],
  items: readonly Item.Implementation[],
): Promise<Roster> {
  const { teams } = await sideAt(
    agents.map(({ uuid }) => uuid),
    chosenRules(),
  );
  return {
    teams: teams.filter(({ members }) => members.length > 0).map((team) => ({ ...team, stats: null })),
    abilities: items.map((item) => abilityFrom(item.toObject())),
  };
}

export async function shippedRoster(): Promise<Roster> {
  return rosterOf(await loadPack("manifest-agents", Actor, "agent"), await loadPack("manifest-items", Item, "ability"));
}

/** One of the world's takes the place of a shipped one of the same name. */
export async function worldRoster(): Promise<Roster> {
  const items = [...game.items, ...game.actors.contents.flatMap((actor) => actor.items.contents)];
  const own = await rosterOf(
    game.actors.filter(({ type }) => type === "agent"),
    items.filter(({ type }) => type === "ability"),
  );
  return withShipped(own, await shippedRoster());
}
