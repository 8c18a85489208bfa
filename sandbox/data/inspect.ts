// Finds mistakes in a schema or an update that Foundry would not report.
import type { DataField } from "./data-field.ts";
import { ArrayField, SchemaField } from "./fields.ts";
import { asData, isPlain } from "./plain.ts";

/** A field and all the fields beneath it. */
export function allFields(field: DataField): DataField[] {
  if (field instanceof SchemaField) return [field, ...Object.values(field.fields).flatMap(allFields)];
  return field instanceof ArrayField ? [field, ...allFields(field.element)] : [field];
}

/** Describes each part of an update that would be dropped, or would overwrite other data. */
export function lostChanges(field: DataField, change: unknown, current: unknown): string[] {
  if (!isPlain(change)) return [];
  if (field instanceof ArrayField) return [`${field.fieldPath} is written by index, but arrays are replaced whole`];
  if (!(field instanceof SchemaField)) return [];
  const lost = Object.entries(change).flatMap(([name, value]) => {
    const inner = field.fields[name];
    return inner
      ? lostChanges(inner, value, asData(current)[name])
      : [`${field.fieldPath}.${name} is not in the schema`];
  });
  const incomplete =
    current === null && Object.values(field.fields).some((f) => f.required && !(`${f.name}` in change));
  return incomplete ? [...lost, `${field.fieldPath} is null, so it must be written whole`] : lost;
}
