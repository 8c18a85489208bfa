import { pageOptions } from "../core/page-options.ts";
import { BooleanField, SchemaField } from "../data/fields.ts";
import type { Point } from "../map/grids.ts";
import { ClientDocument } from "./client-document.ts";
import { numberField, type Schema, SetField } from "./fields.ts";
import { choiceField, positionFields, rangeField, sceneryFields, textureField } from "./value-fields.ts";

export class TileDocument extends ClientDocument {
  static override documentName = "Tile";

  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare texture: { src: string | null; anchorX: number; anchorY: number };

  static override defineSchema(): Schema {
    const modes: Schema =
      pageOptions.generation < 14
        ? { mode: choiceField([0, 1, 3, 4], 0) }
        : { modes: new SetField(choiceField([1, 2, 4, 8], 1)) };
    return {
      ...sceneryFields(),
      ...positionFields(),
      width: rangeField(0, 0, Infinity),
      height: rangeField(0, 0, Infinity),
      texture: textureField(),
      sort: numberField(0),
      rotation: numberField(0, false),
      alpha: rangeField(1),
      hidden: new BooleanField(),
      locked: new BooleanField(),
      restrictions: new SchemaField({ light: new BooleanField(), weather: new BooleanField() }),
      occlusion: new SchemaField({ ...modes, alpha: rangeField(0) }),
      video: new SchemaField({
        loop: new BooleanField({ initial: true }),
        autoplay: new BooleanField({ initial: true }),
        volume: rangeField(0),
      }),
    };
  }

  /** On v14 `x` and `y` are where the picture's anchor is, which by default is the middle. */
  get _corner(): Point {
    const { x, y, width, height, texture } = this;
    return pageOptions.generation < 14 ? { x, y } : { x: x - width * texture.anchorX, y: y - height * texture.anchorY };
  }
}
