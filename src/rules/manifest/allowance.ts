// What a turn allows: its Moves, its actions and its dice. Outside a turn nothing is counted.
import { type Reason, Refusal } from "../refusal.ts";
import { isWaiting } from "../turn-order.ts";
import { canBeHit } from "./aim.ts";
import { withTurn } from "./battle.ts";
import type { Battle, Manifestation, Team, Use } from "./state.ts";

const NO_TARGETS: readonly string[] = [];

/** The targets that a use has still to be resolved on. Only a burst reaches more than one. */
export function pendingTargets(use: Use | null): readonly string[] {
  if (!use || (!use.burst && use.resolved.length > 0)) return NO_TARGETS;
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

function whyAgentActionSpent({ rules }: Battle, { turn }: Team): Reason | null {
  if (turn.key === null) return null;
  if (rules.pool) return turn.pool.some(({ holder }) => holder === null) ? null : "noSpareDie";
  return turn.actions > 0 ? null : "noActions";
}

/** Why the Agent may not take an action of its own just now, if so. */
export function whyNoAgentAction(battle: Battle, team: Team): Reason | null {
  return whyNotNow(battle, team.id) ?? whyAgentActionSpent(battle, team);
}

/** Takes an action from the turn, or with a pool discards the last uninvested die. */
export function payAgentAction(battle: Battle, team: Team): Battle {
  const { id, turn, wild } = team;
  if (wild) throw new Refusal("wild");
  if (turn.key === null || whyAgentActionSpent(battle, team)) return battle;
  if (!battle.rules.pool) return withTurn(battle, id, { actions: turn.actions - 1 });
  const spare = turn.pool.findLastIndex(({ holder }) => holder === null);
  return withTurn(battle, id, { pool: turn.pool.toSpliced(spare, 1) });
}
