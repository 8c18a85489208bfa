// Reads one field of an actor or an item, and checks it against the data model.
import { readCounters } from "./counters.ts";
import type { DraftEntry } from "./entry.ts";
import { type Fields, isFields } from "./fields.ts";
import { message, type Path } from "./message.ts";
import { type FieldSchema, fieldsOf, isNullable, type ModelField } from "./models.ts";
import { nearMiss, normalizeName, quote } from "./names.ts";
import type { Reporter } from "./records/read.ts";
import { readValue } from "./values.ts";

/** The keys of an entry that are no part of a data model. */
const ENTRY_KEYS = ["name", "type", "id", "img", "icon", "folder", "items", "team", "owner"];

function set(fields: Fields, field: ModelField, raw: unknown, path: Path, report: Reporter): void {
  const read = readValue(raw, field);
  if ("fault" in read) return report.fault(path, read.fault);
  let holder = fields;
  for (const key of field.path.slice(0, -1)) {
    const inner = holder[key];
    holder = holder[key] = isFields(inner) ? inner : {};
  }
  const key = field.path.at(-1) ?? "";
  if (key in holder && holder[key] !== read.value) report.fault(path, message("givenTwice"));
  holder[key] = read.value;
}

/** A group whose keys are free, such as a Manifestation's conditions. */
function readOpenGroup(
  fields: Fields,
  group: ModelField,
  schema: FieldSchema,
  given: Fields,
  path: Path,
  report: Reporter,
): void {
  for (const [key, value] of Object.entries(given)) {
    const read = readValue(key, { path: [`${group.path.join(".")} key`], schema: { type: "string" } });
    if ("fault" in read) report.fault([...path, key], read.fault);
    else if (value !== null)
      set(fields, { path: [...group.path, String(read.value)], schema }, value, [...path, key], report);
  }
}

/** Puts the value into the entry's `fields`. `name` is the field's normalised name. */
export function readField(entry: DraftEntry, name: string, value: unknown, path: Path, report: Reporter): void {
  const known = fieldsOf(entry.type);
  const field = known.get(name);
  if (!field) {
    const names = (): string[] => [...known.values()].flatMap((one) => [one.path.join("."), one.path.at(-1) ?? ""]);
    return report.unknown(path, () => nearMiss(name, [...ENTRY_KEYS, ...names()]));
  }
  if (name === "counters") {
    entry.fields.counters = readCounters(value, (inside, said) => report.fault([...path, ...inside], said));
    return;
  }
  const { properties, additionalProperties } = field.schema;
  if (typeof additionalProperties === "object" && isFields(value))
    return readOpenGroup(entry.fields, field, additionalProperties, value, path, report);
  if (!properties) return set(entry.fields, field, value, path, report);
  // One value may stand for a group: a full gauge, or an effect of that kind.
  const shorthand = Object.keys(properties).filter((key) => ["value", "max", "kind"].includes(key));
  if (!isFields(value) && shorthand.length === 0)
    return report.fault(path, message("notAGroup", { given: quote(value), keys: Object.keys(properties).join(", ") }));
  const parts = isFields(value) ? Object.entries(value) : shorthand.map((one) => [one, value] as const);
  for (const [key, inner] of parts) {
    if (inner !== null || isNullable(properties[key]))
      readField(
        entry,
        normalizeName(field.path.join("") + key),
        inner,
        isFields(value) ? [...path, key] : path,
        report,
      );
  }
}
