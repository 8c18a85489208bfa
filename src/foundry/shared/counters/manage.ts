// What only a GM does with a list of counters: add, change, reorder and delete.
import type { Fields } from "../../../content/fields.ts";
import { checkCounter, type Counter } from "../../../rules/counters.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { confirmDeletion } from "../../core/dialogs/confirm.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { writeMove } from "./move.ts";
import {
  counterWithId,
  gameCounters,
  type Holder,
  isInPack,
  listedCounters,
  saveCounters,
  type StoredCounter,
  visibleCounters,
} from "./store.ts";

function assertGm(): void {
  if (!game.user.isGM) throw new Refusal("counter.gmOnly");
}

export function counterToManage(holder: Holder, id: string | undefined): StoredCounter {
  assertGm();
  const counter = counterWithId(holder, id);
  if (gameCounters.has(counter.id)) throw new Refusal("counter.ofGame", { name: counter.name });
  return counter;
}

/** Reads a counter that is to stand on this holder, in place of the one with this id if there is one. */
export function checkCounterOn(holder: Holder, given: Fields, id?: string): Counter {
  return checkCounter(
    given,
    visibleCounters(holder).filter((other) => other.id !== id),
  );
}

/** Resolves to its id. */
export function addCounter(holder: Holder, given: Fields): Promise<string> {
  return withWriteLock(async () => {
    assertGm();
    const id = foundry.utils.randomID();
    await saveCounters(holder, [...listedCounters(holder), { id, ...checkCounterOn(holder, given) }]);
    return id;
  });
}

/** A new value goes on a card, once the rest is saved, so that it has Undo and reaches only those who may now see it. */
export function changeCounter(holder: Holder, id: string, given: Fields): Promise<void> {
  return withWriteLock(async () => {
    const { id: _id, ...old } = counterToManage(holder, id);
    const next = checkCounterOn(holder, { ...old, ...given }, id);
    const saved = { id, ...next, value: isInPack(holder) ? next.value : old.value };
    await saveCounters(
      holder,
      listedCounters(holder).map((counter) => (counter.id === id ? saved : counter)),
    );
    if (saved.value !== next.value) await writeMove(holder, saved, next.value - saved.value);
  });
}

/** Swaps a counter with the one before it. */
export function moveUpInList(holder: Holder, id: string | undefined): Promise<void> {
  return withWriteLock(async () => {
    const counter = counterToManage(holder, id);
    const list = listedCounters(holder);
    const index = list.findIndex((other) => other.id === id);
    if (index > 0) await saveCounters(holder, list.toSpliced(index, 1).toSpliced(index - 1, 0, counter));
  });
}

/** Resolves to whether it was deleted. */
export async function deleteCounter(holder: Holder, id: string | undefined, dialog = true): Promise<boolean> {
  const { name } = counterToManage(holder, id);
  if (dialog && !(await confirmDeletion(name))) return false;
  const others = (): StoredCounter[] => listedCounters(holder).filter((counter) => counter.id !== id);
  await withWriteLock(() => saveCounters(holder, others()));
  return true;
}
