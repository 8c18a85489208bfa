// `game.triptych.counters`. Whatever is refused gets a notice, and comes to null.
import { isFields } from "../../../content/fields.ts";
import { isSameName, stepReached } from "../../../rules/counters.ts";
import { Refusal, tryRule } from "../../../rules/refusal.ts";
import { quoteChoice } from "../../core/choices.ts";
import { WORLD } from "../../core/documents/world.ts";
import { explainRefusal, runOrWarn, warn } from "../../core/text/notices.ts";
import { counterWithId, type Holder, type StoredCounter, visibleCounters } from "./store.ts";

/** A copy of a counter, with the label of the step that it has reached. */
interface CounterInfo extends StoredCounter {
  readonly step: string | null;
}

function infoOf(counter: StoredCounter): CounterInfo {
  return { ...structuredClone(counter), step: stepReached(counter)?.label ?? null };
}

/** The world is asked for by name, so that an actor who was not found is not taken for it. */
function readHolder(given: unknown): Holder {
  if (given === "world") return WORLD;
  const actor: unknown = given instanceof Object && "actor" in given ? given.actor : given;
  if (actor instanceof Actor) return actor;
  throw new Refusal("counter.holder");
}

function readWhole(given: unknown): number {
  const number = typeof given === "string" && given.trim() ? Number(given) : given;
  if (typeof number === "number" && Number.isInteger(number)) return number;
  throw new Refusal("counter.notWhole", { given: quoteChoice(given) });
}

function isCalled({ id, name }: StoredCounter, given: unknown): boolean {
  return typeof given === "string" && (id === given || isSameName(name, given));
}

function idOf(holder: Holder, name: unknown): string {
  const found = visibleCounters(holder).find((counter) => isCalled(counter, name));
  if (!found) throw new Refusal("counter.notFound", { given: quoteChoice(name) });
  return found.id;
}

function list(holder: unknown): CounterInfo[] | null {
  const counters = tryRule(() => visibleCounters(readHolder(holder)).map(infoOf));
  if (!(counters instanceof Refusal)) return counters;
  warn(explainRefusal(counters));
  return null;
}

/** Does something to the counter of this name, and resolves to it as it is afterwards. */
function change(
  given: unknown,
  name: unknown,
  work: (holder: Holder, id: string) => Promise<void>,
): Promise<CounterInfo | null> {
  return runOrWarn(async () => {
    const holder = readHolder(given);
    const id = idOf(holder, name);
    await work(holder, id);
    return infoOf(counterWithId(holder, id));
  });
}

export const COUNTERS_API = {
  list,
  get: (holder: unknown, name: unknown) => list(holder)?.find((counter) => isCalled(counter, name)) ?? null,
  move: (holder: unknown, name: unknown, by: unknown = 1) =>
    change(holder, name, async (found, id) => (await import("./move.ts")).moveCounter(found, id, () => readWhole(by))),
  set: (holder: unknown, name: unknown, to: unknown) =>
    change(holder, name, async (found, id) =>
      (await import("./move.ts")).moveCounter(found, id, (value) => readWhole(to) - value),
    ),
  add: (given: unknown, counter: unknown) =>
    runOrWarn(async () => {
      const holder = readHolder(given);
      const { addCounter } = await import("./manage.ts");
      return infoOf(counterWithId(holder, await addCounter(holder, isFields(counter) ? counter : {})));
    }),
  update: (holder: unknown, name: unknown, changes: unknown) =>
    change(holder, name, async (found, id) =>
      (await import("./manage.ts")).changeCounter(found, id, isFields(changes) ? changes : {}),
    ),
  delete: (given: unknown, name: unknown, { dialog = true } = {}) =>
    runOrWarn(async () => {
      const holder = readHolder(given);
      return (await import("./manage.ts")).deleteCounter(holder, idOf(holder, name), dialog);
    }),
};
