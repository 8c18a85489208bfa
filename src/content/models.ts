// Describes the data models without Foundry, from the defaults and the JSON Schema that `npm run generate` writes.
import sourceSchema from "../../packs/schema.json";
import template from "../../template.json";
import { normalizeName } from "./faults.ts";
import { type Fields, isFields } from "./fields.ts";

export type DocumentName = "Actor" | "Item" | "JournalEntry";

/** The subset of JSON Schema that describes a field. */
export interface FieldSchema {
  readonly type?: string | readonly string[];
  readonly properties?: Readonly<Record<string, FieldSchema>>;
  /** The schema of the values, in a group whose keys are free. */
  readonly additionalProperties?: FieldSchema | boolean;
  readonly enum?: readonly (string | null)[];
  readonly minimum?: number;
  readonly maximum?: number;
}

export const JOURNAL = "journal";
export const ENTRY_TYPES = [...template.Actor.types, ...template.Item.types, JOURNAL];
export const RICH_TEXT_FIELDS = ["description", "notes", "tactics"];
/** The state of a fight in progress, which is neither exported nor imported. */
export const TRANSIENT_FIELDS = ["turn", "fight", "defences", "fortress", "shield", "captured"];

const SCHEMAS: Readonly<Record<string, FieldSchema>> = sourceSchema.definitions;
const DEFAULTS: Fields = { ...template.Actor, ...template.Item };

export function documentNameOf(type: string): DocumentName {
  return type === JOURNAL ? "JournalEntry" : template.Actor.types.includes(type) ? "Actor" : "Item";
}

export function defaultsOf(type: string): Fields {
  const defaults = DEFAULTS[type];
  return isFields(defaults) ? defaults : {};
}

export function isNullable(schema: FieldSchema | undefined): boolean {
  return [schema?.type].flat().includes("null") || (schema?.enum?.includes(null) ?? false);
}

/** Whether a value is a group of just `value` and `max`, as luck is. */
export function isGauge(value: unknown): value is Fields {
  return isFields(value) && Object.keys(value).toSorted().join() === "max,value";
}

/** A field of a data model, or a group of fields, and its path under `system`. */
export interface ModelField {
  readonly path: readonly string[];
  readonly schema: FieldSchema;
}

function fieldsUnder({ properties = {} }: FieldSchema, above: readonly string[] = []): ModelField[] {
  return Object.entries(properties)
    .filter(([key]) => !TRANSIENT_FIELDS.includes(key))
    .flatMap(([key, schema]) => [{ path: [...above, key], schema }, ...fieldsUnder(schema, [...above, key])]);
}

const fieldsByType = new Map<string, Map<string, ModelField>>();

/** A type's fields by their normalised names: the whole path, or the last name alone where no other field shares it. */
export function fieldsOf(type: string): ReadonlyMap<string, ModelField> {
  const known = fieldsByType.get(type);
  if (known) return known;
  const fields = fieldsUnder(SCHEMAS[type] ?? {});
  const last = ({ path }: ModelField): string => normalizeName(path.at(-1) ?? "");
  const unique = fields.filter((field) => fields.every((other) => other === field || last(other) !== last(field)));
  const index = new Map([
    ...unique.map((field) => [last(field), field] as const),
    ...fields.map((field) => [normalizeName(field.path.join("")), field] as const),
  ]);
  fieldsByType.set(type, index);
  return index;
}
