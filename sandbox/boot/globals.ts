// Defines the globals that a system can see: `foundry`, `game`, `ui`, `CONFIG` and the document classes.
import Handlebars from "handlebars/runtime";
import { ApplicationV2, instances } from "../applications/application.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { DocumentSheetV2 } from "../applications/document-sheet.ts";
import { FilePicker } from "../applications/file-picker.ts";
import { FormDataExtended } from "../applications/form-data.ts";
import { HandlebarsApplicationMixin } from "../applications/handlebars-mixin.ts";
import { registerSheet } from "../applications/sheet-registry.ts";
import { ActorSheetV2, ItemSheetV2 } from "../applications/sheets.ts";
import { loadTemplates, renderTemplate } from "../applications/templates.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { AdventureViewer, EffectViewer, JournalViewer, TableViewer } from "../applications/viewers.ts";
import { PreciseText } from "../core/canvas-text.ts";
import { canvas } from "../core/canvas.ts";
import { Collection } from "../core/collection.ts";
import { CONFIG, registerDocumentClass } from "../core/config.ts";
import { CONST } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { saveDataToFile } from "../core/html.ts";
import { i18n } from "../core/i18n.ts";
import { keybindings, keyboard } from "../core/keyboard.ts";
import { notifications } from "../core/notifications.ts";
import { CORE_BUILD, CORE_VERSION, pageOptions } from "../core/page-options.ts";
import { isGamePaused, togglePause } from "../core/pause.ts";
import { clipboard } from "../core/recorders.ts";
import { manifest, modules } from "../core/release.ts";
import { getRoute } from "../core/route.ts";
import { settings } from "../core/settings.ts";
import { strictNamespace, throwFault } from "../core/strict.ts";
import { Tour, tours } from "../core/tours.ts";
import { currentUser, users } from "../core/users.ts";
import { ForcedReplacement } from "../data/changes.ts";
import { DataModel } from "../data/data-model.ts";
import * as fields from "../data/fields.ts";
import { isPlain } from "../data/plain.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import * as utils from "../data/utils.ts";
import { rollClasses } from "../dice/base-roll.ts";
import { dice3d } from "../dice/dice-so-nice.ts";
import { Roll } from "../dice/roll.ts";
import { Die } from "../dice/terms.ts";
import { ActiveEffect } from "../documents/active-effect.ts";
import { Actor } from "../documents/actor.ts";
import { Adventure } from "../documents/adventure.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { Combat } from "../documents/combat.ts";
import { Combatant } from "../documents/combatant.ts";
import { Folder } from "../documents/folder.ts";
import { Item } from "../documents/item.ts";
import { JournalEntry, JournalEntryCategory, JournalEntryPage } from "../documents/journal.ts";
import { Level } from "../documents/level.ts";
import { Macro } from "../documents/macro.ts";
import { CompendiumCollection, packs } from "../documents/packs.ts";
import { RollTable, TableResult } from "../documents/roll-table.ts";
import { Scene } from "../documents/scene.ts";
import {
  AmbientLightDocument,
  AmbientSoundDocument,
  DrawingDocument,
  NoteDocument,
  RegionDocument,
} from "../documents/scenery.ts";
import { TileDocument } from "../documents/tile.ts";
import { TokenDocument } from "../documents/token.ts";
import { WallDocument } from "../documents/wall.ts";
import {
  actors,
  combats,
  folders,
  fromUuid,
  fromUuidSync,
  items,
  journal,
  macros,
  messages,
  scenes,
  tables,
  viewedCombat,
} from "../documents/world.ts";
import { chat } from "../page/chat-log.ts";
import { sidebarTab } from "../page/directories.ts";
import { tooltip } from "../page/tooltip.ts";
import { combatTracker } from "../page/tracker.ts";

/** Globals of earlier generations, which are deprecated or gone. */
const OLD_GLOBALS =
  `Actors ActorSheet Application Dialog Die DocumentSheet FilePicker FormApplication FormDataExtended Items
  ItemSheet TextEditor Token deepClone duplicate expandObject flattenObject getProperty getTemplate hasProperty
  loadTemplates mergeObject randomID renderTemplate setProperty`.split(/\s+/);

const documents = {
  ActiveEffect,
  Actor,
  Adventure,
  AmbientLightDocument,
  AmbientSoundDocument,
  ChatMessage,
  Combat,
  Combatant,
  DrawingDocument,
  Folder,
  Item,
  JournalEntry,
  JournalEntryCategory,
  JournalEntryPage,
  Macro,
  NoteDocument,
  RegionDocument,
  RollTable,
  Scene,
  TableResult,
  TileDocument,
  TokenDocument,
  WallDocument,
};

