// What travels of Foundry's own kinds of document. The names are those of v13, and no key here can hold a script.
import { type FieldSchema, RICH_TEXT_FIELDS } from "../models.ts";
import {
  angle,
  between,
  corrected,
  pixels,
  positiveOrNone,
  still,
  colour,
  groupWith,
  html,
  link,
  listOf,
  numberOrNone,
  numbers,
  oneOf,
  optional,
  picture,
  schemaOf,
  Shape,
  share,
  textOrNone,
  whole,
} from "./shapes.ts";

const ID = { id: optional("") };
const SQUARES = optional(whole(0, 0, 1000));
const SHOWN_TO = oneOf(0, 10, 20, 30, 40, 50);
const RESTRICTION = oneOf(20, 0, 10, 30, 40);

function texture(anchor: number, fit: string, alphaThreshold: number, src: string | null = null): Shape {
  return groupWith("src", {
    src: picture(src),
    anchorX: anchor,
    anchorY: anchor,
    offsetX: 0,
    offsetY: 0,
    fit: oneOf(...new Set([fit, "fill", "contain", "cover", "width", "height"])),
    scaleX: 1,
    scaleY: 1,
    rotation: angle(),
    tint: colour("#ffffff"),
    alphaThreshold: share(alphaThreshold),
  });
}

const GLOW = {
  alpha: share(0.5),
  color: colour(),
  coloration: 1,
  saturation: 0,
  contrast: 0,
  shadows: 0,
  darkness: { min: share(0), max: share(1) },
};

const LIGHT = {
  ...GLOW,
  negative: false,
  priority: 0,
  angle: 360,
  bright: 0,
  dim: 0,
  attenuation: share(0.5),
  luminosity: 0.5,
  animation: { type: textOrNone(), speed: 5, intensity: 5, reverse: false },
};

/** What a token and an actor's prototype have in common. */
const APPEARANCE = {
  name: "",
  actorLink: false,
  disposition: oneOf(-1, -2, 0, 1),
  displayName: SHOWN_TO,
  displayBars: SHOWN_TO,
  bar1: groupWith("attribute", { attribute: textOrNone() }),
  bar2: groupWith("attribute", { attribute: textOrNone() }),
  width: between(0.01, 1000, 1),
  height: between(0.01, 1000, 1),
  texture: texture(0.5, "contain", 0.75),
  lockRotation: false,
  rotation: angle(),
  alpha: share(1),
  light: LIGHT,
  sight: groupWith("enabled", {
    enabled: false,
    range: new Shape({ type: ["number", "null"], minimum: 0, default: 0 }),
    angle: 360,
    visionMode: "basic",
    color: colour(),
    attenuation: share(0.1),
    brightness: 0,
    saturation: 0,
    contrast: 0,
  }),
  occludable: { radius: 0 },
  ring: {
    enabled: false,
    colors: { ring: colour(), background: colour() },
    effects: 1,
    subject: { scale: 1, texture: still() },
  },
  turnMarker: { mode: oneOf(1, 0, 2), animation: textOrNone(), src: picture(), disposition: false },
};

export const PROTOTYPE_TOKEN = schemaOf({
  ...APPEARANCE,
  randomImg: false,
  appendNumber: false,
  prependAdjective: false,
});

/** The texts of an actor or an item. Its other fields are checked against its type. */
const SYSTEM_TEXTS: FieldSchema = {
  ...schemaOf(Object.fromEntries(RICH_TEXT_FIELDS.map((field) => [field, optional(html())]))),
  additionalProperties: true,
};

const TOKEN = groupWith("actor", {
  ...ID,
  actor: link(),
  column: SQUARES,
  row: SQUARES,
  friendly: optional(false),
  ...APPEARANCE,
  x: pixels(),
  y: pixels(),
  elevation: 0,
  shape: oneOf(4, 0, 1, 2, 3, 5),
  sort: 0,
  hidden: false,
  locked: false,
  /** How an unlinked token's actor differs from the one in the sidebar. */
  delta: { name: textOrNone(), img: still(), system: new Shape(SYSTEM_TEXTS) },
});

const WALL = {
  ...ID,
  c: numbers(4, pixels()),
  move: oneOf(20, 0),
  sight: RESTRICTION,
  light: RESTRICTION,
  sound: RESTRICTION,
  dir: oneOf(0, 1, 2),
  door: oneOf(0, 1, 2),
  ds: oneOf(0, 1, 2),
  doorSound: optional(""),
  threshold: { light: positiveOrNone(), sight: positiveOrNone(), sound: positiveOrNone(), attenuation: false },
};

const PLACED = { ...ID, x: pixels(), y: pixels(), elevation: 0 };

const TILE = {
  ...PLACED,
  width: pixels(between(0, 1e6, 100)),
  height: pixels(between(0, 1e6, 100)),
  texture: texture(0.5, "fill", 0.75),
  sort: 0,
  rotation: angle(),
  alpha: share(1),
  hidden: false,
  locked: false,
  restrictions: { light: false, weather: false },
  occlusion: { mode: oneOf(0, 1, 3, 4), alpha: share(0) },
  video: { loop: true, autoplay: true, volume: share(0) },
};

