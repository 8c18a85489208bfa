// Foundry applies Active Effects, and would write any value to any path. This decides which changes reach `system`, keeps
// their results in range, and notes what each came to, so that sheets and cards can name it.
import type { Fields } from "../../../content/fields.ts";
import { whole } from "../../../rules/numbers.ts";
import type { EffectChange } from "../compat.ts";
import { ActorModel, type AppliedChange, type EffectRange } from "../models/actor-model.ts";

const { NumberField, StringField } = foundry.data.fields;
const { getProperty, setProperty } = foundry.utils;

type Outcome = Pick<AppliedChange, "amount" | "fault"> & { readonly values: Fields };

function passedOver(fault: AppliedChange["fault"]): Outcome {
  return { amount: null, fault, values: {} };
}

/** The field has no limits of its own, since an effect may raise a number past what can be stored. */
function changeNumber(
  actor: Actor.Implementation,
  { key, value, adds, apply }: EffectChange,
  range: EffectRange,
): Outcome {
  // A blank would count as 0. On v14 the value may also be a formula.
  if (!/[\d@]/.test(String(value))) return passedOver("value");
  if (range.only && !adds) return passedOver(range.only);
  const before = Number(getProperty(actor, key));
  const result = apply(new NumberField())[key] ?? before;
  const isBarred = range.only === "raise" && Number(result) < before;
  const after = isBarred ? before : whole(result, range, before);
  setProperty(actor, key, after);
  if (isBarred) return passedOver("raise");
  // Of a value that it cannot read, v13 makes NaN, and v14 makes no change.
  const isUnread = !Number.isFinite(result) || (result === before && Number.isNaN(Number(value)));
  return isUnread ? passedOver("value") : { amount: after - before, fault: null, values: { [key]: after } };
}

/** A word, such as a Manifestation's Type. Flags are left out, since play sets and clears them. */
function changeChoice(actor: Actor.Implementation, { key, apply }: EffectChange, choices: unknown): Outcome {
  const before = getProperty(actor, key);
  const values = apply();
  const after = getProperty(actor, key);
  const isAllowed = typeof choices !== "object" || choices === null || Object.hasOwn(choices, String(after));
  if (typeof after === typeof before && isAllowed) return { amount: null, fault: null, values };
  setProperty(actor, key, before);
  return passedOver("value");
}

/** Keys outside `system` are Foundry's and the modules'. It throws for one that leads into a number or a name. */
function changeOther({ apply }: EffectChange): Outcome {
  try {
    return { amount: null, fault: null, values: apply() };
  } catch {
    return passedOver("path");
  }
}

export function applyEffectChange(actor: unknown, change: EffectChange): Fields {
  const model: unknown = actor instanceof Actor && actor.system;
  if (!(actor instanceof Actor && model instanceof ActorModel)) return change.apply();
  const path = change.key.replace(/^system\./, "");
  const range = new Map(Object.entries(model.effectRanges)).get(path);
  const field: unknown = Reflect.get(model.schema.fields, path);
  const isOurs = path !== change.key;

  let outcome = passedOver("path");
  if (isOurs && range) outcome = changeNumber(actor, change, range);
  else if (isOurs && field instanceof StringField) outcome = changeChoice(actor, change, field.choices);
  else if (!isOurs && !range && path !== "system") outcome = changeOther(change);

  const { values, ...result } = outcome;
  model.appliedChanges.push({ effect: change.effect, path: result.fault === "path" ? change.key : path, ...result });
  return values;
}
