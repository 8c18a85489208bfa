import { CONST } from "../core/constants.ts";
import { pageOptions } from "../core/page-options.ts";
import { ArrayField, StringField } from "../data/fields.ts";
import { asList } from "../data/plain.ts";
import type { Point } from "../map/grids.ts";
import { ClientDocument } from "./client-document.ts";
import { baseFields, numberField, type Schema, SetField } from "./fields.ts";

/** The default restriction on movement, sight, light and sound: the wall blocks them. */
const NORMAL_RESTRICTION = 20;

function sideOfLine(from: Point, to: Point, point: Point): number {
  return Math.sign((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x));
}

/** A wall stops walking, from both sides, and nothing else. */
export class WallDocument extends ClientDocument {
  static override documentName = "Wall";

  declare c: [number, number, number, number];
  declare move: number;
  declare door: number;
  declare ds: number;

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
      ...(pageOptions.generation >= 14 && { levels: new SetField(new StringField()) }),
    };
  }

  get _stopsMovement(): boolean {
    return this.move !== CONST.WALL_MOVEMENT_TYPES.NONE && !(this.door && this.ds === CONST.WALL_DOOR_STATES.OPEN);
  }

  /** A wall that lists no levels is on all of them. */
  _isOnLevel(id: unknown): boolean {
    const levels = asList(this._source.levels);
    return levels.length === 0 || levels.includes(id);
  }

  _isBetween(from: Point, to: Point): boolean {
    const [x0, y0, x1, y1] = this.c;
    const [start, end] = [
      { x: x0, y: y0 },
      { x: x1, y: y1 },
    ];
    return (
      sideOfLine(start, end, from) !== sideOfLine(start, end, to) &&
      sideOfLine(from, to, start) !== sideOfLine(from, to, end)
    );
  }
}
