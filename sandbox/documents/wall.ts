import { pageOptions } from "../core/page-options.ts";
import { ArrayField, StringField } from "../data/fields.ts";
import { ClientDocument } from "./client-document.ts";
import { baseFields, numberField, type Schema } from "./fields.ts";

/** The default restriction on movement, sight, light and sound: the wall blocks them. */
const NORMAL_RESTRICTION = 20;

/** A wall's stored data. Walls are not drawn, and block nothing. */
export class WallDocument extends ClientDocument {
  static override documentName = "Wall";

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      c: new ArrayField(numberField(0), { min: 4, max: 4 }),
      move: numberField(NORMAL_RESTRICTION),
      sight: numberField(NORMAL_RESTRICTION),
      light: numberField(NORMAL_RESTRICTION),
      sound: numberField(NORMAL_RESTRICTION),
      dir: numberField(0),
      door: numberField(0),
      ds: numberField(0),
      ...(pageOptions.generation >= 14 && { levels: new ArrayField(new StringField()) }),
    };
  }
}
