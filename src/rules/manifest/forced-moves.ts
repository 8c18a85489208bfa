// The effects that move someone: a push, a pull, and swapping places. With no map, each is only announced.
import { andThen, withoutEvents } from "../engine.ts";
import { canStandOn, isBlocked, isOnField, unitIn, withSpace } from "./battle.ts";
import { distance, nearestSpaces, offset, type Space, straightLine } from "./board.ts";
import { suffer } from "./life.ts";
import type { Battle, BattlePlayed, Manifestation } from "./state.ts";

/** Moves the target straight away from the source or towards it, until it is blocked. A pull stops beside the source. */
export function slide(
  battle: Battle,
  kind: "push" | "pull",
  amount: number,
  source: string,
  target: Manifestation,
): BattlePlayed {
  const { board, rules } = battle;
  const { id: who, space: start } = target;
  const ends = board && nearestSpaces(board.grid, unitIn(battle, source), target);
  let [space, moved]: [Space | null, number] = [start, amount];
  if (ends && start) {
    const [near, far] = ends;
    const line =
      kind === "push"
        ? straightLine(board.grid, near, far, amount)
        : straightLine(board.grid, far, near, Math.min(amount, distance(board.grid, near, far) - 1));
    const path = line.map((step) => offset(start, step));
    const blocked = path.findIndex((to, index) => isBlocked(battle, target, path[index - 1] ?? start, to));
    moved = blocked < 0 ? path.length : blocked;
    space = path[moved - 1] ?? start;
  }
  const played = { state: withSpace(battle, target, space), events: [{ kind, who, amount: moved }] };
  return andThen<Battle, BattlePlayed["events"][number]>(played, (next) =>
    suffer(next, who, rules.conditionsWith.lpPerSpace, moved),
  );
}

/** The two change places, whatever stands between them, if each fits where the other was. */
export function swapPlaces(battle: Battle, source: string, target: Manifestation): BattlePlayed {
  const mover = unitIn(battle, source);
  if (mover === target || ("team" in mover && !isOnField(mover))) return withoutEvents(battle);
  const event = { kind: "swap", who: source, other: target.id } as const;
  if (!mover.space || !target.space) return { state: battle, events: [event] };
  const state = withSpace(withSpace(battle, mover, target.space), target, mover.space);
  const fit = canStandOn(state, mover, target.space) && canStandOn(state, target, mover.space);
  return fit ? { state, events: [event] } : { state: battle, events: [{ ...event, kind: "noSwap" }] };
}
