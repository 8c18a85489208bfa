import { canvas } from "../core/canvas.ts";
import { ObjectField, SchemaField, StringField } from "../data/fields.ts";
import { ClientDocument } from "./client-document.ts";
import { IdField, numberField, type Schema, SetField } from "./fields.ts";
import {
  colorField,
  fitFields,
  nullableNumberField,
  offsetFields,
  pathField,
  TEXTURE_TYPES,
  tintedPictureFields,
} from "./value-fields.ts";

/** One floor of a scene. Only v14 has them. */
export class Level extends ClientDocument {
  static override documentName = "Level";

  declare name: string;
  declare background: { src: string | null };
  declare elevation: { bottom: number | null; top: number | null; base: number };

  static override defineSchema(): Schema {
    return {
      _id: new IdField(),
      name: new StringField({ required: true, blank: false }),
      elevation: new SchemaField({ bottom: nullableNumberField(0), top: nullableNumberField(20) }),
      background: new SchemaField({ color: colorField("#999999"), ...tintedPictureFields(0.75) }),
      foreground: new SchemaField(tintedPictureFields(0.75)),
      fog: new SchemaField({ src: pathField(TEXTURE_TYPES) }),
      textures: new SchemaField({ ...fitFields(0.5), ...offsetFields() }),
      visibility: new SchemaField({ levels: new SetField(new StringField()) }),
      sort: numberField(0),
      flags: new ObjectField(),
    };
  }

  get isView(): boolean {
    return canvas.level === this;
  }

  override prepareBaseData(): void {
    this.elevation.base = this.elevation.bottom ?? 0;
  }
}
