// Runs the data models' schemas on the sandbox's fields, and describes them for the code that has no Foundry.
import * as fields from "../sandbox/data/fields.ts";
import { type Fields, groupsIn } from "../src/content/fields.ts";
import { ACTOR_TYPES, gameDeclaring, ITEM_TYPES, SETTING_TYPES } from "../src/content/games.ts";
import type { FieldSchema } from "../src/content/models.ts";
import { PROTOTYPE_TOKEN, RECORD_SCHEMAS } from "../src/content/records/schemas.ts";
import { valueAt } from "../src/rules/changes.ts";

type DataField = InstanceType<(typeof fields)[keyof typeof fields]>;
type Schemas = Record<string, () => Record<string, DataField>>;

const TYPES = { Actor: Object.keys(ACTOR_TYPES), Item: Object.keys(ITEM_TYPES) };
/** The folder of `src/foundry` with the schemas of the items that games share. */
const SHARED_ITEMS_FOLDER = "shared/items";

/** The export `<type>Schema` of the `schemas.ts` in the folder of the type's game. */
async function schemaOf(type: string): Promise<Record<string, DataField>> {
  const path = `src/foundry/${gameDeclaring(type)?.id ?? SHARED_ITEMS_FOLDER}/schemas.ts`;
  // Imported by address, since those files are typed against Foundry and this one against the sandbox.
  const schemas = (await import(new URL(`../${path}`, import.meta.url).href)) as Schemas;
  const define = schemas[`${type}Schema`];
  if (!define) throw new Error(`${path} should export ${type}Schema.`);
  return define();
}

function jsonSchema(field: unknown): Fields {
  if (field instanceof fields.SchemaField) {
    const properties = Object.entries(field.fields).map(([key, inner]) => [key, jsonSchema(inner)] as const);
    return { type: "object", additionalProperties: false, properties: Object.fromEntries(properties) };
  }
  if (field instanceof fields.TypedObjectField) {
    const element = jsonSchema(field.element);
    // The keys that it starts with are listed, so that each can have a column in a spreadsheet.
    const properties = Object.keys(field.getInitialValue() ?? {}).map((key) => [key, element] as const);
    return { type: "object", additionalProperties: element, properties: Object.fromEntries(properties) };
  }
  if (field instanceof fields.ArrayField) return { type: "array", items: jsonSchema(field.element) };
  if (field instanceof fields.NumberField) {
    const type = field.integer ? "integer" : "number";
    return { type: field.nullable ? [type, "null"] : type, minimum: field.min, maximum: field.max };
  }
  if (field instanceof fields.StringField) {
    if (field.choices) return { enum: [...Object.keys(field.choices), ...(field.nullable ? [null] : [])] };
    return { type: field.nullable ? ["string", "null"] : "string" };
  }
  return { type: field instanceof fields.BooleanField ? "boolean" : "object" };
}

const TEXT = { type: "string" };

/** A record's schema as a source may write it, where one value may stand for a group. */
function forSources({
  main,
  properties,
  items,
  format: _format,
  accepts: _accepts,
  correct: _correct,
  ...schema
}: FieldSchema): Fields {
  const inner = Object.entries(properties ?? {}).map(([key, one]) => [key, forSources(one)] as const);
  const own = {
    ...schema,
    ...(properties && { properties: Object.fromEntries(inner) }),
    ...(items && { items: forSources(items) }),
  };
  return main ? { anyOf: [own, forSources(properties?.[main] ?? {})] } : own;
}

/** The JSON Schema of a source file, for editors: one entry or a list, each with its type's fields beside its name. */
function sourceSchema(models: Fields, counter: unknown): Fields {
  const entry = { $ref: "#/definitions/entry" };
  const given = [
    ...Object.entries(RECORD_SCHEMAS).map(([type, schema]) => [type, forSources(schema)] as const),
    ["counter", counter] as const,
  ];
  const definitions = {
    ...models,
    ...Object.fromEntries(
      given.map(([type, schema]) => [type, { ...groupsIn(schema)[0], additionalProperties: true }]),
    ),
    ...Object.fromEntries(Object.entries(SETTING_TYPES).map(([type, setting]) => [type, setting.schema()])),
  };
  const types = Object.keys(definitions);
  const own = {
    name: TEXT,
    type: { enum: types },
    id: TEXT,
    img: TEXT,
    icon: { ...TEXT, pattern: "^[a-z]+/[a-z0-9-]+$" },
    folder: { type: ["string", "array"] },
    sort: { type: "integer" },
    items: { type: "array", items: { anyOf: [TEXT, entry] } },
    prototypeToken: forSources(PROTOTYPE_TOKEN),
  };
  const allOf = types.map((type) => ({
    if: { properties: { type: { const: type } } },
    // oxlint-disable-next-line unicorn/no-thenable -- this is JSON Schema's own word, and no promise.
    then: { $ref: `#/definitions/${type}` },
  }));
  const named = { anyOf: [{ required: ["name"] }, { properties: { type: { enum: Object.keys(SETTING_TYPES) } } }] };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    anyOf: [entry, { type: "array", items: entry }],
    definitions: { entry: { type: "object", required: ["type"], ...named, properties: own, allOf }, ...definitions },
  };
}

/** The contents of the generated files, by their paths. */
export async function describeModels(): Promise<Record<string, Fields>> {
  Object.assign(globalThis, { foundry: { data: { fields } } });
  const template: Record<string, Fields> = {};
  const definitions: Record<string, Fields> = {};
  for (const [documentName, types] of Object.entries(TYPES)) {
    const defaults: Record<string, unknown> = { types };
    for (const type of types) {
      const schema = new fields.SchemaField(await schemaOf(type));
      defaults[type] = schema.clean({});
      // An entry also has keys such as `name`, so only the groups inside it refuse unknown keys.
      definitions[type] = { ...jsonSchema(schema), additionalProperties: true };
    }
    template[documentName] = defaults;
  }
  return {
    "template.json": template,
    "packs/schema.json": sourceSchema(definitions, valueAt(Object.values(definitions)[0], "properties.counters.items")),
  };
}
