import { asDataList, asText, type Data } from "../data/plain.ts";

/** The ids of a stored combat's combatants: highest initiative first, those with none last, ties by id. */
export function turnOrder(combat: Data): string[] {
  const initiative = (combatant: Data): number => Number(combatant.initiative ?? -Infinity);
  return asDataList(combat.combatants)
    .sort((a, b) => initiative(b) - initiative(a) || (asText(a._id) > asText(b._id) ? 1 : -1))
    .map(({ _id }) => asText(_id));
}

/** Runs `change`, then keeps the turn on the same combatant or, if that one was removed, on the next in order. */
export function preserveCurrentTurn(combat: Data, change: () => void): void {
  const before = turnOrder(combat);
  change();
  if (typeof combat.turn !== "number") return;
  const after = turnOrder(combat);
  const nextId = before.slice(combat.turn).find((id) => after.includes(id));
  combat.turn = nextId ? after.indexOf(nextId) : 0;
}
