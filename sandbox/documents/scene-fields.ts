// The parts of a scene's schema that the sandbox only stores.
import { pageOptions } from "../core/page-options.ts";
import { ArrayField, BooleanField, NumberField, ObjectField, SchemaField } from "../data/fields.ts";
import { IdField, numberField, type Schema, textField } from "./fields.ts";
import {
  choiceField,
  colorField,
  glowFields,
  nullableNumberField,
  OptionalTextField,
  pathField,
  rangeField,
  TEXTURE_TYPES,
  textureField,
} from "./value-fields.ts";

const DARK_HUE = 257 / 360;

function ambienceField(hue: number, luminosity: number): SchemaField {
  return new SchemaField({
    hue: rangeField(hue),
    intensity: rangeField(0),
    luminosity: rangeField(luminosity, -1),
    saturation: rangeField(0, -1),
    shadows: rangeField(0),
  });
}

function environmentField(): SchemaField {
  return new SchemaField({
    darknessLevel: rangeField(0),
    darknessLock: new BooleanField(),
    globalLight: new SchemaField({ enabled: new BooleanField(), bright: new BooleanField(), ...glowFields(0) }),
    cycle: new BooleanField({ initial: true }),
    base: ambienceField(0, 0),
    dark: ambienceField(DARK_HUE, -0.25),
  });
}

function fogField(fields: Schema): SchemaField {
  return new SchemaField({ ...fields, colors: new SchemaField({ explored: colorField(), unexplored: colorField() }) });
}

function v13Fields(): Schema {
  return {
    background: textureField({ anchor: 0, alphaThreshold: 0 }),
    backgroundColor: colorField("#999999"),
    foreground: pathField(TEXTURE_TYPES),
    foregroundElevation: nullableNumberField(),
    fog: fogField({
      exploration: new BooleanField({ initial: true }),
      reset: new NumberField(),
      overlay: pathField(TEXTURE_TYPES),
    }),
    templates: new ArrayField(new ObjectField()),
  };
}

function v14Fields(): Schema {
  return {
    shiftX: numberField(0),
    shiftY: numberField(0),
    fog: fogField({ mode: choiceField([0, 1, 2], 1) }),
    transition: new SchemaField({
      type: new OptionalTextField(),
      duration: numberField(1500),
      activeOnly: new BooleanField(),
    }),
  };
}

export function gridStyleFields(): Schema {
  return {
    style: textField("solidLines"),
    thickness: numberField(1),
    color: colorField("#000000"),
    alpha: rangeField(0.2),
    units: textField(),
  };
}

export function storedSceneFields(): Schema {
  return {
    ...(pageOptions.generation < 14 ? v13Fields() : v14Fields()),
    navigation: new BooleanField({ initial: true }),
    navOrder: numberField(0),
    navName: textField(),
    thumb: pathField(),
    initial: new SchemaField({ x: nullableNumberField(), y: nullableNumberField(), scale: nullableNumberField() }),
    environment: environmentField(),
    playlist: new IdField(),
    playlistSound: new IdField(),
    journalEntryPage: new IdField(),
    weather: textField(),
  };
}
