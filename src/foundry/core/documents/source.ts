// Rules read prepared values, which include Active Effects. What is stored is the source, so a change is moved onto that.
import { type Change, changesBetween, isAmount, same, type Subject, valueAt } from "../../../rules/changes.ts";
import { clamp } from "../../../rules/numbers.ts";
import { documentAt } from "./lookup.ts";
import { refOf } from "./names.ts";
import { WORLD, type World } from "./world.ts";

const { NumberField, SchemaField, TypedObjectField } = foundry.data.fields;

/** The documents that the rules can change. */
export type SubjectDocument = Actor.Implementation | Item.Implementation | TokenDocument.Implementation | World;

export function subjectAt(who: string): SubjectDocument | null {
  if (who === WORLD.uuid) return WORLD;
  const found = documentAt(who);
  return found instanceof Actor || found instanceof Item || found instanceof TokenDocument ? found : null;
}

/** The name by which the table knows it. */
export function nameOfSubject(who: string): string {
  const subject = subjectAt(who);
  return subject instanceof Actor ? refOf(subject).name : (subject?.name ?? "");
}

/** The stored data that a change's `field` is a path into. */
export function sourceOf(subject: SubjectDocument): unknown {
  return subject instanceof TokenDocument ? subject._source : subject._source.system;
}

/** The field of a subject's data model at a path. */
function fieldAt(subject: SubjectDocument | null, path: readonly string[]): unknown {
  const system: unknown = subject instanceof TokenDocument ? null : subject?.system;
  const schema: unknown = system instanceof foundry.abstract.TypeDataModel && system.schema;
  return path.reduce<unknown>((group, key) => {
    if (group instanceof TypedObjectField) return group.element;
    return group instanceof SchemaField ? Reflect.get(group.fields, key) : null;
  }, schema);
}

/** A number that a `countsField` has not stored yet reads as 0. */
export function readSource(who: string, field: string): unknown {
  const subject = subjectAt(who);
  const stored = subject ? valueAt(sourceOf(subject), field) : undefined;
  return stored === undefined && fieldAt(subject, field.split(".").slice(0, -1)) instanceof TypedObjectField
    ? 0
    : stored;
}

/** The nearest number that a field can store. */
function storable(who: string, field: string, number: number): number {
  const found = fieldAt(subjectAt(who), field.split("."));
  return found instanceof NumberField
    ? clamp(number, { min: found.min ?? -Infinity, max: found.max ?? Infinity })
    : number;
}

/** The same changes, starting from the stored values. An amount keeps its size, so no bonus is saved into the base. */
export function onSource(changes: readonly Change[]): Change[] {
  return changes
    .map((change) => {
      const { who, field } = change;
      const before = readSource(who, field);
      if (!isAmount(change) || typeof before !== "number") return { ...change, before };
      return { ...change, before, after: storable(who, field, before + change.after - change.before) };
    })
    .filter(({ before, after }) => !same(before, after));
}

/** What to store, to get from one state of these subjects to the next. */
export function sourceChanges(before: readonly Subject[], after: readonly Subject[]): Change[] {
  return onSource(changesBetween(before, after));
}
