// What a turn allows: its Moves, its actions and its dice. Outside a turn nothing is counted.
import { count, sum } from "../numbers.ts";
import { type Reason, Refusal } from "../refusal.ts";
import { isWaiting } from "../turn-order.ts";
import { canBeHit } from "./aim.ts";
import { withTurn } from "./battle.ts";
import { fightKeyOf } from "./fight.ts";
import { poolDice } from "./pool-dice.ts";
import type { Battle, Manifestation, Team, Use, UseBase } from "./state.ts";

const NO_TARGETS: readonly string[] = [];

/** An id that differs from that of every use which this turn has paid for, or has had free Moves from. */
export function newUseId({ turn }: Team): string {
  return `${turn.movesFrom.length}-${turn.actions}-${turn.acted.length}-${turn.pool.length}`;
}

/** What every use by an Agent itself starts with. */
export function newUse(battle: Battle, team: Team, target: string): UseBase {
  const when = { fight: fightKeyOf(battle, team), turn: team.turn.key };
  return { id: newUseId(team), user: team.id, ...when, limit: 1, targets: [target], resolved: [] };
}

/** Whether a use has been resolved on as many targets as it may have. */
export function isAtLimit({ limit, resolved }: Use): boolean {
  return limit !== null && resolved.length >= limit;
}

/** The targets that a use has still to be resolved on. */
export function pendingTargets(use: Use | null): readonly string[] {
  if (!use || isAtLimit(use)) return NO_TARGETS;
  return use.resolved.length === 0 ? use.targets : use.targets.filter((id) => !use.resolved.includes(id));
}

function canReach(battle: Battle, id: string): boolean {
  const target = battle.manifestations.find((one) => one.id === id);
  return (target !== undefined && canBeHit(battle, target)) || battle.teams.some((team) => team.id === id);
}

/** The pending targets that the battle's use can still reach: those on the field, and an item's own team. */
export function reachableTargets(battle: Battle): readonly string[] {
  return pendingTargets(battle.use).filter((id) => canReach(battle, id));
}

/** The first of the `reachableTargets`, if there is one. */
export function nextTarget(battle: Battle): string | undefined {
  return pendingTargets(battle.use).find((id) => canReach(battle, id));
}

/** Why a team may do nothing at all just now, if so. */
export function whyNotNow(battle: Battle, team: string): Reason | null {
  if (isWaiting(battle.fight, team)) return "notYourTurn";
  return nextTarget(battle) === undefined ? null : "resolveFirst";
}

export function whyNoMoves(battle: Battle, { id, turn }: Team, moves: number): Reason | null {
  return whyNotNow(battle, id) ?? (turn.key !== null && moves > turn.moves ? "noMoves" : null);
}

export function payMoves(battle: Battle, { id, turn }: Team, moves: number): Battle {
  return turn.key === null ? battle : withTurn(battle, id, { moves: Math.max(0, turn.moves - moves) });
}

/** Why a turn under way has no action left for this Manifestation, if so. */
export function whyActionSpent({ rules }: Battle, { turn }: Team, user: Manifestation): Reason | null {
  if (turn.key === null) return null;
  if (!rules.pool) return turn.actions > 0 ? null : "noActions";
  if (turn.acted.includes(user.id)) return "acted";
  return turn.pool.some(({ holder }) => holder === user.id) ? null : "noDice";
}

/** Why this Manifestation may not take an action just now, if so. */
export function whyNoAction(battle: Battle, team: Team, user: Manifestation): Reason | null {
  return whyNotNow(battle, team.id) ?? whyActionSpent(battle, team, user);
}

/** Takes an action from the turn. With none left it takes nothing, since the objection has been overruled. */
export function payAction(battle: Battle, team: Team, user: Manifestation): Battle {
  const { id, turn } = team;
  if (turn.key === null || whyActionSpent(battle, team, user)) return battle;
  return withTurn(battle, id, battle.rules.pool ? { acted: [...turn.acted, user.id] } : { actions: turn.actions - 1 });
}

/** The actions that something takes. What would take more than a whole turn has takes all of that turn's. */
function actionsFor(battle: Battle, { id }: Team, cost: number): number {
  if (cost === 1) return cost;
  const { pool, actions } = battle.rules;
  return Math.min(cost, pool ? sum(poolDice(battle, id).map(({ number }) => number)) : actions);
}

function whyAgentActionSpent(battle: Battle, team: Team, cost: number): Reason | null {
  const { turn } = team;
  if (turn.key === null) return null;
  const due = actionsFor(battle, team, cost);
  const left = battle.rules.pool ? count(turn.pool, ({ holder }) => holder === null) : turn.actions;
  if (left >= due) return null;
  if (left > 0) return "tooFewActions";
  return battle.rules.pool ? "noSpareDie" : "noActions";
}

/** Why the Agent may not do something that costs so many actions just now, if so. */
export function whyNoAgentAction(battle: Battle, team: Team, cost = 1): Reason | null {
  return whyNotNow(battle, team.id) ?? whyAgentActionSpent(battle, team, cost);
}

/** Takes actions from the turn, or with a pool discards the last uninvested dice. With too few, it takes what there is. */
export function payAgentAction(battle: Battle, team: Team, cost = 1): Battle {
  const { id, turn, wild } = team;
  if (wild) throw new Refusal("wild");
  if (turn.key === null) return battle;
  const due = actionsFor(battle, team, cost);
  if (!battle.rules.pool) return withTurn(battle, id, { actions: Math.max(0, turn.actions - due) });
  const discarded = turn.pool.flatMap(({ holder }, index) => (holder === null ? [index] : [])).slice(-due);
  return withTurn(battle, id, { pool: turn.pool.filter((_, index) => !discarded.includes(index)) });
}
