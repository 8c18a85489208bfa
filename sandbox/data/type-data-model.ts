import { DataModel } from "./data-model.ts";
import type { SchemaField } from "./fields.ts";
import type { Data } from "./plain.ts";

/** The model of a document's `system`. Its lifecycle methods run only if the document's own call `super`. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: Data, _options: Data, _user: object): Promise<boolean | void> {}

  async _preUpdate(_changes: Data, _options: Data, _user: object): Promise<boolean | void> {}

  async _preDelete(_options: Data, _user: object): Promise<boolean | void> {}

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}
