// `foundry.data.fields`, with Foundry's defaults. Everything exported here is visible to the system.
import { DataField, type FieldContext, type FieldOptions } from "./data-field.ts";
import type { DataModel } from "./data-model.ts";
import { asData, asList, type Data, isPlain, mapValues } from "./plain.ts";
import { deepClone } from "./utils.ts";

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;

  constructor(
    options: FieldOptions & Partial<Pick<NumberField, "min" | "max" | "step" | "integer" | "positive">> = {},
  ) {
    super(options, { nullable: !options.choices, integer: false, positive: false });
  }

  protected override _cleanType(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = Number(value);
    if (this.integer) number = Math.round(number);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _validateType(value: unknown, context: FieldContext): Error | undefined {
    if (!Number.isFinite(value)) return this._failure("must be a finite number");
    if (this.positive && Number(value) <= 0) return this._failure("must be a positive number");
    return super._validateType(value, context);
  }
}

type StringOptions = FieldOptions & { blank?: boolean; trim?: boolean };

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: StringOptions = {}) {
    super(options, { blank: !options.choices, trim: true });
  }

  override getInitialValue(source?: Data): unknown {
    return this.initial === undefined && this.required && this.blank ? "" : super.getInitialValue(source);
  }

  protected override _cleanType(value: unknown): string {
    return this.trim ? String(value).trim() : String(value);
  }

  protected override _validateType(value: unknown, context: FieldContext): Error | undefined {
    if (value === "") return this.blank ? undefined : this._failure("may not be a blank string");
    return super._validateType(value, context);
  }
}

export class HTMLField extends StringField {
  constructor(options: StringOptions = {}) {
    super({ required: true, blank: true, ...options });
  }
}

export class DocumentUUIDField extends StringField {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  constructor(options: StringOptions & { type?: string; embedded?: boolean } = {}) {
    super({ required: true, blank: false, nullable: true, initial: null, ...options });
  }

  protected override _validateType(value: unknown, context: FieldContext): Error | undefined {
    if (value === "") return super._validateType(value, context);
    const path = String(value).replace(/^Compendium\.[^.]+\.[^.]+\./, "");
    if (!/^([A-Z]\w+\.[a-zA-Z0-9]{16}(\.|$))+$/.test(path)) return this._failure("is not a valid uuid");
    const parts = path.split(".");
    if (this.type && parts.at(-2) !== this.type) return this._failure(`must point to a document of type ${this.type}`);
    if (this.embedded === undefined || this.embedded === parts.length > 2) return undefined;
    return this._failure(`must ${this.embedded ? "" : "not "}point to an embedded document`);
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true, initial: false });
  }

  protected override _cleanType(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true });
  }

  override getInitialValue(source?: Data): unknown {
    return this.initial === undefined && this.required ? {} : super.getInitialValue(source);
  }

  protected override _cleanType(value: unknown, _context: FieldContext): unknown {
    return deepClone(asData(value));
  }
}

/** An object with any keys, whose values are all of one field. */
export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this._attachChild("element", element);
  }

  protected override _cleanType(value: unknown, context: FieldContext): Data {
    return mapValues(asData(value), (entry) => this.element.clean(entry, context));
  }

  protected override _validateType(value: unknown, context: FieldContext): Error | undefined {
    return Object.values(asData(value))
      .map((entry) => this.element.validate(entry, context))
      .find(Boolean);
  }
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions & { min?: number; max?: number } = {}) {
    super(options, { required: true, min: 0, max: Infinity });
    this.element = this._attachChild("element", element);
  }

  override getInitialValue(source?: Data): unknown {
    return this.initial === undefined && this.required ? [] : super.getInitialValue(source);
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  protected override _cleanType(value: unknown, context: FieldContext): unknown[] {
    return toArray(value).map((entry) => this.element.clean(entry, context));
  }

  protected override _validateType(value: unknown, context: FieldContext): Error | undefined {
    const entries = asList(value);
    if (entries.length < this.min) return this._failure(`cannot have fewer than ${this.min} elements`);
    if (entries.length > this.max) return this._failure(`cannot have more than ${this.max} elements`);
    return entries.map((entry) => this.element.validate(entry, context)).find(Boolean);
  }
}

/** Coerces a value to an array. A write to `list.1.x` arrives as `{1: {x}}`, and so loses the other entries. */
function toArray(value: unknown): unknown[] {
  if (Array.isArray(value) || value instanceof Set) return Array.from<unknown>(value);
  if (!isPlain(value)) return [value];
  const indices = Object.keys(value).map(Number).filter(Number.isInteger);
  return Array.from({ length: Math.max(-1, ...indices) + 1 }, (_, index) => value[index]);
}

export class SchemaField extends DataField {
  readonly fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options: FieldOptions = {}) {
    super(options, { required: true });
    this.fields = Object.fromEntries(
      Object.entries(fields).map(([name, field]) => [name, this._attachChild(name, field)]),
    );
  }

  getField(path: string | string[]): DataField | undefined {
    const names = typeof path === "string" ? path.split(".") : path;
    return names.reduce<DataField | undefined>((field, name) => {
      if (field instanceof ArrayField) return name === "element" ? field.element : undefined;
      return field instanceof SchemaField ? field.fields[name] : undefined;
    }, this);
  }

  override getInitialValue(source?: Data): unknown {
    return this.initial === undefined && this.required ? this._cleanType({}, {}) : super.getInitialValue(source);
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    if (!isPlain(value)) return value;
    return mapValues(this.fields, (field, name) => field.initialize(value[name], model));
  }

  /** Keys that the schema lacks are dropped. */
  protected override _cleanType(value: unknown, context: FieldContext): Data {
    const data = asData(value);
    const inner = { source: context.source ?? data };
    return mapValues(this.fields, (field, name) => field.clean(data[name], inner));
  }

  protected override _validateType(value: unknown, context: FieldContext): Error | undefined {
    const data = asData(value);
    const inner = { source: context.source ?? data };
    for (const name in this.fields) {
      const failure = this.fields[name]?.validate(data[name], inner);
      if (failure) return failure;
    }
    return undefined;
  }
}
