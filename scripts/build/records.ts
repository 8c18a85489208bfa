// Fills our packs' documents out to the whole records that Foundry v13 stores, each key with its default. v14 migrates
// them, and a migration may count on any of those keys.
import { version } from "../../package.json";
import { DOCUMENT_STATS } from "../../src/content/documents.ts";
import { type Fields, groupsIn, merge } from "../../src/content/fields.ts";
import type { PackDocument } from "../../src/content/pack.ts";

const UNSET_STATS = [
  "createdTime",
  "modifiedTime",
  "lastModifiedBy",
  "compendiumSource",
  "duplicateSource",
  "exportSource",
];

const DOCUMENT = {
  sort: 0,
  flags: {},
  _stats: { ...DOCUMENT_STATS, systemVersion: version, ...Object.fromEntries(UNSET_STATS.map((key) => [key, null])) },
};
const IN_SIDEBAR = { ...DOCUMENT, folder: null, ownership: { default: 0 } };

function texture(anchor: number, fit: string, alphaThreshold: number): Fields {
  const untransformed = { offsetX: 0, offsetY: 0, scaleX: 1, scaleY: 1, rotation: 0, tint: "#ffffff" };
  return { src: null, anchorX: anchor, anchorY: anchor, fit, alphaThreshold, ...untransformed };
}

function emptyLists(...keys: string[]): Fields {
  return Object.fromEntries(keys.map((key) => [key, []]));
}

const LIGHT = {
  alpha: 0.5,
  color: null,
  coloration: 1,
  saturation: 0,
  contrast: 0,
  shadows: 0,
  darkness: { min: 0, max: 1 },
};

/** What a token and an actor's prototype have in common. */
const APPEARANCE = {
  displayName: 0,
  width: 1,
  height: 1,
  texture: texture(0.5, "contain", 0.75),
  rotation: 0,
  alpha: 1,
  bar2: { attribute: null },
  light: {
    ...LIGHT,
    negative: false,
    priority: 0,
    angle: 360,
    bright: 0,
    dim: 0,
    attenuation: 0.5,
    luminosity: 0.5,
    animation: { type: null, speed: 5, intensity: 5, reverse: false },
  },
  sight: {
    range: 0,
    angle: 360,
    visionMode: "basic",
    color: null,
    attenuation: 0.1,
    brightness: 0,
    saturation: 0,
    contrast: 0,
  },
  detectionModes: [],
  occludable: { radius: 0 },
  ring: { enabled: false, colors: { ring: null, background: null }, effects: 1, subject: { scale: 1, texture: null } },
  turnMarker: { mode: 1, animation: null, src: null, disposition: false },
  movementAction: null,
  flags: {},
};

const UNTINTED = { hue: 0, intensity: 0, luminosity: 0, saturation: 0, shadows: 0 };

const DEFAULTS = {
  Actor: {
    ...IN_SIDEBAR,
    prototypeToken: { ...APPEARANCE, randomImg: false, appendNumber: false, prependAdjective: false },
  },
  Adventure: {
    ...DOCUMENT,
    folder: null,
    caption: "",
    ...emptyLists("combats", "items", "tables", "macros", "cards", "playlists"),
  },
  Folder: { ...DOCUMENT, description: "", color: null },
  Item: IN_SIDEBAR,
  JournalEntry: { ...IN_SIDEBAR, categories: [] },
  JournalEntryPage: {
    ...DOCUMENT,
    system: {},
    title: { show: true, level: 1 },
    image: {},
    video: { controls: true, volume: 0.5 },
    src: null,
    category: null,
    ownership: { default: -1 },
  },
  Scene: {
    ...IN_SIDEBAR,
    active: false,
    navOrder: 0,
    navName: "",
    background: texture(0, "fill", 0),
    foreground: null,
    foregroundElevation: null,
    thumb: null,
    initial: { x: null, y: null, scale: null },
    grid: { style: "solidLines", thickness: 1, color: "#000000", alpha: 0.2 },
    fog: { exploration: true, overlay: null, colors: { explored: null, unexplored: null } },
    environment: {
      darknessLevel: 0,
      darknessLock: false,
      globalLight: { ...LIGHT, enabled: false, bright: false, luminosity: 0 },
      cycle: true,
      base: UNTINTED,
      dark: { ...UNTINTED, hue: 257 / 360, luminosity: -0.25 },
    },
    ...emptyLists("drawings", "lights", "notes", "sounds", "regions", "templates"),
    playlist: null,
    playlistSound: null,
    journal: null,
    journalEntryPage: null,
    weather: "",
  },
  Tile: {
    texture: texture(0.5, "fill", 0.75),
    elevation: 0,
    sort: 0,
    rotation: 0,
    alpha: 1,
    hidden: false,
    restrictions: { light: false, weather: false },
    occlusion: { mode: 0, alpha: 0 },
    video: { loop: true, autoplay: true, volume: 0 },
    flags: {},
  },
  Token: {
    ...APPEARANCE,
    delta: { name: null, type: null, img: null, system: {}, items: [], effects: [], ownership: null, flags: {} },
    shape: 4,
    elevation: 0,
    sort: 0,
    locked: false,
    _movementHistory: [],
    _regions: [],
  },
  Wall: {
    dir: 0,
    door: 0,
    ds: 0,
    threshold: { light: null, sight: null, sound: null, attenuation: false },
    animation: null,
    flags: {},
  },
} satisfies Record<string, Fields>;

type DocumentName = keyof typeof DEFAULTS;

/** The kind of document in each list that another may hold. */
const LISTS: Record<string, DocumentName> = {
  actors: "Actor",
  folders: "Folder",
  items: "Item",
  journal: "JournalEntry",
  pages: "JournalEntryPage",
  scenes: "Scene",
  tiles: "Tile",
  tokens: "Token",
  walls: "Wall",
};

function wholeRecord(documentName: DocumentName, given: Fields): Fields {
  const held = Object.entries(LISTS)
    .filter(([list]) => list in given)
    .map(([list, name]) => [list, groupsIn(given[list]).map((one) => wholeRecord(name, one))] as const);
  return { ...merge(DEFAULTS[documentName], given), ...Object.fromEntries(held) };
}

/** A pack's key starts with the name of its list, as in `!actors!`. */
export function withAllKeys(document: PackDocument): PackDocument {
  const { _id, _key, name } = document;
  return { ...wholeRecord(LISTS[_key.split("!")[1] ?? ""] ?? "Adventure", document), _id, _key, name };
}
