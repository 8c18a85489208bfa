// Counters in a source file.
import { checkCounter, type Counter, isSameName } from "../rules/counters.ts";
import { Refusal, tryRule } from "../rules/refusal.ts";
import { type Fields, groupsIn, isFields } from "./fields.ts";
import { isId, stableId } from "./ids.ts";
import { type Message, message, messageOf, type Path } from "./message.ts";
import { quote } from "./names.ts";
import { readYesOrNo, splitList } from "./scalars.ts";

export const COUNTER_DEFAULTS = { value: 0, secret: false, steps: [] };

type Report = (path: Path, said: Message) => void;

/** Each counter gets an id, and otherwise has only the keys that were given. A fault's path is inside the list. */
export function readCounters(given: unknown, fault: Report): Fields[] {
  const read: (Fields & Pick<Counter, "name">)[] = [];
  for (const [index, one] of splitList(given).entries()) {
    if (!isFields(one)) {
      fault([index], message("notACounter", { given: quote(one) }));
      continue;
    }
    const { id, ...fields } = one;
    const counter = tryRule(() => checkCounter(fields, read));
    if (counter instanceof Refusal) {
      fault([index], messageOf(counter));
      continue;
    }
    const { name } = counter;
    const isUsable = typeof id === "string" && isId(id) && read.every((other) => other.id !== id);
    const spelt = Object.entries(counter).filter(([key]) => key in fields);
    read.push({ id: isUsable ? id : stableId("counter", name), name, ...Object.fromEntries(spelt) });
  }
  return read;
}

/** A counter that is an entry by itself, and so the world's. In a spreadsheet, each of its values is text. */
export function readCounter(given: Fields, fault: Report): Fields {
  const typed = Object.entries(given).map(([key, value]): [string, unknown] => {
    const name = key.trim().toLowerCase();
    if (typeof value !== "string" || name === "name") return [name, value];
    return [name, name === "steps" ? splitList(value) : name === "secret" ? readYesOrNo(value) : Number(value)];
  });
  const [{ id: _own, name: _name, ...fields } = {}] = readCounters([Object.fromEntries(typed)], (_path, said) =>
    fault([], said),
  );
  return fields;
}

/** The stored counters, updated by the given ones of the same id or name, and then the rest of those. None is removed. */
export function mergeCounters(stored: unknown, given: unknown): Fields[] {
  const merged = groupsIn(stored);
  for (const counter of groupsIn(given)) {
    const old =
      merged.find(({ id }) => id === counter.id) ??
      merged.find(({ name }) => isSameName(String(name), String(counter.name)));
    const next: Fields = { ...COUNTER_DEFAULTS, ...old, ...counter, id: old?.id ?? counter.id };
    // What the file leaves as it was must still fit the maximum that it gives.
    const max = Number(next.max);
    const steps = groupsIn(next.steps).filter(({ at }) => Number(at) <= max);
    merged[old ? merged.indexOf(old) : merged.length] = { ...next, value: Math.min(Number(next.value), max), steps };
  }
  return merged;
}
