// Where the sensible bot aims an ability, and what that is worth.
import { isCaught } from "../../../rules/manifest/aim.ts";
import {
  distanceFrom,
  isOpenGround,
  nearestSpaces,
  offset,
  type Placed,
  type Space,
  STEPS,
} from "../../../rules/manifest/board.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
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

function worthOfBurst({ battle, targets }: Situation, { user, option, forecast }: Candidate, centre: Space): number {
  const grid = battle.board?.grid ?? "square";
  let worth = 0;
  for (const target of targets)
    if (isCaught(grid, target.current, user.current.id, centre, option.burst)) worth += forecast.worthOn(target);
  return worth;
}

/** The worth of aiming at a target. Off the map, a burst is taken to catch its target and no one else. */
export function worthOfAim(situation: Situation, candidate: Candidate, target: Fighter): number {
  const { user, option, forecast } = candidate;
  if (option.burst === 0) return target === user && option.payload.attack ? 0 : forecast.worthOn(target);
  const { battle } = situation;
  const centre = spaceFacing(battle, target.current, user.current);
  if (centre) return worthOfBurst(situation, candidate, centre);
  const staysOnMap = option.range === 0 && battle.board !== null && user.current.space !== null;
  return target === user || staysOnMap ? 0 : forecast.worthOn(target);
}

/** Where to centre a burst, which may catch another foe or spare an ally if it is moved by a space. */
export function bestCentre(situation: Situation, candidate: Candidate, { current: target }: Fighter): Space | null {
  const { battle } = situation;
  const { range, burst } = candidate.option;
  const user = candidate.user.current;
  if (burst === 0 || !battle.board) return null;
  const usual = range > 0 ? spaceFacing(battle, target, user) : spaceFacing(battle, user, target);
  if (!usual) return null;
  let [best, most] = [usual, worthOfBurst(situation, candidate, usual)];
  for (const step of STEPS[battle.board.grid]) {
    const centre = offset(usual, step);
    if (distanceFrom(battle.board.grid, user, centre) > range || !isOpenGround(battle.board, centre)) continue;
    const worth = worthOfBurst(situation, candidate, centre);
    if (worth > most) [best, most] = [centre, worth];
  }
  return best;
}
