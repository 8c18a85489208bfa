import { canvas } from "../core/canvas.ts";
import { SchemaField, StringField } from "../data/fields.ts";
import { ClientDocument } from "./client-document.ts";
import { baseFields, numberField, pictureField, type Schema } from "./fields.ts";

/** One floor of a scene. Only v14 has them. */
export class Level extends ClientDocument {
  static override documentName = "Level";

  declare name: string;
  declare background: { src: string | null };
  declare elevation: { bottom: number; top: number; base: number };

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      name: new StringField({ required: true, blank: false }),
      background: pictureField(),
      elevation: new SchemaField({ bottom: numberField(0, false), top: numberField(20, false) }),
    };
  }

  get isView(): boolean {
    return canvas.level === this;
  }

  override prepareBaseData(): void {
    this.elevation.base = this.elevation.bottom;
  }
}
