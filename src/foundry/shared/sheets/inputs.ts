// Builds a sheet's inputs from the schema of its document.
import { valueAt } from "../../../rules/changes.ts";
import { fieldHint, fieldLabel } from "../../core/text/translate.ts";

const { BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;
type Schema = { readonly fields: foundry.data.fields.DataSchema };

interface NumberLimits {
  readonly min: number | null;
  readonly max: number | null;
  readonly step: 1 | "any";
  /** Whether the input may be left empty. */
  readonly blank: boolean;
}

/** The context of `components/field`. With no `number`, `checkbox` or `choices`, the input is for text. */
interface FieldInput {
  readonly name: string;
  readonly label: string;
  readonly hint: string | null;
  readonly value: unknown;
  readonly number: NumberLimits | null;
  readonly checkbox: boolean;
  /** The field's own choices, which go to Foundry's `selectOptions` as they are. */
  readonly choices: NonNullable<foundry.data.fields.StringField["choices"]> | null;
}

/** Inputs by field name, nested as the schema is. */
export interface InputGroup {
  readonly [name: string]: FieldInput | InputGroup;
}

function limitsOf(field: unknown): NumberLimits | null {
  if (!(field instanceof NumberField)) return null;
  return { min: field.min ?? null, max: field.max ?? null, step: field.integer ? 1 : "any", blank: field.nullable };
}

function inputFor(field: unknown, path: string, source: unknown): FieldInput | InputGroup {
  if (field instanceof SchemaField) return inputsUnder(field, `${path}.`, source);
  return {
    name: `system.${path}`,
    label: fieldLabel(path),
    hint: fieldHint(path),
    value: valueAt(source, path),
    number: limitsOf(field),
    checkbox: field instanceof BooleanField,
    choices: field instanceof StringField ? (field.choices ?? null) : null,
  };
}

function inputsUnder({ fields }: Schema, prefix: string, source: unknown): InputGroup {
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, inputFor(field, prefix + key, source)]));
}

/** An input for each field. Values come from the source, so that an Active Effect's bonus is never saved. */
export function inputsOf(model: { readonly schema: Schema; readonly _source: unknown }): InputGroup {
  return inputsUnder(model.schema, "", model._source);
}
