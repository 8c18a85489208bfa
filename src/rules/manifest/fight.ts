// Joining a fight, and putting everything back when it ends.
import { same } from "../changes.ts";
import { gmDecides, withoutEvents } from "../engine.ts";
import { tabulate } from "../numbers.ts";
import { Refusal } from "../refusal.ts";
import { hasFallen, maxLp, membersOf, teamIn, withManifestation, withTeam } from "./battle.ts";
import type { CommandHandler } from "./commands.ts";
import { noConditions } from "./conditions.ts";
import { EMOTIONS, type Stats } from "./emotions.ts";
import { type Rules, RULESETS, rulesFor } from "./rulesets.ts";
import { type Battle, BETWEEN_TURNS, NO_FIGHT, type Team } from "./state.ts";

/** A team's stats between fights. */
export function restingStats({ stats, fight }: Pick<Team, "stats" | "fight">): Stats {
  return tabulate(EMOTIONS, (emotion) => fight.stats[emotion] ?? stats[emotion]);
}

/** Whether a team's resting stats are those that other rules start with, and so were most likely never chosen. */
export function hasOtherRulesetsStats(team: Pick<Team, "stats" | "fight">, { startingStats }: Rules): boolean {
  const stats = restingStats(team);
  return !same(stats, startingStats) && RULESETS.some((ruleset) => same(stats, rulesFor(ruleset).startingStats));
}

/** The key of the fight that a team has joined, or that has a place for it. */
export function fightKeyOf({ fight }: Battle, team: Team): string | null {
  return team.fight.key ?? (fight?.order.includes(team.id) ? fight.key : null);
}

/** Enters a team in the fight and notes its stats. Where manifesting takes an action, benches all but the first few. */
export function joinFight(battle: Battle, id: string): Battle {
  if (!battle.fight) throw new Refusal("noFight");
  const team = teamIn(battle, id);
  const fight = { key: battle.fight.key, round: 0, stats: team.wild ? NO_FIGHT.stats : restingStats(team) };
  const joined = withTeam(battle, id, { turn: BETWEEN_TURNS, fight });
  const { manifesting, startOnField } = battle.rules;
  // A team that comes straight from another fight stays as it stands.
  if (!manifesting || team.wild || team.fight.key !== null) return joined;
  return membersOf(battle, id)
    .filter((member) => !hasFallen(member))
    .reduce((next, member, index) => withManifestation(next, member.id, { benched: index >= startOnField }), joined);
}

/** Joins a team that is in no fight to the one under way, even without a turn, so that its end restores the team. */
export function drawIntoFight(battle: Battle, id: string): Battle {
  return battle.fight && teamIn(battle, id).fight.key === null ? joinFight(battle, id) : battle;
}

/** A wild one that was captured stays out, as it now belongs to an Agent. */
function restoreTeam(battle: Battle, id: string): Battle {
  const { rules } = battle;
  const { wild } = teamIn(battle, id);
  const conditions = noConditions(rules.conditions);
  const fresh = { conditions, shield: 0, benched: false, captured: false, reacted: false };
  return membersOf(battle, id)
    .filter(({ captured }) => !(wild && captured))
    .reduce((next, one) => withManifestation(next, one.id, { ...fresh, lp: { value: maxLp(rules, one) } }), battle);
}

export const JOIN_FIGHT: CommandHandler<"joinFight"> = {
  objections: gmDecides,
  play: (battle, { team }) => withoutEvents(joinFight(battle, team)),
};

/** Takes a team out of its fight: stats return to what they were, conditions clear and LP refills. */
export const LEAVE_FIGHT: CommandHandler<"leaveFight"> = {
  objections: gmDecides,
  play: (battle, { team }) => {
    const stats = restingStats(teamIn(battle, team));
    return withoutEvents(restoreTeam(withTeam(battle, team, { stats, turn: BETWEEN_TURNS, fight: NO_FIGHT }), team));
  },
};

export const RESTORE_TEAM: CommandHandler<"restoreTeam"> = {
  objections: gmDecides,
  play: (battle, { team }) => withoutEvents(restoreTeam(battle, team)),
};

/** Gives the ruleset's starting stats. During a fight, they are also what its end returns to. */
export const RESET_STATS: CommandHandler<"resetStats"> = {
  objections: gmDecides,
  play: (battle, { team }) => {
    const stats = battle.rules.startingStats;
    const { fight, wild } = teamIn(battle, team);
    if (wild) throw new Refusal("wild");
    return withoutEvents(withTeam(battle, team, { stats, fight: fight.key === null ? NO_FIGHT : { ...fight, stats } }));
  },
};
