// Reads a battle, and makes copies of it with one thing changed.
import { Refusal } from "../refusal.ts";
import { type Ability, passiveBonus } from "./ability.ts";
import {
  type Board,
  crossesWall,
  distanceFrom,
  isOpenGround,
  offset,
  type Placed,
  type Space,
  spacesOf,
  STEPS,
  straddlesWall,
} from "./board.ts";
import { totalOf } from "./conditions.ts";
import { EMOTIONS, lower, spendable, statOf, type Stats } from "./emotions.ts";
import type { Roller } from "./power-roll.ts";
import type { Rules } from "./rulesets.ts";
import type { Battle, Manifestation, Team, Turn } from "./state.ts";

export type LpFormula = Pick<Rules, "lpPerBondTier" | "lpPerBond" | "lpPerTier" | "lpBase">;

export function maxLp(formula: LpFormula, { bond, tier }: Pick<Manifestation, "bond" | "tier">): number {
  return formula.lpPerBondTier * bond * tier + formula.lpPerBond * bond + formula.lpPerTier * tier + formula.lpBase;
}

export function hasFallen({ lp }: Pick<Manifestation, "lp">): boolean {
  return lp.value <= 0;
}

export function isOnField(manifestation: Pick<Manifestation, "lp" | "benched">): boolean {
  return !manifestation.benched && !hasFallen(manifestation);
}

type Payer = Pick<Team, "wild" | "stats">;
type Member = Pick<Manifestation, "lp" | "emotion" | "captured">;

/** Whether a fallen Manifestation can be brought back. The stat for its Type must have the points to pay with. */
export function canRemanifest(rules: Rules, { wild, stats }: Payer, one: Member): boolean {
  return (
    rules.remanifesting && !wild && !one.captured && spendable(stats, one.emotion, rules) >= rules.remanifestPoints
  );
}

/** Whether it has fallen, and its team cannot bring it back. */
export function isOutOfFight(rules: Rules, team: Payer, one: Member): boolean {
  return hasFallen(one) && !canRemanifest(rules, team, one);
}

function assertFound<Found>(found: Found | undefined): Found {
  if (!found) throw new Refusal("notInBattle");
  return found;
}

export function teamIn({ teams }: Battle, id: string): Team {
  return assertFound(teams.find((team) => team.id === id));
}

export function manifestationIn({ manifestations }: Battle, id: string): Manifestation {
  return assertFound(manifestations.find((one) => one.id === id));
}

/** A unit is whatever has a token: a Manifestation, or a team's Agent. */
export function unitIn(battle: Battle, id: string): Team | Manifestation {
  return battle.manifestations.find((one) => one.id === id) ?? teamIn(battle, id);
}

export function teamOf(battle: Battle, unit: Team | Manifestation): Team {
  return "team" in unit ? teamIn(battle, unit.team) : unit;
}

/** Whether two Manifestations are on one side, on one team or not. */
export function areAllies(battle: Battle, one: Manifestation, other: Manifestation): boolean {
  return teamIn(battle, one.team).side === teamIn(battle, other.team).side;
}

export function membersOf(battle: Battle, team: string): Manifestation[] {
  return battle.manifestations.filter((manifestation) => manifestation.team === team);
}

export function rollerOf(battle: Battle, { team, emotion, bond, tier }: Manifestation): Roller {
  return { bond, tier, stat: statOf(teamIn(battle, team).stats, emotion) };
}

// The functions from here to `withManifestation` spell out each field. They are the lab's hottest code, where a spread
// takes several times as long.

export function withBattle(old: Battle, next: Partial<Omit<Battle, "rules" | "board">>): Battle {
  const { fight = old.fight, teams = old.teams, manifestations = old.manifestations, use = old.use } = next;
  return { rules: old.rules, board: old.board, fight, teams, manifestations, use };
}

function teamIndex({ teams }: Battle, id: string): number {
  return teams.findIndex((team) => team.id === id);
}

function withTeamAt(battle: Battle, index: number, team: Team): Battle {
  const { rules, board, fight, manifestations, use } = battle;
  const teams = battle.teams.slice();
  teams[index] = team;
  return { rules, board, fight, teams, manifestations, use };
}

function copyTeam(old: Team, stats: Stats, turn: Turn, fight = old.fight, items = old.items, space = old.space): Team {
  const { id, side, wild, extraSpaces } = old;
  return { id, side, wild, stats, turn, fight, items, space, extraSpaces };
}

export function withTeam(
  battle: Battle,
  id: string,
  next: Partial<Pick<Team, "stats" | "turn" | "fight" | "items" | "space">>,
): Battle {
  const index = teamIndex(battle, id);
  const old = assertFound(battle.teams[index]);
  const { stats = old.stats, turn = old.turn, fight, items, space } = next;
  return withTeamAt(battle, index, copyTeam(old, stats, turn, fight, items, space));
}

export function withTurn(battle: Battle, id: string, next: Partial<Turn>): Battle {
  const index = teamIndex(battle, id);
  const team = assertFound(battle.teams[index]);
  const old = team.turn;
  const { key = old.key, moves = old.moves, actions = old.actions, resumed = old.resumed } = next;
  const { pool = old.pool, poolRolled = old.poolRolled, acted = old.acted, movesFrom = old.movesFrom } = next;
  const turn = { key, moves, actions, pool, poolRolled, acted, movesFrom, resumed };
  return withTeamAt(battle, index, copyTeam(team, team.stats, turn));
}

