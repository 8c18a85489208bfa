// Where counters are kept: in a list on an actor or on the world, or for one of a game's own in a field of the actor.
import { type Change, valueAt } from "../../../rules/changes.ts";
import { type Counter, counterChanges } from "../../../rules/counters.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { WORLD, type World } from "../../core/documents/world.ts";

/** Whatever has counters. */
export type Holder = Actor.Implementation | World;

export interface StoredCounter extends Counter {
  readonly id: string;
}

/** A counter that a game's rules define and move. The GM is told when it reaches a step. */
export interface GameCounter {
  /** The number under an actor's `system` that holds its value. This is its id too. */
  readonly field: string;
  isOn(actor: Actor.Implementation): boolean;
  /** In this user's language. */
  describe(): Omit<Counter, "value">;
}

/** By their fields. Each game's declaration fills it. */
export const gameCounters = new Map<string, GameCounter>();

export function holderAt(uuid = ""): Holder {
  const holder = uuid === WORLD.uuid ? WORLD : actorAt(uuid);
  if (!holder) throw new Refusal("subjectGone");
  return holder;
}

export function isInPack(holder: Holder): boolean {
  return holder instanceof Actor && Boolean(holder.pack);
}

/** The counters that a GM has added, in order. */
export function listedCounters(holder: Holder): StoredCounter[] {
  const list = valueAt(holder._source, "system.counters");
  // An actor's list has passed its schema, and only `saveCounters` and receipts write the world's.
  return Array.isArray(list) ? (list as StoredCounter[]) : [];
}

export function countersOfGame(actor: Actor.Implementation): StoredCounter[] {
  return [...gameCounters.values()]
    .filter((counter) => counter.isOn(actor))
    .map((counter) => ({
      ...counter.describe(),
      id: counter.field,
      value: Number(valueAt(actor._source.system, counter.field)),
    }));
}

/** All that this user may know of: the game's, and then the GM's. */
export function visibleCounters(holder: Holder): StoredCounter[] {
  if (!holder.testUserPermission(game.user, "OBSERVER")) return [];
  const all = [...(holder instanceof Actor ? countersOfGame(holder) : []), ...listedCounters(holder)];
  return all.filter(({ secret }) => game.user.isGM || !secret);
}

/** To a player, a GM's counter is refused as one that does not exist. */
export function counterWithId(holder: Holder, id = ""): StoredCounter {
  const found = visibleCounters(holder).find((counter) => counter.id === id);
  if (!found) throw new Refusal("counter.gone");
  return found;
}

/** What moving a counter by an amount changes, for a card's receipt. */
export function changesToMove({ uuid: who }: Holder, counter: StoredCounter, by: number): Change[] {
  const { id, max } = counter;
  const place = gameCounters.has(id)
    ? { field: id, upTo: max }
    : { field: `counters.${id}.value`, upTo: `counters.${id}.max` };
  return counterChanges(counter, by, { who, ...place });
}

/** The caller holds the write lock. */
export async function saveCounters(holder: Holder, counters: readonly StoredCounter[]): Promise<void> {
  const document: { update(data: { system: object }): Promise<unknown> } = holder;
  await document.update({ system: { counters } });
}
