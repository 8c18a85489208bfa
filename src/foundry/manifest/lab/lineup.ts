// Who stands on the Lab's two sides. It only reads the actors, and as they are when a run starts.
import { type Side, makeSide, type Team, wildTeams } from "../../../playtest/matchup.ts";
import { memberFrom, teamFrom } from "../../../playtest/roster.ts";
import { same } from "../../../rules/changes.ts";
import { restingStats } from "../../../rules/manifest/fight.ts";
import { type Ruleset, rulesFor } from "../../../rules/manifest/rulesets.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { modelsOf, portraitOf } from "../../documents/lookup.ts";
import { t } from "../../text/translate.ts";
import { AgentModel } from "../agent.ts";
import { currentRules } from "../rules-setting.ts";
import { companiesOf, sideOf } from "../sides.ts";

/** The uuids of Agents, and of Manifestations that fight as wild ones. */
export type Lineup = readonly [string[], string[]];

export async function actorsAt(uuids: readonly string[]): Promise<Actor.Implementation[]> {
  const found: unknown[] = await Promise.all(uuids.map((uuid) => fromUuid(uuid)));
  return found.filter((one) => one instanceof Actor);
}

export async function fighterAt(uuid: unknown): Promise<string> {
  const [actor] = typeof uuid === "string" ? await actorsAt([uuid]) : [];
  if (actor?.type !== "agent" && actor?.type !== "manifestation") throw new Refusal("notAFighter");
  return actor.uuid;
}

/** The friendly stand on the first side, and all others on the second. */
export function combatLineup(): Lineup {
  const companies = companiesOf(game.combat?.combatants.map(({ actor }) => actor) ?? []);
  if (companies.length === 0) throw new Refusal("noCombat");
  const allegiances = companies.map(({ holder }) => sideOf(holder.parent));
  const ours = allegiances.find((one) => one === String(CONST.TOKEN_DISPOSITIONS.FRIENDLY)) ?? allegiances[0];
  const uuids = (first: boolean): string[] =>
    companies
      .filter((_, place) => (allegiances[place] === ours) === first)
      .flatMap(({ holder, members }) =>
        holder instanceof AgentModel ? holder.parent.uuid : members.map(({ parent }) => parent.uuid),
      );
  return [uuids(true), uuids(false)];
}

/** Stats were set for the world's ruleset, and mean nothing in another. A pack's defaults are set for none. */
function statsOf({ parent, fight, stats }: AgentModel, ruleset: Ruleset): Team["stats"] {
  if (parent.pack) return same(stats, rulesFor(1).startingStats) ? null : { ...stats };
  return ruleset === currentRules().ruleset ? { ...restingStats({ stats, fight }) } : null;
}

export async function sideAt(uuids: readonly string[], ruleset: Ruleset): Promise<Side> {
  const actors = await actorsAt(uuids);
  const teams = modelsOf(actors, AgentModel).map(async (agent) => {
    const members = await actorsAt([...new Set(agent.team)]);
    return teamFrom(
      agent.parent.toObject(),
      members.map((member) => member.toObject()),
      statsOf(agent, ruleset),
    );
  });
  const wild = actors
    .filter(({ type }) => type === "manifestation")
    .map((actor) => memberFrom({ ...actor.toObject(), name: portraitOf(actor).name }));
  return makeSide([...(await Promise.all(teams)), ...wildTeams(t("Manifestation.wildOnes"), wild)]);
}
