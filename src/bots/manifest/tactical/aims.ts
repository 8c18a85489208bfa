// Where an ability could be aimed, and whom it would then land on.
import { catcher } from "../../../rules/manifest/aim.ts";
import { gapBetween, isOpenGround, type Placed, type Space, spacesWithin } from "../../../rules/manifest/board.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import type { Fighter } from "./fighter.ts";
import type { Option } from "./option.ts";
import { keyOf } from "./terrain.ts";

export interface Aim {
  /** The one that the ability is meant for. */
  readonly target: Fighter;
  readonly caught: readonly Fighter[];
  /** Null but for a burst on a map. */
  readonly centre: Space | null;
  /** What the user must have in range. */
  readonly goal: Placed;
  /** The walk that this takes, if nothing is in the way. */
  readonly steps: number;
}

function stepsInto(battle: Battle, { unit }: Fighter, goal: Placed, range: number): number {
  return Math.max(0, gapBetween(battle, unit, goal) - range);
}

/** Whom a burst on each space would catch, for the spaces on which it would catch anyone. */
function burstCatches(
  { board }: Battle,
  radius: number,
  fighters: readonly Fighter[],
): { centre: Space; caught: Fighter[] }[] {
  if (!board) return [];
  const found = new Map<number, { centre: Space; caught: Fighter[] }>();
  for (const fighter of fighters) {
    for (const centre of spacesWithin(board.grid, fighter.unit, radius)) {
      const known = found.get(keyOf(centre));
      if (known) known.caught.push(fighter);
      else if (isOpenGround(board, centre)) found.set(keyOf(centre), { centre, caught: [fighter] });
    }
  }
  return [...found.values()];
}

/** Whom a line through a target would catch. From another space, only the target is counted on. */
function onLineTo(
  { board }: Battle,
  user: Fighter,
  range: number,
  target: Fighter,
  all: readonly Fighter[],
): Fighter[] {
  const { space } = target.unit;
  const catches = board && user.unit.space && space && catcher(board.grid, user.unit, { range, burst: 0 }, space);
  return catches && catches(target.unit) ? all.filter(({ unit }) => catches(unit)) : [target];
}

/** The target, and as many more as an ability may have that would be in range after so many steps, weakest first. */
export function withFurtherTargets(
  battle: Battle,
  user: Fighter,
  option: Option,
  { target, steps }: Pick<Aim, "target" | "steps">,
  all: readonly Fighter[],
): Fighter[] {
  const isMeant = (one: Fighter): boolean => (one.profile.side === user.profile.side) === option.helpsAllies;
  const further = all
    .filter((one) => one !== target && isMeant(one) && (one.profile !== user.profile || !option.payload.attack))
    .filter((one) => stepsInto(battle, user, one.unit, option.rangeFor(user.unit)) <= steps)
    .sort((one, other) => one.unit.lp.value - other.unit.lp.value);
  return [target, ...further.slice(0, option.targets - 1)];
}

/** The aims that `moves` could bring in range. Of bursts that catch the same ones, only the nearest is listed. */
export function aimsOf(
  battle: Battle,
  user: Fighter,
  option: Option,
  targets: readonly Fighter[],
  moves: number,
): Aim[] {
  const { burst, isLine, helpsAllies, payload } = option;
  const range = option.rangeFor(user.unit);
  if (option.isForUser) return [{ target: user, caught: [user], centre: null, goal: user.unit, steps: 0 }];
  const isMeant = (one: Fighter): boolean => (one.profile.side === user.profile.side) === helpsAllies;
  const others = burst > 0 || isLine || payload.attack ? targets.filter((one) => one !== user) : targets;
  const hasCentre = burst > 0 && battle.board !== null && user.unit.space !== null;
  const named = others
    .filter((one) => isMeant(one) && (!hasCentre || (!one.unit.space && range > 0)) && (!isLine || range > 0))
    .map((target) => ({ target, steps: stepsInto(battle, user, target.unit, range) }))
    .filter(({ steps }) => steps <= moves)
    .map(({ target, steps }) => {
      let caught = isLine ? onLineTo(battle, user, range, target, others) : [target];
      if (option.targets > 1) caught = withFurtherTargets(battle, user, option, { target, steps }, others);
      return { target, caught, centre: null, goal: target.unit, steps };
    });
  if (!hasCentre) return named;

  const near = others.filter(({ unit }) => stepsInto(battle, user, unit, range + burst) <= moves);
  const bursts = new Map<string, Aim>();
  for (const { centre, caught } of burstCatches(battle, burst, near)) {
    const target = caught.find(isMeant);
    const goal = { space: centre, extraSpaces: [] };
    const steps = stepsInto(battle, user, goal, range);
    if (!target || steps > moves) continue;
    const key = caught.map((one) => near.indexOf(one)).join();
    if (steps < (bursts.get(key)?.steps ?? Infinity)) bursts.set(key, { target, caught, centre, goal, steps });
  }
  return [...named, ...bursts.values()];
}
