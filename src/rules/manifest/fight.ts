import { same } from "../changes.ts";
import { tabulate } from "../numbers.ts";
import { CONDITIONS } from "./ability.ts";
import {
  type Agent,
  agentIn,
  type Battle,
  hasFallen,
  type Manifestation,
  maxLp,
  teamOf,
  withAgent,
  withManifestation,
  withStats,
} from "./battle.ts";
import { type Rules, RULESETS, rulesFor } from "./rulesets.ts";
import { BETWEEN_TURNS } from "./turn.ts";

/** Its stats between fights: those that the fight under way will return to, if there is one. */
export function restingStats({ stats, fight }: Pick<Agent, "stats" | "fight">): Agent["stats"] {
  return fight.key ? fight.stats : stats;
}

/** Notes the stats to return to. Where manifesting takes an action, only the team's first starts on the field. */
export function joinFight(battle: Battle, id: string, key: string): Battle {
  const { stats, fight, wild } = agentIn(battle, id);
  // Going straight from one fight into another keeps the stats from before the first.
  const joined = withAgent(battle, id, {
    turn: BETWEEN_TURNS,
    fight: { key, round: 0, stats: wild ? fight.stats : restingStats({ stats, fight }) },
  });
  if (!battle.rules.manifesting || wild || fight.key) return joined;
  return teamOf(battle, id)
    .filter((member) => !hasFallen(member))
    .reduce((next, member, index) => withManifestation(next, member.id, { benched: index > 0 }), joined);
}

export function restoreTeam(battle: Battle, id: string): Battle {
  const fresh = { conditions: tabulate(CONDITIONS, () => 0), benched: false, reacted: false };
  return teamOf(battle, id).reduce(
    (next, member) => withManifestation(next, member.id, { ...fresh, lp: { value: maxLp(member) } }),
    battle,
  );
}

/** Stats return to what they were, conditions clear and LP refills. */
export function leaveFight(battle: Battle, id: string): Battle {
  const { fight } = agentIn(battle, id);
  const left = withAgent(battle, id, { turn: BETWEEN_TURNS, fight: { ...fight, key: "", round: 0 } });
  return restoreTeam(fight.key ? withStats(left, id, () => fight.stats) : left, id);
}

/** At the stat's minimum there is no point left to pay with. */
export function canRemanifest({ rules }: Battle, { wild, stats }: Agent, { emotion }: Manifestation): boolean {
  return rules.remanifesting && !wild && stats[emotion] > rules.range.min;
}

/** It has none on the field, and none that it can bring on. */
export function isBeaten(battle: Battle, agent: Agent): boolean {
  return battle.manifestations.every(
    (one) => one.agent !== agent.id || (hasFallen(one) && !canRemanifest(battle, agent, one)),
  );
}

export function sidesStanding(battle: Battle): string[] {
  return [...new Set(battle.agents.filter((agent) => !isBeaten(battle, agent)).map(({ side }) => side))];
}

/** Its resting stats are those that another ruleset starts with, so they were most likely never chosen. */
export function startedElsewhere(agent: Pick<Agent, "stats" | "fight">, { ruleset }: Rules): boolean {
  return RULESETS.some((other) => other !== ruleset && same(restingStats(agent), rulesFor(other).startingStats));
}

/** A reset during a fight is also what the fight's end returns to. */
export function resetStats(battle: Battle, id: string): Battle {
  const stats = battle.rules.startingStats;
  const { fight } = agentIn(battle, id);
  return withAgent(battle, id, { stats, fight: fight.key ? { ...fight, stats } : fight });
}
