import { pageOptions } from "../core/page-options.ts";
import type { Point } from "../map/grids.ts";
import { ClientDocument } from "./client-document.ts";
import { baseFields, numberField, pictureField, type Schema } from "./fields.ts";

export class TileDocument extends ClientDocument {
  static override documentName = "Tile";

  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare texture: { src: string | null };

  static override defineSchema(): Schema {
    const [x, y, width, height] = [numberField(0), numberField(0), numberField(0), numberField(0)];
    return { ...baseFields(), x, y, width, height, texture: pictureField() };
  }

  /** On v14 `x` and `y` are the tile's middle. */
  get _corner(): Point {
    const { x, y, width, height } = this;
    return pageOptions.generation < 14 ? { x, y } : { x: x - width / 2, y: y - height / 2 };
  }
}
