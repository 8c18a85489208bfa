// The fields that a token and an actor's `prototypeToken` share.
import { CONST } from "../core/constants.ts";
import { pageOptions } from "../core/page-options.ts";
import { manifest } from "../core/release.ts";
import type { DataField } from "../data/data-field.ts";
import {
  ArrayField,
  BooleanField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
  TypedObjectField,
} from "../data/fields.ts";
import { numberField, type Schema, textField } from "./fields.ts";
import {
  choiceField,
  colorField,
  lightField,
  nullableNumberField,
  OptionalTextField,
  pathField,
  rangeField,
  TEXTURE_TYPES,
  textureField,
} from "./value-fields.ts";

export const DEFAULT_PORTRAIT = "icons/svg/mystery-man.svg";

function sightField(): SchemaField {
  return new SchemaField({
    enabled: new BooleanField(),
    range: nullableNumberField(0),
    angle: rangeField(360, 0, 360),
    visionMode: textField("basic"),
    color: colorField(),
    attenuation: rangeField(0.1),
    brightness: rangeField(0, -1),
    saturation: rangeField(0, -1),
    contrast: rangeField(0, -1),
  });
}

/** A list on v13, and an object by id on v14. */
function detectionModesField(): DataField {
  const mode = { enabled: new BooleanField({ initial: true }), range: nullableNumberField() };
  return pageOptions.generation < 14
    ? new ArrayField(new SchemaField({ id: textField(), ...mode }))
    : new TypedObjectField(new SchemaField(mode));
}

function markerFields(): Schema {
  return {
    ring: new SchemaField({
      enabled: new BooleanField(),
      colors: new SchemaField({ ring: colorField(), background: colorField() }),
      effects: numberField(1),
      subject: new SchemaField({ scale: rangeField(1, 0.5, Infinity), texture: pathField() }),
    }),
    turnMarker: new SchemaField({
      mode: choiceField([0, 1, 2], 1),
      animation: new OptionalTextField(),
      src: pathField(TEXTURE_TYPES),
      disposition: new BooleanField(),
    }),
  };
}

/** By default a token is unlinked and hostile. */
export function tokenFields(): Schema {
  const bar = (initial: string | null = null): SchemaField =>
    new SchemaField({ attribute: new StringField({ nullable: true, initial }) });
  const size = (): NumberField => new NumberField({ required: true, nullable: false, positive: true, initial: 1 });
  return {
    name: textField(),
    actorLink: new BooleanField(),
    width: size(),
    height: size(),
    ...(pageOptions.generation >= 14 && { depth: numberField(1, false) }),
    texture: textureField({ src: DEFAULT_PORTRAIT, fit: "contain" }),
    disposition: choiceField(CONST.TOKEN_DISPOSITIONS, CONST.TOKEN_DISPOSITIONS.HOSTILE),
    displayName: choiceField(CONST.TOKEN_DISPLAY_MODES, CONST.TOKEN_DISPLAY_MODES.NONE),
    displayBars: choiceField(CONST.TOKEN_DISPLAY_MODES, CONST.TOKEN_DISPLAY_MODES.NONE),
    sight: sightField(),
    detectionModes: detectionModesField(),
    light: lightField(),
    rotation: numberField(0, false),
    lockRotation: new BooleanField(),
    alpha: rangeField(1),
    bar1: bar(manifest.primaryTokenAttribute),
    bar2: bar(manifest.secondaryTokenAttribute),
    occludable: new SchemaField({ radius: rangeField(0, 0, Infinity) }),
    ...markerFields(),
    movementAction: new OptionalTextField(),
    flags: new ObjectField(),
  };
}

export function prototypeTokenField(): SchemaField {
  return new SchemaField({
    ...tokenFields(),
    randomImg: new BooleanField(),
    appendNumber: new BooleanField(),
    prependAdjective: new BooleanField(),
  });
}
