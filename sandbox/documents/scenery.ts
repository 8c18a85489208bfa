// The documents on a map that the sandbox stores and validates, but does not draw.
import { AUDIO_TYPES } from "../core/file-types.ts";
import { currentUser } from "../core/users.ts";
import { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import type { Data } from "../data/plain.ts";
import { ClientDocument } from "./client-document.ts";
import { IdField, numberField, type Schema, textField } from "./fields.ts";
import {
  choiceField,
  colorField,
  darknessField,
  lightField,
  nullableNumberField,
  pathField,
  positionFields,
  rangeField,
  sceneryFields,
  textureField,
} from "./value-fields.ts";

function labelFields(fontSize: number, largest: number): Schema {
  return {
    text: new StringField(),
    fontFamily: textField("Signika"),
    fontSize: rangeField(fontSize, 8, largest),
    textColor: colorField("#ffffff"),
  };
}

export class AmbientLightDocument extends ClientDocument {
  static override documentName = "AmbientLight";

  static override defineSchema(): Schema {
    return {
      ...sceneryFields(),
      ...positionFields(),
      rotation: numberField(0, false),
      walls: new BooleanField({ initial: true }),
      vision: new BooleanField(),
      config: lightField(),
      hidden: new BooleanField(),
    };
  }
}

export class AmbientSoundDocument extends ClientDocument {
  static override documentName = "AmbientSound";

  static override defineSchema(): Schema {
    const effect = (): SchemaField => new SchemaField({ type: new StringField(), intensity: rangeField(5, 1, 10) });
    return {
      ...sceneryFields(),
      ...positionFields(),
      radius: rangeField(0, 0, Infinity),
      path: pathField(AUDIO_TYPES),
      repeat: new BooleanField(),
      volume: rangeField(0.5),
      walls: new BooleanField({ initial: true }),
      easing: new BooleanField({ initial: true }),
      hidden: new BooleanField(),
      darkness: darknessField(),
      effects: new SchemaField({ base: effect(), muffled: effect() }),
    };
  }
}

export class NoteDocument extends ClientDocument {
  static override documentName = "Note";

  static override defineSchema(): Schema {
    return {
      ...sceneryFields(),
      ...positionFields(),
      ...labelFields(32, 128),
      entryId: new IdField(),
      pageId: new IdField(),
      sort: numberField(0),
      texture: textureField({ src: "icons/svg/book.svg", fit: "contain", alphaThreshold: 0 }),
      iconSize: rangeField(40, 32, Infinity),
      textAnchor: choiceField([0, 1, 2, 3, 4], 1),
      global: new BooleanField(),
    };
  }
}

export class DrawingDocument extends ClientDocument {
  static override documentName = "Drawing";

  static override defineSchema(): Schema {
    return {
      ...sceneryFields(),
      ...labelFields(48, 256),
      author: Object.assign(new IdField(), { initial: () => currentUser().id }),
      shape: new SchemaField({
        type: new StringField({ required: true, choices: ["r", "c", "e", "p"], initial: "r" }),
        width: nullableNumberField(),
        height: nullableNumberField(),
        radius: nullableNumberField(),
        points: new ArrayField(new NumberField({ nullable: false })),
      }),
      x: numberField(0, false),
      y: numberField(0, false),
      elevation: numberField(0, false),
      sort: numberField(0),
      rotation: numberField(0, false),
      bezierFactor: rangeField(0, 0, 0.5),
      fillType: choiceField([0, 1, 2], 0),
      fillColor: colorField("#ffffff"),
      fillAlpha: rangeField(0.5),
      strokeWidth: rangeField(8, 0, Infinity),
      strokeColor: colorField("#ffffff"),
      strokeAlpha: rangeField(1),
      texture: pathField(),
      textAlpha: rangeField(1),
      hidden: new BooleanField(),
      locked: new BooleanField(),
      interface: new BooleanField(),
    };
  }

  static override validateJoint(source: Data): void {
    const { text, textAlpha, fillType, fillAlpha, strokeWidth, strokeAlpha } = source;
    if (!(text && textAlpha) && !(fillType && fillAlpha) && !(strokeWidth && strokeAlpha))
      throw new Error("A drawing must have visible text, a visible fill or a visible line.");
  }
}

/** Its shapes and behaviours are kept as they are given, and do nothing. */
export class RegionDocument extends ClientDocument {
  static override documentName = "Region";

  static override defineSchema(): Schema {
    return {
      ...sceneryFields(),
      name: new StringField({ required: true, blank: false }),
      color: colorField("#ffffff"),
      shapes: new ArrayField(new ObjectField()),
      elevation: new SchemaField({ bottom: nullableNumberField(), top: nullableNumberField() }),
      behaviors: new ArrayField(new ObjectField()),
      visibility: numberField(0),
      locked: new BooleanField(),
    };
  }
}
