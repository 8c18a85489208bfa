// How one change of an Active Effect is applied. The generations store a change differently and agree on the arithmetic.
import { pageOptions } from "../core/page-options.ts";
import type { DataField } from "../data/data-field.ts";
import { DataModel } from "../data/data-model.ts";
import { ArrayField, BooleanField, NumberField, SchemaField, StringField } from "../data/fields.ts";
import type { Data } from "../data/plain.ts";
import { getProperty, setProperty } from "../data/utils.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { numberField, textField } from "./fields.ts";

/** v14's names for v13's modes, by number. v14 also has "subtract". */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export interface EffectChange {
  key: string;
  value: unknown;
  priority: number | null;
  /** v13 alone. */
  mode?: number;
  /** v14 alone. */
  type?: string;
  phase?: string;
  effect?: ActiveEffect;
}

export function changesField(): ArrayField {
  const kind =
    pageOptions.generation < 14 ? { mode: numberField(2) } : { type: textField("add"), phase: textField("initial") };
  const priority = new NumberField({ required: true });
  return new ArrayField(new SchemaField({ key: textField(), value: textField(), priority, ...kind }));
}

/** A change of v13's shape, as v14 migrates it. */
export function withType({ mode = 2, ...change }: Data): Data {
  return { type: MODES[Number(mode)], ...change };
}

function typeOf({ type, mode = 2 }: EffectChange): string {
  return type ?? MODES[mode] ?? "custom";
}

export function priorityOf(change: EffectChange): number {
  return change.priority ?? 10 * MODES.indexOf(typeOf(change).replace("subtract", "add"));
}

function combine(type: string, current: unknown, delta: unknown): unknown {
  if (type === "override") return delta;
  if (type === "custom") return current;
  if (current === undefined || current === null) return type === "add" ? delta : current;
  if (typeof current === "string") return type === "add" ? current + String(delta) : current;
  if (typeof current === "boolean") return type === "add" ? current || delta : current;
  const [one, other] = [Number(current), Number(delta)];
  if (type === "add" || type === "subtract") return type === "add" ? one + other : one - other;
  if (type === "multiply") return one * other;
  return (type === "upgrade" ? other > one : other < one) ? other : one;
}

/** v13 takes whatever comes of a change, NaN included. v14 cleans the result, and passes over one that is invalid. */
export function applyToField(target: object, change: EffectChange, field: DataField): unknown {
  const current = getProperty(target, change.key);
  let delta = change.value;
  if (field instanceof NumberField) delta = Number(delta);
  else if (field instanceof BooleanField) delta = delta === "true";
  let result = combine(typeOf(change), current, delta);
  if (pageOptions.generation >= 14) {
    if (field instanceof NumberField || field instanceof StringField) result = field.clean(result);
    if (field.validate(result)) result = current;
  }
  setProperty(target, change.key, result);
  return result;
}

/** With no field to go by, Foundry guesses from the value that is there, and makes the path if it is missing. */
export function applyChangeTo(target: DataModel, change: EffectChange): Data {
  const { key } = change;
  const system = getProperty(target, "system");
  const field =
    key.startsWith("system.") && system instanceof DataModel
      ? system.schema.getField(key.slice("system.".length))
      : target.schema.getField(key);
  if (field) return { [key]: applyToField(target, change, field) };
  const current = getProperty(target, key);
  const result = combine(
    typeOf(change),
    current,
    typeof current === "number" ? Number(change.value) || 0 : change.value,
  );
  setProperty(target, key, result);
  return { [key]: result };
}
