// Describes Foundry's own records as JSON Schema, from which come their reader, their writer and their defaults.
import { type Fields, isFields } from "../fields.ts";
import type { Path } from "../message.ts";
import type { FieldSchema, TextFormat } from "../models.ts";

/** Marks a schema inside a template. */
export class Shape {
  constructor(readonly schema: FieldSchema) {}
}

/** A plain value stands for a field of its type, with that default. */
export type Template = Shape | number | boolean | string | { readonly [key: string]: Template };
type GroupTemplate = Readonly<Record<string, Template>>;

export function schemaOf(template: Template): FieldSchema {
  if (template instanceof Shape) return template.schema;
  if (typeof template !== "object") return { type: typeof template, default: template };
  const properties = Object.entries(template).map(([key, inner]) => [key, schemaOf(inner)] as const);
  return { type: "object", additionalProperties: false, properties: Object.fromEntries(properties) };
}

/** It may be a film, unless `accepts` says that it must be still, or that Foundry takes any address there. */
export const picture = (initial: string | null = null, accepts?: "still" | "any"): Shape =>
  new Shape({ type: ["string", "null"], format: "picture", default: initial, ...(accepts && { accepts }) });
export const still = (): Shape => picture(null, "still");
export const colour = (initial: string | null = null): Shape =>
  new Shape({ type: initial ? "string" : ["string", "null"], format: "colour", default: initial });
/** The name of another entry, or a uuid. */
export const link = (): Shape => new Shape({ type: ["string", "null"], format: "link" });
export const html = (): Shape => new Shape({ type: "string", format: "html", default: "" });
export const textOrNone = (): Shape => new Shape({ type: ["string", "null"], default: null });
export const numberOrNone = (): Shape => new Shape({ type: ["number", "null"], default: null });
export const positiveOrNone = (): Shape => new Shape({ type: ["number", "null"], minimum: 0.001, default: null });
/** A number that Foundry corrects as it stores it. It is corrected here too, or it would seem to have been edited. */
export const corrected = (template: Template, correct: (value: number) => number): Shape =>
  new Shape({ ...schemaOf(template), correct });
export const pixels = (template: Template = 0): Shape => corrected(template, (value) => Math.round(value) + 0);
export const angle = (): Shape =>
  corrected(0, (degrees) => (degrees >= 0 && degrees <= 360 ? degrees : (degrees % 360) + (degrees < 0 ? 360 : 0)));
/** The first choice is the default. */
export const oneOf = (...choices: (string | number)[]): Shape => new Shape({ enum: choices, default: choices[0] });
export const between = (minimum: number, maximum: number, initial: number): Shape =>
  new Shape({ type: "number", minimum, maximum, default: initial });
export const share = (initial: number): Shape => between(0, 1, initial);
export const whole = (initial: number, minimum: number, maximum = 1e9): Shape =>
  new Shape({ type: "integer", minimum, maximum, default: initial });
export const numbers = (count?: number, each: Template = 0): Shape =>
  new Shape({ type: "array", items: optional(each).schema, ...(count ? { minItems: count, maxItems: count } : {}) });

/** A key that a source may leave out, and that Foundry does not store under that name or in that form. */
export function optional(template: Template): Shape {
  const { default: _none, ...schema } = schemaOf(template);
  return new Shape(schema);
}

/** A group for which one value may stand: that of its `main` key. */
export function groupWith(main: string, template: GroupTemplate): Shape {
  return new Shape({ ...schemaOf(template), main });
}

export function listOf(template: Template): Shape {
  return new Shape({ type: "array", items: schemaOf(template) });
}

const defaultsBySchema = new WeakMap<FieldSchema, Fields>();

/** The defaults of a group, without its lists. The result is shared, and must not be changed. */
export function defaultsIn(schema: FieldSchema | undefined): Fields {
  if (!schema) return {};
  const known = defaultsBySchema.get(schema);
  if (known) return known;
  const defaults = Object.fromEntries(
    Object.entries(schema.properties ?? {}).flatMap(([key, inner]): [string, unknown][] => {
      if (inner.properties) return [[key, defaultsIn(inner)]];
      return "default" in inner ? [[key, inner.default]] : [];
    }),
  );
  defaultsBySchema.set(schema, defaults);
  return defaults;
}

type Replace = (text: string, path: Path) => string | null;

function mapValue(
  schema: FieldSchema | undefined,
  value: unknown,
  format: TextFormat,
  replace: Replace,
  path: Path,
): unknown {
  if (!schema) return value;
  if (typeof value === "string") return schema.format === format && value ? replace(value, path) : value;
  if (Array.isArray(value))
    return value.map((one, index) => mapValue(schema.items, one, format, replace, [...path, index]));
  return isFields(value) && schema.properties ? mapFormat(schema, value, format, replace, path) : value;
}

/** A copy of some data in which each text of one format is replaced. */
export function mapFormat(
  schema: FieldSchema,
  data: Fields,
  format: TextFormat,
  replace: Replace,
  path: Path = [],
): Fields {
  const copy = { ...data };
  // This runs several times over every entry, so keys that cannot hold such a text are skipped.
  for (const key of Object.keys(data)) {
    const inner = schema.properties?.[key];
    if (inner?.format === format || inner?.items || inner?.properties)
      copy[key] = mapValue(inner, data[key], format, replace, [...path, key]);
  }
  return copy;
}
