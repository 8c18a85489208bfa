// A character's turn lasts until its next begins, and has one offensive and one defensive action.
import { type Fight, turnKey } from "../turn-order.ts";
import { type Action, ACTIONS, type ActionsUsed, type Character } from "./character.ts";

type TurnTaker = Pick<Character, "id" | "fight">;

/**
 * The round in which a character's present turn began, or null outside a fight. A turn starts once a round, when the
 * tracker first reaches it; one that the tracker passed over starts as that round ends.
 */
export function turnRound(fight: Fight | null, { id, fight: own }: TurnTaker): number | null {
  if (!fight || fight.round === 0 || !fight.order.includes(id)) return null;
  return Math.max(own.key === fight.key ? own.round : 0, fight.current === id ? fight.round : fight.round - 1);
}

/** The latest fight's keys by round, since the lab asks for them many times a turn. */
let known: { readonly fight: string; readonly keys: string[] } = { fight: "", keys: [] };

/** The key of a character's present turn. Null outside a fight, where no actions are counted. */
export function currentTurn(fight: Fight | null, character: TurnTaker): string | null {
  const round = turnRound(fight, character);
  if (!fight || round === null) return null;
  if (known.fight !== fight.key) known = { fight: fight.key, keys: [] };
  return (known.keys[round] ??= turnKey(fight.key, round));
}

/** Names the tracker's present turn, whoever's it is. */
export function momentOf({ key, round, current }: Fight): string {
  return `${turnKey(key, round)}.${current}`;
}

function isLeft(used: ActionsUsed, now: string | null, action: Action): boolean {
  return !(action === "offensive" ? used.offensive : used.defensive) || now === null || used.key !== now;
}

export function actionsLeft(used: ActionsUsed, now: string | null): Action[] {
  return ACTIONS.filter((action) => isLeft(used, now, action));
}

export function hasAction(fight: Fight | null, character: Character, action: Action): boolean {
  return isLeft(character.turn, currentTurn(fight, character), action);
}

export function takeActions(used: ActionsUsed, now: string | null, taken: readonly Action[]): ActionsUsed {
  if (now === null || taken.length === 0) return used;
  return {
    key: now,
    offensive: taken.includes("offensive") || !isLeft(used, now, "offensive"),
    defensive: taken.includes("defensive") || !isLeft(used, now, "defensive"),
  };
}
