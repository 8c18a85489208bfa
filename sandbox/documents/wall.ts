import { CONST } from "../core/constants.ts";
import { ArrayField, BooleanField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import { asList } from "../data/plain.ts";
import type { Point } from "../map/grids.ts";
import { ClientDocument } from "./client-document.ts";
import { numberField, type Schema } from "./fields.ts";
import { choiceField, nullableNumberField, sceneryFields } from "./value-fields.ts";

/** The default restriction on movement, sight, light and sound: the wall blocks them. */
const NORMAL_RESTRICTION = 20;
const SENSE_RESTRICTIONS = [0, 10, NORMAL_RESTRICTION, 30, 40];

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
      ...sceneryFields(),
      c: new ArrayField(numberField(0), { min: 4, max: 4 }),
      move: choiceField(CONST.WALL_MOVEMENT_TYPES, NORMAL_RESTRICTION),
      sight: choiceField(SENSE_RESTRICTIONS, NORMAL_RESTRICTION),
      light: choiceField(SENSE_RESTRICTIONS, NORMAL_RESTRICTION),
      sound: choiceField(SENSE_RESTRICTIONS, NORMAL_RESTRICTION),
      dir: choiceField([0, 1, 2], 0),
      door: choiceField(CONST.WALL_DOOR_TYPES, CONST.WALL_DOOR_TYPES.NONE),
      ds: choiceField(CONST.WALL_DOOR_STATES, CONST.WALL_DOOR_STATES.CLOSED),
      doorSound: new StringField(),
      threshold: new SchemaField({
        light: nullableNumberField(),
        sight: nullableNumberField(),
        sound: nullableNumberField(),
        attenuation: new BooleanField(),
      }),
      animation: new ObjectField({ nullable: true, initial: null }),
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