const NOTE = {
  ...PLACED,
  journal: link(),
  sort: 0,
  texture: texture(0.5, "contain", 0, "icons/svg/book.svg"),
  iconSize: whole(40, 32),
  text: "",
  fontFamily: "Signika",
  fontSize: whole(32, 8, 128),
  textAnchor: oneOf(1, 0, 2, 3, 4),
  textColor: colour("#ffffff"),
  global: false,
};

const DRAWING = {
  ...PLACED,
  shape: {
    type: oneOf("r", "c", "e", "p"),
    width: pixels(numberOrNone()),
    height: pixels(numberOrNone()),
    radius: pixels(positiveOrNone()),
    points: numbers(),
  },
  sort: 0,
  rotation: angle(),
  bezierFactor: 0,
  fillType: oneOf(0, 1, 2),
  fillColor: colour("#ffffff"),
  fillAlpha: share(0.5),
  strokeWidth: pixels(8),
  strokeColor: colour("#ffffff"),
  strokeAlpha: share(1),
  texture: still(),
  text: "",
  fontFamily: "Signika",
  fontSize: whole(48, 8, 256),
  textColor: colour("#ffffff"),
  textAlpha: share(1),
  hidden: false,
  locked: false,
  interface: false,
};

const TINT = { hue: 0, intensity: 0, luminosity: 0, saturation: 0, shadows: 0 };

/** The defaults suit a battle map: no margin, and all of it lit and seen. */
const SCENE = {
  columns: SQUARES,
  rows: SQUARES,
  width: whole(2000, 1),
  height: whole(1200, 1),
  padding: corrected(between(0, 0.5, 0), (part) => Math.round(part * 20) / 20),
  background: texture(0, "fill", 0),
  backgroundColor: colour("#8c8574"),
  foreground: picture(),
  foregroundElevation: positiveOrNone(),
  grid: {
    type: oneOf(1, 0, 2, 3, 4, 5),
    size: whole(100, 20),
    style: "solidLines",
    thickness: whole(1, 1),
    color: colour("#000000"),
    alpha: share(0.2),
    distance: between(0.001, 1e9, 1),
    units: "sq",
  },
  navigation: true,
  navName: "",
  initial: { x: numberOrNone(), y: numberOrNone(), scale: positiveOrNone() },
  tokenVision: false,
  fog: { exploration: true, overlay: picture(), colors: { explored: colour(), unexplored: colour() } },
  environment: {
    darknessLevel: share(0),
    darknessLock: false,
    globalLight: { ...GLOW, enabled: true, bright: false, luminosity: 0 },
    cycle: true,
    base: TINT,
    dark: { ...TINT, hue: 257 / 360, luminosity: -0.25 },
  },
  weather: "",
  journal: link(),
  obstacles: listOf({ label: optional(""), column: SQUARES, row: SQUARES, columns: SQUARES, rows: SQUARES }),
  tokens: listOf(TOKEN),
  walls: listOf(WALL),
  tiles: listOf(TILE),
  lights: listOf({ ...PLACED, rotation: angle(), walls: true, vision: false, config: LIGHT, hidden: false }),
  notes: listOf(NOTE),
  drawings: listOf(DRAWING),
};

/** A page with an `img` is a picture. */
const PAGE = {
  ...ID,
  name: "",
  text: html(),
  img: picture(null, "any"),
  caption: "",
  title: { show: true, level: whole(1, 1, 6) },
};

const RESULT = groupWith("description", {
  ...ID,
  name: "",
  description: html(),
  img: still(),
  document: link(),
  weight: whole(1, 1),
  range: numbers(2, pixels()),
});

/** By type, the fields of each kind of entry that has no data model of ours. */
export const RECORD_SCHEMAS: Readonly<Record<string, FieldSchema>> = {
  journal: schemaOf({ pages: listOf(PAGE) }),
  scene: schemaOf(SCENE),
  table: schemaOf({ description: html(), formula: "", replacement: true, displayRoll: true, results: listOf(RESULT) }),
  adventure: schemaOf({ description: html(), caption: html(), cast: listOf(link()), contents: listOf(link()) }),
  folder: schemaOf({
    of: oneOf("Actor", "Item", "JournalEntry", "Scene", "RollTable"),
    color: colour(),
    sorting: oneOf("a", "m"),
  }),
};

/** The schema of a type's `fields`, as far as texts, pictures and links go. */
export function schemaOfType(type: string): FieldSchema {
  return RECORD_SCHEMAS[type] ?? SYSTEM_TEXTS;
}

/** The schema of one of the things in a list of a type, such as a scene's walls. */
export function schemaInList(type: string, list: string): FieldSchema {
  return RECORD_SCHEMAS[type]?.properties?.[list]?.items ?? {};
}
