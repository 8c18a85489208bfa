// Where the sensible bot aims an ability, and what that is worth.
import { catcher, isCaught } from "../../../rules/manifest/aim.ts";
import {
  distanceFrom,
  gapBetween,
  isOpenGround,
  nearestSpaces,
  offset,
  type Placed,
  type Space,
  STEPS,
} from "../../../rules/manifest/board.ts";
import type { Aim } from "../../../rules/manifest/commands.ts";
import { weakestTeammate } from "../../../rules/manifest/effects.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { sum } from "../../../rules/numbers.ts";
import type { Fighter } from "./battle-view.ts";
import type { AbilityOption, Forecast } from "./forecasts.ts";
import type { Situation } from "./situation.ts";

/** An ability that could be rolled now, whoever its target is. */
export interface Candidate {
  readonly user: Fighter;
  readonly option: AbilityOption;
  readonly forecast: Forecast;
}

/** The space of `one` that is nearest to `other`. Null unless both are on the map. */
function spaceFacing({ board }: Battle, one: Placed, other: Placed): Space | null {
  if (!board || !other.space) return null;
  return one.extraSpaces.length === 0 ? one.space : (nearestSpaces(board.grid, one, other)?.[0] ?? null);
}

/** A line that is aimed beyond its range is taken to be walked into range, and to end at its target. */
function worthOfArea({ battle, targets }: Situation, { user, option, forecast }: Candidate, centre: Space): number {
  const grid = battle.board?.grid ?? "square";
  const { burst } = option;
  const range = burst > 0 ? 0 : Math.max(option.range, distanceFrom(grid, user.current, centre));
  const isOnLine = burst > 0 ? null : catcher(grid, user.current, { range, burst }, centre);
  let worth = 0;
  for (const target of targets)
    if (isOnLine ? isOnLine(target.current) : isCaught(grid, target.current, user.current.id, centre, burst))
      worth += forecast.worthOn(target);
  return worth;
}

/** The best of the other targets that an ability may have, of those no farther off than its range or its first. */
function furtherTargets(
  { battle, allies, foes }: Situation,
  { user, option, forecast }: Candidate,
  first: Fighter,
): Fighter[] {
  const reach = Math.max(option.range, gapBetween(battle, user.current, first.current));
  return (option.helpsAllies ? allies : foes)
    .filter((one) => one !== first && (one !== user || !option.payload.attack))
    .filter((one) => gapBetween(battle, user.current, one.current) <= reach && forecast.worthOn(one) > 0)
    .sort((one, other) => forecast.worthOn(other) - forecast.worthOn(one))
    .slice(0, option.ability.targets - 1);
}

/** Off the map, an area is taken to catch its target and no one else. Null if the aim would catch nobody. */
function worthOnTargets(situation: Situation, candidate: Candidate, target: Fighter): number | null {
  const { user, option, forecast } = candidate;
  if (!option.isArea) {
    if (target === user ? option.payload.attack : !option.needsTarget) return null;
    const worth = forecast.worthOn(target);
    if (option.ability.targets === 1) return worth;
    return worth + sum(furtherTargets(situation, candidate, target).map((one) => forecast.worthOn(one)));
  }
  const { battle } = situation;
  const centre = spaceFacing(battle, target.current, user.current);
  if (centre) return target === user && !option.isForTargetAlone ? null : worthOfArea(situation, candidate, centre);
  const staysOnMap = option.range === 0 && battle.board !== null && user.current.space !== null;
  return target === user || staysOnMap ? null : forecast.worthOn(target);
}

/** The worth of aiming at a target, with whatever the user and its ally get. */
export function worthOfAim(situation: Situation, candidate: Candidate, target: Fighter): number {
  const worth = worthOnTargets(situation, candidate, target);
  const { user, forecast } = candidate;
  const { onUser, onAlly } = forecast;
  if (worth === null || (!onUser && !onAlly)) return worth ?? 0;
  const weakest = onAlly && weakestTeammate(situation.battle, user.current);
  const ally = weakest && situation.members.find(({ current }) => current === weakest);
  return worth + (onUser?.worthOn(user) ?? 0) + (ally ? (onAlly?.worthOn(ally) ?? 0) : 0);
}

/** Where to aim an area, which may catch another foe or spare an ally if it is moved by a space. */
function bestCentre(situation: Situation, candidate: Candidate, { current: target }: Fighter): Space | null {
  const { battle } = situation;
  const { range } = candidate.option;
  const user = candidate.user.current;
  const usual = range > 0 ? spaceFacing(battle, target, user) : spaceFacing(battle, user, target);
  if (!usual || !battle.board) return null;
  let [best, most] = [usual, worthOfArea(situation, candidate, usual)];
  for (const step of STEPS[battle.board.grid]) {
    const centre = offset(usual, step);
    if (distanceFrom(battle.board.grid, user, centre) > range || !isOpenGround(battle.board, centre)) continue;
    const worth = worthOfArea(situation, candidate, centre);
    if (worth > most) [best, most] = [centre, worth];
  }
  return best;
}

/** The aim of an area, or of an ability with several targets, once its first target is in reach. */
export function widestAim(situation: Situation, candidate: Candidate, target: Fighter): Aim {
  if (candidate.option.isArea)
    return { targets: [target.current.id], centre: bestCentre(situation, candidate, target) };
  const targets = [target, ...furtherTargets(situation, candidate, target)];
  return { targets: targets.map(({ current }) => current.id), centre: null };
}
