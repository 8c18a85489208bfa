// Starting and ending a team's turn.
import { andThen, gmDecides, listObjections, withoutEvents } from "../engine.ts";
import { Refusal } from "../refusal.ts";
import { turnKey, withTurnEnded, withTurnStarted } from "../turn-order.ts";
import { whyNotNow } from "./allowance.ts";
import { manifestationIn, teamIn, withBattle, withManifestation, withTeam, withTurn } from "./battle.ts";
import type { Command, CommandHandler } from "./commands.ts";
import { levelOf } from "./conditions.ts";
import { joinFight } from "./fight.ts";
import { suffer } from "./life.ts";
import { poolDice } from "./pool-dice.ts";
import { lacksPool, newPool } from "./pool.ts";
import { withFallReactions } from "./reactions.ts";
import type { Battle, BattlePlayed, Manifestation } from "./state.ts";
import { nextTurn, totalLp } from "./victory.ts";

function hasCondition({ conditions }: Manifestation): boolean {
  for (const id in conditions) if (conditions[id] !== 0) return true;
  return false;
}

/** Conditions cost their LP, and then each loses a level. */
function tickConditions(battle: Battle, { id: who }: Manifestation): BattlePlayed {
  const { state, events } = suffer(battle, who, battle.rules.conditionsWith.lpAtTurnEnd);
  const conditions = { ...manifestationIn(state, who).conditions };
  for (const id in conditions) conditions[id] = Math.max(0, levelOf(conditions, id) - 1);
  return { state: withManifestation(state, who, { conditions }), events };
}

function endTurn(battle: Battle, team: string): BattlePlayed {
  const closed = withBattle(battle, { fight: withTurnEnded(battle.fight, team), use: null });
  let played: BattlePlayed = withoutEvents(withTurn(closed, team, { key: null, pool: [] }));
  if (teamIn(battle, team).turn.resumed) return played;
  for (const one of battle.manifestations)
    if (one.team === team && hasCondition(one)) played = andThen(played, (next) => tickConditions(next, one));
  return withFallReactions(played, null);
}

/** What must come before a turn can start: joining the fight, or ending the team's last turn. */
function prepareTurn(battle: Battle, id: string): BattlePlayed {
  const { fight, turn } = teamIn(battle, id);
  if (fight.key !== battle.fight?.key) return withoutEvents(joinFight(battle, id));
  return turn.key === null ? withoutEvents(battle) : endTurn(battle, id);
}

/** Gives a team its Moves, actions and pool, and lets its Manifestations react again. */
export const START_TURN: CommandHandler<"startTurn"> = {
  objections: (battle, { team, round }) => {
    const next = nextTurn(battle);
    return next?.who === team && next.round === round ? [] : ["notYourTurn"];
  },
  dice: (battle, { team }) => poolDice(prepareTurn(battle, team).state, team),
  play: (before, { team, round, faces }) => {
    const { fight } = before;
    if (!fight || !Number.isInteger(round) || round < 1) throw new Refusal("noFight");
    const { state: battle, events } = prepareTurn(before, team);
    const pool = newPool(battle, team, faces);
    const key = turnKey(fight.key, round);
    const poolRolled = pool.length > 0;
    const { moves, actions } = battle.rules;
    const started = withTeam(battle, team, {
      fight: { key: fight.key, round, stats: teamIn(battle, team).fight.stats },
      turn: { key, moves, actions, pool, poolRolled, acted: [], movesFrom: [], resumed: false },
    });
    const underWay = withTurnStarted(fight, { who: team, round }, () => totalLp(battle));
    let state = withBattle(started, { fight: underWay, use: null });
    for (const one of battle.manifestations)
      if (one.reacted && one.team === team) state = withManifestation(state, one.id, { reacted: false });
    return { state, events };
  },
};

/** Ticks the team's conditions, and discards what is left of its pool. */
export const END_TURN: CommandHandler<"endTurn"> = {
  objections: (battle, { team }) => listObjections(whyNotNow(battle, team)),
  play: (battle, { team }) => {
    if (teamIn(battle, team).turn.key === null) throw new Refusal("noTurn");
    return endTurn(battle, team);
  },
};

/** Opens a team's last turn again, with the Moves and actions that it had left. */
export const RESUME_TURN: CommandHandler<"resumeTurn"> = {
  objections: gmDecides,
  play: (battle, { team }) => {
    const { key, round } = teamIn(battle, team).fight;
    if (key === null || round === 0) throw new Refusal("noTurn");
    return withoutEvents(withTurn(battle, team, { key: turnKey(key, round), resumed: true }));
  },
};

/**
 * A tracker can jump forwards and back. This is the next command that brings a team's turn into step with the fight's
 * round and `current`, or null if it is in step. Playing each in turn repeats nothing that a team has already had.
 */
export function commandToCatchUp(battle: Battle, id: string): Command | null {
  const { fight } = battle;
  const team = teamIn(battle, id);
  if (fight && fight.round > 0 && fight.order.includes(id)) {
    const { key, round } = team.fight;
    if (key !== fight.key) return { kind: "joinFight", team: id };
    const isCurrent = fight.current === id;
    const isBehind = fight.current !== null && fight.order.indexOf(id) < fight.order.indexOf(fight.current);
    const hasPassed = fight.round > round || (fight.round === round && isBehind);
    // Starting a turn ends the team's last one, and unlike endTurn leaves it the current team.
    if (isCurrent && fight.round > round) return { kind: "startTurn", team: id, round: fight.round, faces: [] };
    if (team.turn.key !== null && hasPassed) return { kind: "endTurn", team: id };
    if (isCurrent && team.turn.key === null) return { kind: "resumeTurn", team: id };
  }
  return lacksPool(battle, team) ? { kind: "rollPool", team: id, faces: [] } : null;
}
