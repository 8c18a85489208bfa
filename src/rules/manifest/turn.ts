// Starting and ending a team's turn.
import { andThen, gmDecides, listObjections, withoutEvents } from "../engine.ts";
import { Refusal } from "../refusal.ts";
import { turnKey, withTurnEnded, withTurnStarted } from "../turn-order.ts";
import { whyNotNow } from "./allowance.ts";
import { isOnField, teamIn, withBattle, withManifestation, withTeam, withTurn } from "./battle.ts";
import type { Command, CommandHandler } from "./commands.ts";
import { loseLp } from "./effects.ts";
import { joinFight } from "./fight.ts";
import { lacksPool, newPool, poolDice } from "./pool.ts";
import { ACTIONS, type Battle, type BattlePlayed, type Manifestation, MOVES } from "./state.ts";
import { nextTurn, totalLp } from "./victory.ts";

function hasCondition({ conditions: { seething, frozen, giddy, hollow } }: Manifestation): boolean {
  return seething + frozen + giddy + hollow > 0;
}

const worn = (level: number): number => Math.max(0, level - 1);

/** Seething costs an LP, and every condition loses a level. */
function tickConditions(battle: Battle, manifestation: Manifestation): BattlePlayed {
  const { seething, frozen, giddy, hollow } = manifestation.conditions;
  const conditions = { seething: worn(seething), frozen: worn(frozen), giddy: worn(giddy), hollow: worn(hollow) };
  const eased = withManifestation(battle, manifestation.id, { conditions });
  const seethes = seething > 0 && isOnField(manifestation);
  return seethes ? loseLp(eased, manifestation, 1, "seethe") : withoutEvents(eased);
}

function endTurn(battle: Battle, team: string): BattlePlayed {
  const closed = withBattle(battle, { fight: withTurnEnded(battle.fight, team), use: null });
  let played: BattlePlayed = withoutEvents(withTurn(closed, team, { key: null, pool: [] }));
  if (teamIn(battle, team).turn.resumed) return played;
  for (const one of battle.manifestations)
    if (one.team === team && hasCondition(one)) played = andThen(played, (next) => tickConditions(next, one));
  return played;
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
    const started = withTeam(battle, team, {
      fight: { key: fight.key, round, stats: teamIn(battle, team).fight.stats },
      turn: { key, moves: MOVES, actions: ACTIONS, pool, poolRolled, acted: [], movesFrom: [], resumed: false },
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
