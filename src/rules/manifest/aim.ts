// Range, and whom a burst or a line catches.
import { Refusal } from "../refusal.ts";
import { type Ability, isArea, payloadOf } from "./ability.ts";
import { isOnField, manifestationIn, rangeOf } from "./battle.ts";
import {
  distanceFrom,
  gapBetween,
  type Grid,
  isSpace,
  nearestSpaces,
  offset,
  type Placed,
  type Space,
  straightLine,
} from "./board.ts";
import type { Aim } from "./commands.ts";
import { needsTarget } from "./effects.ts";
import { drawIntoFight } from "./fight.ts";
import type { Rules } from "./rulesets.ts";
import type { Battle, Manifestation } from "./state.ts";

/** How far an ability goes, and its shape: a burst, or else a line, or else so many targets. */
export type Reach = Pick<Ability, "range" | "burst" | "line" | "targets">;

export function reachOf(rules: Rules, user: Pick<Manifestation, "abilities" | "conditions">, ability: Ability): Reach {
  const { burst, line, targets } = ability;
  return { range: rangeOf(rules, user, ability), burst, line: line && burst === 0, targets };
}

/** Whether a burst catches a Manifestation. It catches allies too, and spares its user. */
export function isCaught(grid: Grid, one: Manifestation, user: string, centre: Space, radius: number): boolean {
  return distanceFrom(grid, one, centre) <= radius && isOnField(one) && one.id !== user;
}

/** The spaces of a line, which runs from its user through a space and on to the end of its range. */
export function lineThrough(grid: Grid, user: Placed, through: Space, range: number): Space[] {
  const [from = through] = nearestSpaces(grid, user, { space: through, extraSpaces: [] }) ?? [];
  return straightLine(grid, from, through, range).map((step) => offset(from, step));
}

/** Tests whom a burst or a line catches, when it is aimed at a space. */
export function catcher(
  grid: Grid,
  user: Manifestation,
  { range, burst }: Pick<Reach, "range" | "burst">,
  centre: Space,
): (one: Manifestation) => boolean {
  if (burst > 0) return (one) => isCaught(grid, one, user.id, centre, burst);
  const line = lineThrough(grid, user, centre, range);
  return (one) => line.some((space) => isCaught(grid, one, user.id, space, 0));
}

/** Whether a Manifestation is on the field, or would be once its team had joined the fight. */
export function canBeHit(battle: Battle, one: Manifestation): boolean {
  const joined = battle.rules.manifesting ? drawIntoFight(battle, one.team) : battle;
  return isOnField(joined === battle ? one : manifestationIn(joined, one.id));
}

export function assertCanBeHit(battle: Battle, id: string): void {
  if (!canBeHit(battle, manifestationIn(battle, id))) throw new Refusal("targetOffTheField");
}

/** The centre of an area that was given none: its first target that is on the map, or with no range its user. */
function usualCentre(grid: Grid, user: Manifestation, range: number, targets: readonly Manifestation[]): Space | null {
  const target = targets.find(({ space }) => space !== null);
  const [own = user.space, theirs = null] = (target && nearestSpaces(grid, user, target)) ?? [];
  return range > 0 ? theirs : own;
}

export interface ResolvedAim extends Aim {
  readonly inRange: boolean;
}

/** Whom an aim comes to, and whether it is in range. */
export function resolveAim(battle: Battle, user: Manifestation, reach: Reach, aim: Aim): ResolvedAim {
  const { range } = reach;
  const grid = user.space && battle.board?.grid;
  const named = aim.targets.map((id) => manifestationIn(battle, id));
  const centre = grid && isArea(reach) ? (aim.centre ?? usualCentre(grid, user, range, named)) : null;
  if (grid && centre) {
    if (!isSpace(centre)) throw new Refusal("notOnMap");
    const gap = distanceFrom(grid, user, centre);
    // A line that a GM lets go beyond its range gets as far as it was aimed.
    const catches = catcher(grid, user, { range: Math.max(range, gap), burst: reach.burst }, centre);
    const caught = battle.manifestations.filter((one) => catches(one) && canBeHit(battle, one));
    return { centre, targets: caught.map(({ id }) => id), inRange: gap <= range };
  }
  const distinct = aim.targets.length > 1 ? [...new Set(aim.targets)] : aim.targets;
  return {
    centre: null,
    targets: isArea(reach) ? distinct.filter((id) => id !== user.id) : distinct,
    inRange: named.every((one) => gapBetween(battle, user, one) <= range),
  };
}

/** Whether an ability is aimed at its own user when it is given no target, as it has nothing for one. */
export function aimsAtUser({ ruleset }: Rules, ability: Ability): boolean {
  return !isArea(ability) && !needsTarget(payloadOf(ability, ruleset));
}

/** The `resolveAim` of one of a Manifestation's abilities. */
export function aimOf(battle: Battle, user: Manifestation, ability: Ability, aim: Aim): ResolvedAim {
  if (aim.targets.length === 0 && aimsAtUser(battle.rules, ability))
    return { centre: null, targets: [user.id], inRange: true };
  return resolveAim(battle, user, reachOf(battle.rules, user, ability), aim);
}
