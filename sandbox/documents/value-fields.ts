// Fields for the small values that Foundry's documents share: choices, ranges, colours, paths, textures and lights.
import { IMAGE_TYPES, typeOfFile, VIDEO_TYPES } from "../core/file-types.ts";
import { pageOptions } from "../core/page-options.ts";
import type { FieldContext } from "../data/data-field.ts";
import { BooleanField, NumberField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import { asText, type Data } from "../data/plain.ts";
import { IdField, numberField, type Schema, SetField } from "./fields.ts";

export const TEXTURE_TYPES = { ...IMAGE_TYPES, ...VIDEO_TYPES };

/** A string that is null until it is set. A blank one counts as not set. */
export class OptionalTextField extends StringField {
  constructor(initial: string | null = null, validate: (text: string) => boolean = () => true) {
    super({ required: true, nullable: true, initial, validate: (text) => validate(asText(text)) });
  }

  override clean(value: unknown, context?: FieldContext): unknown {
    return super.clean(value === "" ? undefined : value, context);
  }
}

export function choiceField(choices: readonly number[] | Data, initial: number): NumberField {
  return new NumberField({ required: true, choices: Object.values(choices), initial });
}

/** A number outside the range is moved into it, and not refused. */
export function rangeField(initial: number, min = 0, max = 1): NumberField {
  return new NumberField({ required: true, nullable: false, initial, min, max });
}

export function nullableNumberField(initial: number | null = null): NumberField {
  return new NumberField({ required: true, initial });
}

export function colorField(initial: string | null = null): StringField {
  return new OptionalTextField(initial, (color) => /^#[\da-f]{6}$/i.test(color));
}

export function pathField(types: Record<string, string> = IMAGE_TYPES, initial: string | null = null): StringField {
  return new OptionalTextField(initial, (path) => typeOfFile(path, types) !== undefined);
}

/** How a picture is laid over its area. */
export function fitFields(anchor: number, fit = "fill"): Schema {
  return {
    anchorX: numberField(anchor, false),
    anchorY: numberField(anchor, false),
    fit: new StringField({ required: true, initial: fit, choices: ["fill", "contain", "cover", "width", "height"] }),
    scaleX: numberField(1, false),
    scaleY: numberField(1, false),
  };
}

export function offsetFields(): Schema {
  return { offsetX: numberField(0), offsetY: numberField(0), rotation: numberField(0, false) };
}

export function tintedPictureFields(alphaThreshold: number, src: string | null = null): Schema {
  return {
    src: pathField(TEXTURE_TYPES, src),
    tint: colorField("#ffffff"),
    alphaThreshold: rangeField(alphaThreshold),
  };
}

export function textureField({ src = "", anchor = 0.5, fit = "fill", alphaThreshold = 0.75 } = {}): SchemaField {
  return new SchemaField({
    ...tintedPictureFields(alphaThreshold, src || null),
    ...fitFields(anchor, fit),
    ...(pageOptions.generation < 14 && offsetFields()),
  });
}

export function darknessField(): SchemaField {
  return new SchemaField({ min: rangeField(0), max: rangeField(1) });
}

/** What a scene's global light has in common with any other. */
export function glowFields(luminosity: number): Schema {
  return {
    alpha: rangeField(0.5),
    color: colorField(),
    coloration: nullableNumberField(1),
    luminosity: rangeField(luminosity),
    saturation: rangeField(0, -1),
    contrast: rangeField(0, -1),
    shadows: rangeField(0),
    darkness: darknessField(),
  };
}

export function lightField(): SchemaField {
  return new SchemaField({
    ...glowFields(0.5),
    negative: new BooleanField(),
    priority: numberField(0),
    angle: rangeField(360, 0, 360),
    bright: rangeField(0, 0, Infinity),
    dim: rangeField(0, 0, Infinity),
    attenuation: rangeField(0.5),
    animation: new SchemaField({
      type: new OptionalTextField(),
      speed: rangeField(5, 0, 10),
      intensity: rangeField(5, 1, 10),
      reverse: new BooleanField(),
    }),
  });
}

/** The fields of anything on a map but a token. On v14 it lists the levels that it is on, or none for all of them. */
export function sceneryFields(): Schema {
  const levels = pageOptions.generation >= 14 && { levels: new SetField(new StringField()) };
  return { _id: new IdField(), flags: new ObjectField(), ...levels };
}

export function positionFields(): Schema {
  return { x: numberField(0), y: numberField(0), elevation: numberField(0, false) };
}
