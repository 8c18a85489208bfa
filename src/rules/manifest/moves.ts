// The two things that Moves buy: walking and Shifting.
import { listObjections, withoutEvents } from "../engine.ts";
import { type Reason, Refusal } from "../refusal.ts";
import { isWaiting } from "../turn-order.ts";
import { payMoves, whyNoMoves } from "./allowance.ts";
import { isBlocked, isOnField, teamIn, teamOf, unitIn, withSpace, withStats, withTeam } from "./battle.ts";
import { distance, isSpace } from "./board.ts";
import type { CommandHandler } from "./commands.ts";
import { totalOf } from "./conditions.ts";
import { EMOTIONS, shiftStats } from "./emotions.ts";
import { suffer } from "./life.ts";
import { withFallReactions } from "./reactions.ts";
import type { Battle, Manifestation, Team } from "./state.ts";

/** Why a unit may not walk so many spaces, whatever is in its way. Between fights anyone may be moved about. */
export function whyNoWalk(battle: Battle, unit: Team | Manifestation, spaces: number): Reason | null {
  const team = teamOf(battle, unit);
  if ("team" in unit && team.fight.key !== null) {
    if (!isOnField(unit)) return "offTheField";
    if (totalOf(battle.rules.conditionsWith.noMoving, unit.conditions) > 0) return "frozen";
  }
  return whyNoMoves(battle, team, spaces);
}

export const WALK: CommandHandler<"walk"> = {
  objections: (battle, { who, path }) => {
    const unit = unitIn(battle, who);
    const { space } = unit;
    const blocked = space && path.some((to, index) => isBlocked(battle, unit, path[index - 1] ?? space, to));
    return listObjections(whyNoWalk(battle, unit, path.length), blocked ? "blocked" : null);
  },
  play: (battle, { who, path }) => {
    const unit = unitIn(battle, who);
    const { board } = battle;
    let { space } = unit;
    if (!board || !space) throw new Refusal("notOnMap");
    if (path.length === 0) throw new Refusal("brokenPath");
    for (const next of path) {
      if (!isSpace(next) || distance(board.grid, space, next) !== 1) throw new Refusal("brokenPath");
      space = next;
    }
    const team = teamOf(battle, unit);
    const moved = withSpace(payMoves(battle, team, path.length), unit, space);
    if (unit === team || team.fight.key === null) return withoutEvents(moved);
    return withFallReactions(suffer(moved, who, battle.rules.conditionsWith.lpPerSpace, path.length), null);
  },
};

/** Whether a team is between fights, with no stat waiting to be restored. */
export function isAtRest(battle: Battle, { id, fight }: Team): boolean {
  const inFight = fight.key !== null || isWaiting(battle.fight, id);
  return !inFight && EMOTIONS.every((emotion) => fight.stats[emotion] === null);
}

export const SHIFT: CommandHandler<"shift"> = {
  objections: (battle, { team }) => listObjections(whyNoMoves(battle, teamIn(battle, team), battle.rules.shiftCost)),
  play: (battle, { team: id, from }) => {
    const team = teamIn(battle, id);
    if (team.wild) throw new Refusal("wild");
    const stats = shiftStats(team.stats, from, battle.rules);
    // Between fights, a Shift rearranges the Agent for good.
    if (isAtRest(battle, team)) return withoutEvents(withTeam(battle, id, { stats }));
    return withoutEvents(withStats(payMoves(battle, team, battle.rules.shiftCost), id, () => stats));
  },
};
