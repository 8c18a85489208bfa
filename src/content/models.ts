// The data models as this layer knows them: through the defaults and the schema that are generated from them.
import schema from "../../packs/schema.json";
import template from "../../template.json";
import { plain } from "./faults.ts";
import { type Fields, isFields } from "./fields.ts";

export type DocumentName = "Actor" | "Item" | "JournalEntry";

/** The little of JSON Schema that the data models come to. */
export interface Shape {
  readonly type?: string | readonly string[];
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly enum?: readonly (string | null)[];
  readonly minimum?: number;
  readonly maximum?: number;
}

export const JOURNAL = "journal";
export const TYPES = [...template.Actor.types, ...template.Item.types, JOURNAL];
export const RICH_TEXT = ["description", "notes"];
/** The state of a fight in progress, which is neither exported nor imported. */
export const TRANSIENT_FIELDS = ["turn", "fight", "defences", "fortress"];

const SHAPES: Readonly<Record<string, Shape>> = schema.definitions;
const DEFAULTS: Fields = { ...template.Actor, ...template.Item };

export function documentNameOf(type: string): DocumentName {
  return type === JOURNAL ? "JournalEntry" : template.Actor.types.includes(type) ? "Actor" : "Item";
}

export function defaultsOf(type: string): Fields {
  const defaults = DEFAULTS[type];
  return isFields(defaults) ? defaults : {};
}

export function isNullable(shape: Shape | undefined): boolean {
  return [shape?.type].flat().includes("null") || (shape?.enum?.includes(null) ?? false);
}

/** Whether a value is a group of just `value` and `max`, as luck is. */
export function isGauge(value: unknown): value is Fields {
  return isFields(value) && Object.keys(value).toSorted().join() === "max,value";
}

export interface Field {
  readonly path: readonly string[];
  readonly shape: Shape;
}

function fieldsUnder({ properties = {} }: Shape, above: readonly string[] = []): Field[] {
  return Object.entries(properties)
    .filter(([key]) => !TRANSIENT_FIELDS.includes(key))
    .flatMap(([key, shape]) => [{ path: [...above, key], shape }, ...fieldsUnder(shape, [...above, key])]);
}

const indexes = new Map<string, Map<string, Field>>();

/** A type's fields by their plain names: the whole path, or the last name alone where no other field shares it. */
export function fieldsOf(type: string): ReadonlyMap<string, Field> {
  const known = indexes.get(type);
  if (known) return known;
  const fields = fieldsUnder(SHAPES[type] ?? {});
  const last = ({ path }: Field): string => plain(path.at(-1) ?? "");
  const unique = fields.filter((field) => fields.every((other) => other === field || last(other) !== last(field)));
  const index = new Map([
    ...unique.map((field) => [last(field), field] as const),
    ...fields.map((field) => [plain(field.path.join("")), field] as const),
  ]);
  indexes.set(type, index);
  return index;
}
