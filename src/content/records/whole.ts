// Fills a pack's documents out to the whole records that Foundry v13 stores, each key with its default. v14 migrates
// them, and a migration may count on any of those keys.
import { version } from "../../../package.json";
import { DOCUMENT_STATS } from "../documents.ts";
import { type Fields, groupsIn, merge } from "../fields.ts";
import { PROTOTYPE_TOKEN } from "./schemas.ts";
import { defaultsIn } from "./shapes.ts";

const UNSET_STATS = [
  "createdTime",
  "modifiedTime",
  "lastModifiedBy",
  "compendiumSource",
  "duplicateSource",
  "exportSource",
];

const STATS = {
  _stats: { ...DOCUMENT_STATS, systemVersion: version, ...Object.fromEntries(UNSET_STATS.map((key) => [key, null])) },
};
const DOCUMENT = { sort: 0, flags: {}, ...STATS };
const IN_SIDEBAR = { ...DOCUMENT, folder: null, ownership: { default: 0 } };

function emptyLists(...keys: string[]): Fields {
  return Object.fromEntries(keys.map((key) => [key, []]));
}

/** By the name of the list that a record is in, the keys that do not travel, and so have no default in `schemas.ts`. */
const DEFAULTS: Readonly<Record<string, Fields>> = {
  actors: {
    ...IN_SIDEBAR,
    prototypeToken: { ...defaultsIn(PROTOTYPE_TOKEN), detectionModes: [], movementAction: null, flags: {} },
  },
  // Without this flag, Foundry opens an Adventure in its older window.
  adventures: {
    ...DOCUMENT,
    flags: { core: { sheetClass: "core.AdventureImporterV2" } },
    folder: null,
    ...emptyLists("combats", "macros", "cards", "playlists"),
  },
  // A drawing must have an author, though not one that the world knows.
  drawings: { author: "triptychDrawing0", flags: {} },
  folders: { ...DOCUMENT, description: "", color: null },
  items: IN_SIDEBAR,
  journal: { ...IN_SIDEBAR, categories: [] },
  lights: { flags: {} },
  notes: { flags: {} },
  pages: {
    ...DOCUMENT,
    system: {},
    image: {},
    video: { controls: true, volume: 0.5 },
    src: null,
    category: null,
    ownership: { default: -1 },
  },
  results: { drawn: false, flags: {}, ...STATS },
  scenes: {
    ...IN_SIDEBAR,
    ...emptyLists("sounds", "regions", "templates"),
    active: false,
    navOrder: 0,
    thumb: null,
    playlist: null,
    playlistSound: null,
  },
  tables: IN_SIDEBAR,
  tiles: { flags: {} },
  tokens: {
    ...emptyLists("detectionModes", "_movementHistory", "_regions"),
    movementAction: null,
    delta: { type: null, items: [], effects: [], ownership: null, flags: {} },
    flags: {},
  },
  walls: { animation: null, flags: {} },
};

/** `list` is the name of the list that the record is in, such as "actors". */
export function wholeRecord(list: string, given: Fields): Fields {
  const held = Object.entries(given)
    .filter(([key, value]) => Object.hasOwn(DEFAULTS, key) && Array.isArray(value))
    .map(([key, records]) => [key, groupsIn(records).map((one) => wholeRecord(key, one))] as const);
  return { ...merge(DEFAULTS[list] ?? {}, given), ...Object.fromEntries(held) };
}
