import type { AnyObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { type Range, tabulate } from "../../../rules/numbers.ts";
import type { KeyUnder } from "../../../rules/text-key.ts";
import { fullKey, keyUnder } from "../text/translate.ts";

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;
type DataSchema = foundry.data.fields.DataSchema;
type DataField = foundry.data.fields.DataField.Any;

/** A whole number in a range. Foundry rounds and clamps whatever is stored in it. */
export function wholeField({ min, max }: Range, initial = Math.max(0, min)) {
  return new NumberField({ required: true, nullable: false, integer: true, min, max, initial });
}

export function textField(initial = "") {
  return new StringField({ required: true, blank: true, initial });
}

/** An id, a uuid or a key, or null for none. */
export function idField() {
  return new StringField({ required: true, nullable: true, blank: false, initial: null });
}

export function flagField(initial = false) {
  return new BooleanField({ initial });
}

/** One of `values`, each labelled by `<labels>.<value>` in the translations. */
export function choiceField<Labels extends string, T extends KeyUnder<Labels> & string>(
  values: readonly T[],
  labels: Labels,
  initial: NoInfer<T>,
) {
  const choices: Record<string, string> = tabulate(values, (value) => fullKey(keyUnder(labels, value)));
  const options: { required: true; choices: Record<string, string>; initial: string } = {
    required: true,
    choices,
    initial,
  };
  return new StringField<typeof options, T, T, T>(options);
}

/** One of `values`, or null. Only our own code writes it, so it needs no labels. */
export function optionalChoiceField<T extends string>(values: readonly T[]) {
  const options: { required: true; nullable: true; choices: string[]; initial: null } = {
    required: true,
    nullable: true,
    choices: [...values],
    initial: null,
  };
  return new StringField<typeof options, T | null, T | null, T | null>(options);
}

export function groupField<Schema extends DataSchema>(schema: Schema): foundry.data.fields.SchemaField<Schema> {
  return new SchemaField<Schema>(schema);
}

/** Whole numbers under any keys, which start at 0. A key that is not stored counts as 0. */
export function countsField(range: Range, keys: readonly string[]) {
  return new TypedObjectField(wholeField(range), { initial: () => tabulate(keys, () => 0) });
}

export function listField<Element extends DataField>(element: Element) {
  return new ArrayField(element);
}

/** Plain JSON whose shape a TypeScript type gives, for what only our own code writes. */
export function recordField<T extends object>() {
  return new ObjectField<{ required: true }, T & AnyObject, T & AnyObject, T & AnyObject>({ required: true });
}

export function optionalRecordField<T extends object>() {
  type Stored = (T & AnyObject) | null;
  return new ObjectField<{ required: true; nullable: true; initial: null }, Stored, Stored, Stored>({
    required: true,
    nullable: true,
    initial: null,
  });
}

export function itemTexts() {
  return { description: new HTMLField() };
}

/** A user with Limited ownership sees the description, and not the notes. */
export function actorTexts() {
  return { description: new HTMLField(), notes: new HTMLField() };
}

/** For a type of actor that the GM may mark as an antagonist, which changes its tokens and its sheet. */
export function antagonistFields() {
  return { antagonist: flagField(), tactics: new HTMLField() };
}
