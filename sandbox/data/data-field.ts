import type { DataModel } from "./data-model.ts";
import type { Data } from "./plain.ts";
import { deepClone } from "./utils.ts";

type Choices = readonly unknown[] | Data;

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  label?: string;
  hint?: string;
  choices?: Choices | (() => Choices);
  validate?: (value: unknown) => unknown;
}

/** The data of the whole model, which `initial` functions and the `system` field need to see. */
export interface FieldContext {
  source?: Data;
}

/** One field of a schema. `clean` coerces a value without reporting anything; `validate` then checks the result. */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare choices: FieldOptions["choices"];
  name: string | undefined;
  parent: DataField | undefined;
  readonly options: FieldOptions;

  constructor(options: FieldOptions = {}, defaults: object = {}) {
    this.options = options;
    const { validate: _, ...properties } = options;
    Object.assign(this, { required: false, nullable: false, label: "", hint: "" }, defaults, properties);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return Reflect.apply(this.initial, this, [source]);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required && this.nullable ? null : undefined;
  }

  clean(value: unknown, context: FieldContext = {}): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(context.source);
    return given === undefined || given === null ? given : this._cleanType(given, context);
  }

  /** Returns an error if a cleaned value is invalid. */
  validate(value: unknown, context: FieldContext = {}): Error | undefined {
    if (value === undefined) return this.required ? this._failure("may not be undefined") : undefined;
    if (value === null) return this.nullable ? undefined : this._failure("may not be null");
    const failure = this._validateType(value, context);
    if (failure) return failure;
    try {
      return this.options.validate?.(value) === false ? this._failure("is not a valid value") : undefined;
    } catch (error) {
      return this._failure(String(error));
    }
  }

  /** Converts a stored value to the value of the model's property. */
  initialize(value: unknown, _model?: DataModel): unknown {
    return deepClone(value);
  }

  protected _cleanType(value: unknown, _context: FieldContext): unknown {
    return value;
  }

  protected _validateType(value: unknown, _context: FieldContext): Error | undefined {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return undefined;
    const allowed = Array.isArray(choices) ? choices.includes(value) : Object.keys(choices).includes(String(value));
    return allowed ? undefined : this._failure(`${JSON.stringify(value)} is not a valid choice`);
  }

  protected _failure(reason: string): Error {
    return new Error(`${this.fieldPath || "value"}: ${reason}`);
  }

  protected _attachChild<Field extends DataField>(name: string, field: Field): Field {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
    if (field.parent) throw new Error(`The "${name}" field already belongs to a schema, and may not be reused.`);
    return Object.assign(field, { name, parent: this });
  }
}
