import { applyUpdate, diffObjects, resultingValues } from "./changes.ts";
import type { DataField } from "./data-field.ts";
import { SchemaField } from "./fields.ts";
import { asData, type Data, replaceContents } from "./plain.ts";
import { deepClone, expandObject } from "./utils.ts";

const schemas = new WeakMap<object, SchemaField>();

export interface ModelContext {
  parent?: DataModel | null;
}

/**
 * Holds stored data in `_source`, and a prepared copy of it as properties. As in Foundry, the copy is made in this base
 * constructor, so a subclass's class field overwrites it unless the field is marked `declare`.
 */
export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare ["constructor"]: typeof DataModel;
  declare readonly _source: Data;
  declare readonly parent: DataModel | null;

  /** Cleans `data` in place and keeps it, which is how a model and its parent come to share one source. */
  constructor(data: Data = {}, context: ModelContext = {}) {
    const given = data instanceof DataModel ? data.toObject() : data;
    Object.defineProperties(this, { _source: { value: given }, parent: { value: context.parent ?? null } });
    this._configure(context);
    this._load(given);
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static cleanData(source: Data = {}): Data {
    return asData(this.schema.clean(source));
  }

  static validateJoint(_source: Data): void {}

  /** Calls `migrateData`, which must change its argument and return it: Foundry's builds differ in which they use. */
  static _migrate(source: Data): Data {
    if (this.migrateData(source) === source) return source;
    throw new Error(`${this.name}.migrateData must change its argument and return it.`);
  }

  static _failure(source: Data): Error | undefined {
    const failure = this.schema.validate(source);
    if (!failure) this.validateJoint(source);
    return failure;
  }

  get schema(): SchemaField {
    return this.constructor.schema;
  }

  /** Changes the source in this tab only, and returns what differed. Invalid changes throw and change nothing. */
  updateSource(changes: Data = {}, options: Data = {}): Data {
    const keyed = this._keyedLists();
    const expanded = expandObject(changes);
    const next = this._cleanAndValidate(applyUpdate(this.toObject(), expanded, keyed, options));
    let changed = options.diff === false ? expanded : diffObjects(this._source, next, keyed);
    if (options.diff === false || options.recursive === false) changed = resultingValues(changed, next, options);
    if (!options.dryRun) {
      applyUpdate(this._source, changed, keyed, options);
      this.reset();
    }
    return changed;
  }

  /** Rebuilds the prepared properties from the source. */
  reset(): void {
    const { fields } = this.schema;
    for (const name in fields) {
      const value = fields[name]?.initialize(this._source[name], this);
      // A field that refers to another document returns a getter, since that document may be created or deleted.
      if (typeof value !== "function") Object.assign(this, { [name]: value });
      else
        Object.defineProperty(this, name, { get: (): unknown => Reflect.apply(value, this, []), configurable: true });
    }
  }

  toObject(): Data {
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }

  /** Replaces the whole source with data from storage. */
  _load(data: Data): void {
    replaceContents(this._source, this._cleanAndValidate(this.constructor._migrate(data)));
    this.reset();
  }

  protected _configure(_context: ModelContext): void {}

  protected _keyedLists(): string[] {
    return [];
  }

  private _cleanAndValidate(data: Data): Data {
    const cleaned = this.constructor.cleanData(data);
    const failure = this.constructor._failure(cleaned);
    if (failure) throw new Error(`${this.constructor.name} validation errors: ${failure.message}`);
    return cleaned;
  }
}
