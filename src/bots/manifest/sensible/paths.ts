// How the sensible bot finds its way towards a target.
import { isBlocked } from "../../../rules/manifest/battle.ts";
import {
  type Board,
  distance,
  distanceBetween,
  offset,
  type Placed,
  type Space,
  STEPS,
} from "../../../rules/manifest/board.ts";
import type { Battle, Manifestation } from "../../../rules/manifest/state.ts";

/** A search gives up after so many spaces, and settles for the one that is nearest to the target. */
const SEARCH_LIMIT = 4000;

/** Ranks squares: fewer steps from the goal first, and of those the straightest. */
function remoteness(from: Space, goal: Space): number {
  return 1000 * distance("square", from, goal) + (goal.x - from.x) ** 2 + (goal.y - from.y) ** 2;
}

/** The free square beside `from` that is nearest to `goal`, if any is nearer than `from` itself. */
function stepTowards(battle: Battle, mover: Manifestation, from: Space, goal: Space): Space | null {
  const straight = { x: from.x + Math.sign(goal.x - from.x), y: from.y + Math.sign(goal.y - from.y) };
  if (!isBlocked(battle, mover, from, straight)) return straight;
  let best = null;
  let least = remoteness(from, goal);
  for (const step of STEPS.square) {
    const next = offset(from, step);
    const left = remoteness(next, goal);
    if (left < least && !isBlocked(battle, mover, from, next)) [best, least] = [next, left];
  }
  return best;
}

/** Where a walk starts and should end. */
interface Approach {
  readonly mover: Manifestation;
  readonly start: Space;
  readonly target: Placed;
  readonly range: number;
  readonly moves: number;
}

function directPath(battle: Battle, { mover, start, range, moves }: Approach, goal: Space): Space[] {
  const path = [];
  for (let at = start; path.length < moves && distance("square", at, goal) > range;) {
    const next = stepTowards(battle, mover, at, goal);
    if (!next) break;
    path.push((at = next));
  }
  return path;
}

/** A breadth-first search, which finds the way round a wall. */
function searchedPath(battle: Battle, { grid }: Board, { mover, start, target, range, moves }: Approach): Space[] {
  const gapAt = (space: Space): number => distanceBetween(grid, { space, extraSpaces: mover.extraSpaces }, target);
  let best = { path: new Array<Space>(), gap: gapAt(start) };
  // A Map is iterated in the order of insertion, so it serves as the queue too.
  const found = new Map([[`${start.x},${start.y}`, { space: start, path: best.path }]]);
  for (const { space, path } of found.values()) {
    if (best.gap <= range || found.size > SEARCH_LIMIT) break;
    for (const step of STEPS[grid]) {
      const next = offset(space, step);
      const key = `${next.x},${next.y}`;
      if (found.has(key) || isBlocked(battle, mover, space, next)) continue;
      const longer = path.length < moves ? [...path, next] : path;
      found.set(key, { space: next, path: longer });
      if (gapAt(next) < best.gap) best = { path: longer, gap: gapAt(next) };
    }
  }
  return best.path;
}

/** At most `moves` steps, which end as soon as the target is within `range`. Empty if no step would help. */
export function pathTowards(
  battle: Battle,
  mover: Manifestation,
  target: Placed,
  range: number,
  moves: number,
): Space[] {
  const { board } = battle;
  if (!board || !mover.space || !target.space || moves === 0) return [];
  const approach = { mover, start: mover.space, target, range, moves };
  const complications =
    board.walls.length + board.obstacles.length + mover.extraSpaces.length + target.extraSpaces.length;
  // On open squares, heading straight for the target is nearly as good as a search, and far faster.
  return board.grid === "square" && complications === 0
    ? directPath(battle, approach, target.space)
    : searchedPath(battle, board, approach);
}
