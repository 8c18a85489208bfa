// Describes the data models without Foundry, from the defaults and the JSON Schema that `npm run generate` writes.
import sourceSchema from "../../packs/schema.json";
import template from "../../template.json";
import { type Fields, isFields } from "./fields.ts";
import { SETTING_TYPES } from "./games.ts";
import { normalizeName } from "./names.ts";

/** What Foundry calls the types of entry that have no data model of ours. */
const RECORD_TYPES = {
  journal: "JournalEntry",
  scene: "Scene",
  table: "RollTable",
  adventure: "Adventure",
  folder: "Folder",
} as const;

/** A counter of the world's, and a game's own rules, are kept in settings. */
export type DocumentName = "Actor" | "Item" | (typeof RECORD_TYPES)[keyof typeof RECORD_TYPES] | "Setting";

export type TextFormat = "html" | "picture" | "link" | "colour";

/** The subset of JSON Schema that describes a field. */
export interface FieldSchema {
  readonly type?: string | readonly string[];
  readonly properties?: Readonly<Record<string, FieldSchema>>;
  /** The schema of the values, in a group whose keys are free. */
  readonly additionalProperties?: FieldSchema | boolean;
  readonly items?: FieldSchema;
  readonly minItems?: number;
  readonly enum?: readonly (string | number | null)[];
  readonly format?: string;
  readonly default?: unknown;
  /** In a group for which one value may stand, the key that it is the value of. */
  readonly main?: string;
  /** For a picture: that it may not be a film, or that it may be any address. */
  readonly accepts?: "still" | "any";
  readonly correct?: (value: number) => number;
  readonly minimum?: number;
  readonly maximum?: number;
}

const DOCUMENT_NAMES = new Map<string, DocumentName>([
  ...template.Actor.types.map((type) => [type, "Actor"] as const),
  ...template.Item.types.map((type) => [type, "Item"] as const),
  ...Object.entries(RECORD_TYPES),
  ...["counter", ...Object.keys(SETTING_TYPES)].map((type) => [type, "Setting"] as const),
]);

export const ENTRY_TYPES = [...DOCUMENT_NAMES.keys()];
export const RICH_TEXT_FIELDS = ["description", "notes", "tactics"];
/** The state of a fight in progress, which is neither exported nor imported. */
export const TRANSIENT_FIELDS = ["turn", "fight", "defences", "fortress", "shield", "captured"];

const DEFAULTS: Fields = { ...template.Actor, ...template.Item };
const SCHEMAS: Fields = sourceSchema.definitions;

export function documentNameOf(type: string): DocumentName {
  return DOCUMENT_NAMES.get(type) ?? "Item";
}

/** Whether a type is one of the system's types of actor or item. */
export function hasModel(type: string): boolean {
  const documentName = DOCUMENT_NAMES.get(type);
  return documentName === "Actor" || documentName === "Item";
}

/** Whether an entry of this type becomes a document in a pack. */
export function isDocument(type: string): boolean {
  return !["Setting", "Folder"].includes(documentNameOf(type));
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
  return isFields(value) && "max" in value && "value" in value && Object.keys(value).length === 2;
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
  const fields = fieldsUnder(hasModel(type) && isFields(SCHEMAS[type]) ? SCHEMAS[type] : {});
  const last = ({ path }: ModelField): string => normalizeName(path.at(-1) ?? "");
  const unique = fields.filter((field) => fields.every((other) => other === field || last(other) !== last(field)));
  const index = new Map([
    ...unique.map((field) => [last(field), field] as const),
    ...fields.map((field) => [normalizeName(field.path.join("")), field] as const),
  ]);
  fieldsByType.set(type, index);
  return index;
}