export function withManifestation(
  battle: Battle,
  id: string,
  next: Partial<Pick<Manifestation, "lp" | "shield" | "conditions" | "benched" | "captured" | "reacted" | "space">>,
): Battle {
  const manifestations = battle.manifestations.slice();
  const index = manifestations.findIndex((one) => one.id === id);
  const old = assertFound(manifestations[index]);
  const { team, emotion, tier, bond, weight, abilities, extraSpaces } = old;
  const { lp = old.lp, shield = old.shield, conditions = old.conditions, space = old.space } = next;
  const { benched = old.benched, captured = old.captured, reacted = old.reacted } = next;
  manifestations[index] = {
    id,
    team,
    emotion,
    tier,
    bond,
    weight,
    lp,
    shield,
    conditions,
    benched,
    captured,
    reacted,
    abilities,
    space,
    extraSpaces,
  };
  const { rules, board, fight, teams, use } = battle;
  return { rules, board, fight, teams, manifestations, use };
}

export function withCondition(battle: Battle, one: Manifestation, condition: string, level: number): Battle {
  const conditions = { ...one.conditions };
  conditions[condition] = level;
  return withManifestation(battle, one.id, { conditions });
}

export function withSpace(battle: Battle, unit: Team | Manifestation, space: Space | null): Battle {
  return "team" in unit ? withManifestation(battle, unit.id, { space }) : withTeam(battle, unit.id, { space });
}

/** Changes an Agent's stats, and notes what each returns to when the fight ends. A wild team's never change. */
export function withStats(battle: Battle, id: string, change: (stats: Stats) => Stats): Battle {
  const index = teamIndex(battle, id);
  const team = assertFound(battle.teams[index]);
  const { wild, stats: old, fight } = team;
  if (wild) return battle;
  const stats = change(old);
  const { anger, fear, delight, grief } = fight.stats;
  if (anger !== null && fear !== null && delight !== null && grief !== null)
    return withTeamAt(battle, index, copyTeam(team, stats, team.turn));
  const unnoted = EMOTIONS.filter((emotion) => stats[emotion] !== old[emotion] && fight.stats[emotion] === null);
  if (unnoted.length === 0) return withTeam(battle, id, { stats });
  const noted = Object.fromEntries(unnoted.map((emotion) => [emotion, old[emotion]]));
  return withTeam(battle, id, { stats, fight: { ...fight, stats: { ...fight.stats, ...noted } } });
}

/** Takes points of a Manifestation's Type, as some variants do. That sets off no linked change. */
export function forfeitStat(battle: Battle, { team, emotion }: Manifestation, points: number): Battle {
  const unlinked = { range: battle.rules.range, linked: false };
  return withStats(battle, team, (stats) => lower(stats, emotion, unlinked, points));
}

function covers(placed: Placed, to: Space): boolean {
  const { space } = placed;
  if (space === null) return false;
  return placed.extraSpaces.length === 0
    ? space.x === to.x && space.y === to.y
    : distanceFrom("square", placed, to) === 0;
}

/** Whether anyone but `mover` stands on a space. */
function isOccupied({ teams, manifestations }: Battle, mover: string, space: Space): boolean {
  for (const team of teams) if (covers(team, space) && team.id !== mover) return true;
  for (const one of manifestations) if (covers(one, space) && isOnField(one) && one.id !== mover) return true;
  return false;
}

function isStepShut(battle: Battle, board: Board, mover: string, from: Space, to: Space): boolean {
  return !isOpenGround(board, to) || crossesWall(board, from, to) || isOccupied(battle, mover, to);
}

/** Whether the map's edge, a wall or someone else stops a unit from stepping from one space to the next. */
export function isBlocked(battle: Battle, { id, extraSpaces }: Team | Manifestation, from: Space, to: Space): boolean {
  const { board } = battle;
  if (!board) return false;
  if (isStepShut(battle, board, id, from, to)) return true;
  if (extraSpaces.length === 0) return false;
  return (
    extraSpaces.some((extra) => isStepShut(battle, board, id, offset(from, extra), offset(to, extra))) ||
    straddlesWall(board, { space: to, extraSpaces })
  );
}

/** Whether a unit would fit on a space: on open ground, on nobody else, and across no wall. */
export function canStandOn(battle: Battle, unit: Team | Manifestation, space: Space): boolean {
  return !isBlocked(battle, unit, space, space);
}

/**
 * Where a Manifestation that is off the field can appear: its own space, or if that has been taken the nearest free one
 * that no wall cuts off. Null if there is none, or it is not on a map.
 */
export function spaceToAppearOn(battle: Battle, { id, space: own, extraSpaces }: Manifestation): Space | null {
  const { board } = battle;
  if (!board || !own) return null;
  // A Map's loop also visits the entries that are added during it, which makes this a breadth-first search.
  const reached = new Map([[`${own.x},${own.y}`, own]]);
  for (const space of reached.values()) {
    const placed = { space, extraSpaces };
    const isFree = spacesOf(placed).every((one) => isOpenGround(board, one) && !isOccupied(battle, id, one));
    if (isFree && (space === own || !straddlesWall(board, placed))) return space;
    for (const step of STEPS[board.grid]) {
      const next = offset(space, step);
      if (isOpenGround(board, next) && !crossesWall(board, space, next)) reached.set(`${next.x},${next.y}`, next);
    }
  }
  return null;
}

/** With its user's passives and conditions. A condition never shortens a range to less than 1. */
export function rangeOf(rules: Rules, user: Pick<Manifestation, "abilities" | "conditions">, ability: Ability): number {
  const own = Math.max(0, ability.range + passiveBonus(user.abilities, "range"));
  return Math.max(Math.min(1, own), own + totalOf(rules.conditionsWith.range, user.conditions));
}
