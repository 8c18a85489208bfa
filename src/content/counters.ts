// An actor's counters in a source file.
import en from "../../lang/en.json";
import { valueAt } from "../rules/changes.ts";
import { checkCounter, type Counter, isSameName } from "../rules/counters.ts";
import { Refusal, tryRule } from "../rules/refusal.ts";
import { type Path, quote } from "./faults.ts";
import { type Fields, groupsIn, isFields } from "./fields.ts";
import { isId, stableId } from "./ids.ts";

const DEFAULTS = { value: 0, secret: false, steps: [] };

function inEnglish({ reason, values }: Refusal): string {
  return String(valueAt(en.TRIPTYCH.Refusal, reason)).replaceAll(/\{(\w+)\}/g, (_, key: string) => String(values[key]));
}

/** A spreadsheet's cell holds the list as JSON. */
function listOf(given: unknown): unknown[] {
  try {
    return [typeof given === "string" ? JSON.parse(given || "[]") : given].flat();
  } catch {
    return [given];
  }
}

/** Each counter gets an id, and otherwise has only the keys that were given. A fault's path is inside the list. */
export function readCounters(given: unknown, fault: (path: Path, text: string) => void): Fields[] {
  const read: (Fields & Pick<Counter, "name">)[] = [];
  for (const [index, one] of listOf(given).entries()) {
    if (!isFields(one)) {
      fault([index], `${quote(one)} is not a counter. A counter has at least a name and a max.`);
      continue;
    }
    const { id, ...fields } = one;
    const counter = tryRule(() => checkCounter(fields, read));
    if (counter instanceof Refusal) {
      fault([index], inEnglish(counter));
      continue;
    }
    const { name } = counter;
    const isUsable = typeof id === "string" && isId(id) && read.every((other) => other.id !== id);
    const spelt = Object.entries(counter).filter(([key]) => key in fields);
    read.push({ id: isUsable ? id : stableId("counter", name), name, ...Object.fromEntries(spelt) });
  }
  return read;
}

/** The stored counters, updated by the given ones of the same id or name, and then the rest of those. None is removed. */
export function mergeCounters(stored: unknown, given: unknown): Fields[] {
  const merged = groupsIn(stored);
  for (const counter of groupsIn(given)) {
    const old =
      merged.find(({ id }) => id === counter.id) ??
      merged.find(({ name }) => isSameName(String(name), String(counter.name)));
    const next: Fields = { ...DEFAULTS, ...old, ...counter, id: old?.id ?? counter.id };
    // What the file leaves as it was must still fit the maximum that it gives.
    const max = Number(next.max);
    const steps = groupsIn(next.steps).filter(({ at }) => Number(at) <= max);
    merged[old ? merged.indexOf(old) : merged.length] = { ...next, value: Math.min(Number(next.value), max), steps };
  }
  return merged;
}