export const foundry = {
  abstract: { DataModel, TypeDataModel },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { FilePicker: { implementation: FilePicker } },
    handlebars: { loadTemplates, renderTemplate },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: { FormDataExtended, TextEditor: { implementation: TextEditor } },
  },
  canvas: { containers: { PreciseText } },
  data: { fields: { ...fields } },
  dice: { Roll, terms: { Die } },
  documents: {
    ...documents,
    collections: {
      CompendiumCollection,
      Actors: { registerSheet: registerSheet.bind(null, "Actor") },
      Items: { registerSheet: registerSheet.bind(null, "Item") },
    },
  },
  nue: { Tour },
  utils: { ...utils, getRoute, saveDataToFile },
};

export const game = {
  ready: false,
  release: strictNamespace("game.release", { generation: pageOptions.generation, build: CORE_BUILD }),
  version: CORE_VERSION,
  world: strictNamespace("game.world", { id: pageOptions.world, title: pageOptions.world }),
  clipboard: strictNamespace("game.clipboard", clipboard),
  system: strictNamespace("game.system", {
    id: manifest.id,
    title: manifest.title,
    version: manifest.version,
    flags: manifest.flags ?? {},
  }),
  modules: new Collection<object>(),
  settings: strictNamespace("game.settings", settings),
  i18n: strictNamespace("game.i18n", i18n),
  keybindings: strictNamespace("game.keybindings", keybindings),
  keyboard: strictNamespace("game.keyboard", keyboard),
  tooltip: strictNamespace("game.tooltip", tooltip),
  tours,
  dice3d: pageOptions.dice3d ? strictNamespace("game.dice3d", dice3d) : undefined,
};

/** The properties that are added to `game` after `init`. */
export const gameWorld = {
  actors,
  combats,
  folders,
  items,
  journal,
  macros,
  messages,
  packs,
  scenes,
  tables,
  users,
  togglePause,

  get paused() {
    return isGamePaused();
  },

  get user() {
    return currentUser();
  },

  get combat() {
    return viewedCombat();
  },
};

export const ui = {
  actors: sidebarTab("actors"),
  chat,
  combat: combatTracker,
  compendium: sidebarTab("packs"),
  notifications,
};

export const globals = { ...documents, Handlebars, Hooks, Roll, fromUuid, fromUuidSync };

function deepStrictNamespace(name: string, namespace: object): object {
  const members = Object.entries(namespace).map(([key, member]: [string, unknown]): [string, unknown] => [
    key,
    isPlain(member) ? deepStrictNamespace(`${name}.${key}`, member) : member,
  ]);
  return strictNamespace(name, Object.fromEntries(members));
}

export function installGlobals(): void {
  for (const documentClass of Object.values(documents))
    registerDocumentClass(documentClass, documentClass === Actor ? { trackableAttributes: {} } : {});
  if (pageOptions.generation >= 14) registerDocumentClass(Level);
  rollClasses.push(Roll);
  registerSheet("ActiveEffect", "core", EffectViewer);
  registerSheet("Adventure", "core", AdventureViewer);
  registerSheet("JournalEntry", "core", JournalViewer);
  registerSheet("RollTable", "core", TableViewer);
  for (const { id, title, version } of modules.map((module) => module.manifest))
    game.modules.set(id, strictNamespace("module", { id, title, version, active: true }));
  Object.assign(globalThis, globals, {
    game: strictNamespace("game", game, { open: true }),
    CONFIG: strictNamespace("CONFIG", CONFIG, { open: true }),
    CONST: deepStrictNamespace("CONST", CONST),
    canvas: strictNamespace("canvas", canvas),
    foundry: deepStrictNamespace("foundry", foundry),
    ui: deepStrictNamespace("ui", ui),
  });
  if (pageOptions.generation >= 14)
    Object.assign(globalThis, { _replace: (value: unknown) => new ForcedReplacement(value) });
  for (const name of OLD_GLOBALS) {
    Object.defineProperty(globalThis, name, { get: () => throwFault(`The global ${name} is deprecated or gone.`) });
  }
}

export function exposeWorldCollections(): void {
  Object.defineProperties(game, Object.getOwnPropertyDescriptors(gameWorld));
}
