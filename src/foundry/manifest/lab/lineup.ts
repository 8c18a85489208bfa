// Reads the world's actors into the Lab's two sides, as they are when a run starts.
import { makeSide, type Side, type TeamSetup, wildTeams } from "../../../lab/manifest/matchup.ts";
import { memberFrom, teamFrom } from "../../../lab/manifest/roster.ts";
import type { StoredDocument } from "../../../lab/stored.ts";
import { same } from "../../../rules/changes.ts";
import { EMOTIONS } from "../../../rules/manifest/emotions.ts";
import { restingStats } from "../../../rules/manifest/fight.ts";
import { type Ruleset, type RulesChoice, rulesFor } from "../../../rules/manifest/rulesets.ts";
import { clamp, tabulate } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { modelsOf } from "../../core/documents/lookup.ts";
import { refOf } from "../../core/documents/names.ts";
import { sideOf } from "../../core/documents/tracker.ts";
import { t } from "../../core/text/translate.ts";
import { actorsAt } from "../../shared/lab/actors.ts";
import { AgentModel } from "../agent/model.ts";
import { Teams } from "../battle/teams.ts";
import { currentRules } from "../rules/setting.ts";

/** The uuids of Agents, and of Manifestations that fight as wild ones. */
export type Lineup = readonly [string[], string[]];

/** Puts the combat's friendly teams on the first side and the rest on the second, or alternates if all are alike. */
export function combatLineup(): Lineup {
  const { combat } = game;
  const teams = combat ? [...new Teams(combat).placesIn(combat).keys()] : [];
  if (teams.length === 0) throw new Refusal("noCombat");
  const sides = teams.map(({ holder }) => sideOf(holder.parent));
  const firstSide = sides.find((side) => side === String(CONST.TOKEN_DISPOSITIONS.FRIENDLY)) ?? sides[0];
  const allOnOneSide = sides.every((side) => side === firstSide);
  if (allOnOneSide && teams.length > 2) ui.notifications.info(t("Lab.dealtOut"));
  const uuids = (first: boolean): string[] =>
    teams
      .filter((_, place) => (allOnOneSide ? place % 2 === 0 : sides[place] === firstSide) === first)
      .flatMap(({ holder, members }) =>
        holder instanceof AgentModel ? holder.parent.uuid : members.map(({ parent }) => parent.uuid),
      );
  return [uuids(true), uuids(false)];
}

/** An Agent's own stats. Null, meaning the starting stats, if they are those, another ruleset's or a pack's defaults. */
function ownStats({ parent, _source: { fight, stats } }: AgentModel, ruleset: Ruleset): TeamSetup["stats"] {
  if (parent.pack) return same(stats, rulesFor(1).startingStats) ? null : { ...stats };
  const [rules, resting] = [currentRules(), restingStats({ stats, fight })];
  return ruleset === rules.ruleset && !same(resting, rules.startingStats) ? { ...resting } : null;
}

/** The same with what Active Effects add, as far as the ruleset's range, since the lab plays no stats outside it. */
function statsOf(agent: AgentModel, { ruleset, houseRules }: RulesChoice): TeamSetup["stats"] {
  const own = ownStats(agent, ruleset);
  const bonus = tabulate(EMOTIONS, (emotion) => agent.bonusTo(`stats.${emotion}`));
  if (EMOTIONS.every((emotion) => bonus[emotion] === 0)) return own;
  const { startingStats, range } = rulesFor(ruleset, houseRules);
  return tabulate(EMOTIONS, (emotion) => clamp((own ?? startingStats)[emotion] + bonus[emotion], range));
}

/** A Manifestation's data, with the Type, Tier and Bond that its Active Effects give it. */
function withEffects(actor: Actor.Implementation): StoredDocument {
  return { ...actor.toObject(), system: actor.system };
}

export async function sideAt(uuids: readonly string[], rules: RulesChoice): Promise<Side> {
  const actors = await actorsAt(uuids);
  const teams = modelsOf(actors, AgentModel).map(async (agent) => {
    const members = await actorsAt([...new Set(agent.team)]);
    return teamFrom(agent.parent.toObject(), members.map(withEffects), statsOf(agent, rules));
  });
  const wild = actors
    .filter(({ type }) => type === "manifestation")
    .map((actor) => memberFrom({ ...withEffects(actor), name: refOf(actor).name }));
  return makeSide([...(await Promise.all(teams)), ...wildTeams(t("Manifestation.wildOnes"), wild)]);
}
