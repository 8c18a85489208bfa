// Range, and whom a burst catches.
import { Refusal } from "../refusal.ts";
import { type Ability, passiveBonus } from "./ability.ts";
import { isOnField, manifestationIn } from "./battle.ts";
import { distanceBetween, distanceFrom, type Grid, isSpace, nearestSpaces, type Space } from "./board.ts";
import type { Aim } from "./commands.ts";
import { drawIntoFight } from "./fight.ts";
import type { Battle, Manifestation } from "./state.ts";

/** How far an ability goes, with its user's passives, and its burst's radius. */
export type Reach = Pick<Ability, "range" | "burst">;

export function reachOf({ abilities }: Pick<Manifestation, "abilities">, { range, burst }: Ability): Reach {
  return { range: Math.max(0, range + passiveBonus(abilities, "range")), burst };
}

/** Whether a burst catches a Manifestation. It catches allies too, and spares its user. */
export function isCaught(grid: Grid, one: Manifestation, user: string, centre: Space, radius: number): boolean {
  return distanceFrom(grid, one, centre) <= radius && isOnField(one) && one.id !== user;
}

/** Whether a Manifestation is on the field, or would be once its team had joined the fight. */
export function canBeHit(battle: Battle, one: Manifestation): boolean {
  const joined = battle.rules.manifesting ? drawIntoFight(battle, one.team) : battle;
  return isOnField(joined === battle ? one : manifestationIn(joined, one.id));
}

/** The centre of a burst that was given none: its first target that is on the map, or with no range its user. */
function usualCentre(grid: Grid, user: Manifestation, range: number, targets: readonly Manifestation[]): Space | null {
  const target = targets.find(({ space }) => space !== null);
  const [own = user.space, theirs = null] = (target && nearestSpaces(grid, user, target)) ?? [];
  return range > 0 ? theirs : own;
}

/** Whom an aim comes to, and whether it is in range. Whatever is not on a map is always in range. */
export function resolveAim(
  battle: Battle,
  user: Manifestation,
  { range, burst }: Reach,
  aim: Aim,
): Aim & { readonly inRange: boolean } {
  const grid = user.space && battle.board?.grid;
  const named = aim.targets.map((id) => manifestationIn(battle, id));
  const centre = grid && burst > 0 ? (aim.centre ?? usualCentre(grid, user, range, named)) : null;
  if (grid && centre) {
    if (!isSpace(centre)) throw new Refusal("notOnMap");
    const caught = battle.manifestations.filter(
      (one) => isCaught(grid, one, user.id, centre, burst) && canBeHit(battle, one),
    );
    return { centre, targets: caught.map(({ id }) => id), inRange: distanceFrom(grid, user, centre) <= range };
  }
  return {
    centre: null,
    targets: burst > 0 ? [...new Set(aim.targets)].filter((id) => id !== user.id) : aim.targets,
    inRange: !grid || named.every((one) => !one.space || distanceBetween(grid, user, one) <= range),
  };
}
