// The world's collections in this tab, and the ways of finding a document.
import { DocumentCollection } from "../core/collection.ts";
import { configFor } from "../core/config.ts";
import { OWNERSHIP } from "../core/constants.ts";
import { pageOptions } from "../core/page-options.ts";
import { throwFault } from "../core/strict.ts";
import { currentUser } from "../core/users.ts";
import { DataModel } from "../data/data-model.ts";
import type { Data } from "../data/plain.ts";
import { deepClone, mergeObject, setProperty } from "../data/utils.ts";
import { parseUuid } from "../database/layout.ts";
import type { Actor } from "./actor.ts";
import type { ChatMessage } from "./chat-message.ts";
import type { ClientDocument } from "./client-document.ts";
import type { Combat } from "./combat.ts";
import type { Folder } from "./folder.ts";
import type { Item } from "./item.ts";
import type { JournalEntry } from "./journal.ts";
import type { Macro } from "./macro.ts";
import { CompendiumCollection, type IndexEntry, packs } from "./packs.ts";
import type { RollTable } from "./roll-table.ts";
import type { Scene } from "./scene.ts";

export class WorldCollection<Member extends ClientDocument> extends DocumentCollection<Member> {
  constructor(readonly documentName: string) {
    super();
  }

  fromCompendium(
    original: ClientDocument | Data,
    { keepId = false, clearFolder = false, clearOwnership = true }: Data = {},
  ): Data {
    const data = original instanceof DataModel ? original.toObject() : deepClone(original);
    if (original instanceof DataModel && original.pack) setProperty(data, "_stats.compendiumSource", original.uuid);
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearOwnership) data.ownership = { default: OWNERSHIP.NONE, [currentUser().id]: OWNERSHIP.OWNER };
    delete data.sort;
    return data;
  }

  /** On v14 the entry keeps its id, and so replaces an earlier import of it. */
  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<ClientDocument | undefined> {
    const original = await pack.getDocument(id);
    if (original?.documentName !== this.documentName)
      throw new Error(`${pack.collection} has no ${this.documentName} ${id}.`);
    options = { keepId: pageOptions.generation >= 14, ...options };
    if (options.keepId) await this.get(id)?.delete();
    const data = mergeObject(this.fromCompendium(original, options), changes);
    return configFor(this.documentName).documentClass.create(data, { ...options, fromCompendium: true });
  }
}

export class Scenes extends WorldCollection<Scene> {
  _viewed: Scene | undefined;

  get active(): Scene | undefined {
    return this.find(({ active }) => active);
  }

  get viewed(): Scene | undefined {
    return pageOptions.canvas ? (this.get(this._viewed?.id ?? "") ?? this.active) : undefined;
  }
}

export const actors = new WorldCollection<Actor>("Actor");
export const items = new WorldCollection<Item>("Item");
export const messages = new WorldCollection<ChatMessage>("ChatMessage");
export const combats = new WorldCollection<Combat>("Combat");
export const folders = new WorldCollection<Folder>("Folder");
export const journal = new WorldCollection<JournalEntry>("JournalEntry");
export const macros = new WorldCollection<Macro>("Macro");
export const tables = new WorldCollection<RollTable>("RollTable");
export const scenes = new Scenes("Scene");

/** Every world collection, in the order in which they are loaded. */
export const worldCollections = [folders, actors, items, journal, macros, tables, scenes, combats, messages];

/** The combat that the tracker shows. */
export function viewedCombat(): Combat | null {
  return combats.find(({ active }) => active) ?? combats.contents[0] ?? null;
}

export function collectionIn(parent: ClientDocument | null, documentName: string): DocumentCollection<ClientDocument> {
  return parent ? parent.getEmbeddedCollection(documentName) : worldCollection(documentName);
}

export function worldCollection(documentName: string): WorldCollection<ClientDocument> {
  const collection = worldCollections.find((each) => each.documentName === documentName);
  return collection ?? throwFault(`The sandbox's world holds no ${documentName} documents.`);
}

/** The parent document or pack that holds a document, or null for the world. */
export type Holder = ClientDocument | CompendiumCollection | null;

export function findDocument(holder: Holder, documentName: string, id: string): ClientDocument | undefined {
  if (holder instanceof CompendiumCollection) return holder._find(documentName, id);
  return holder ? holder.getEmbeddedDocument(documentName, id) : collectionIn(null, documentName).get(id);
}

/** The document or pack at the end of a uuid, if there is one. */
export function resolveUuid(uuid: string | null): Holder {
  let holder: Holder = null;
  for (const [name, id] of parseUuid(uuid ?? "")) {
    holder = (name === "Compendium" ? packs.get(id) : findDocument(holder, name, id)) ?? null;
    if (!holder) break;
  }
  return holder;
}

function resolveDocument(uuid: string | null): ClientDocument | null {
  const found = resolveUuid(uuid);
  return found instanceof CompendiumCollection ? null : found;
}

/** Resolves a uuid without loading. A pack's document gives only its index entry, though Foundry may have it cached. */
export function fromUuidSync(uuid: string | null, { strict = true } = {}): ClientDocument | IndexEntry | null {
  const [root, entry, inner] = parseUuid(uuid ?? "");
  if (root?.[0] !== "Compendium") return resolveDocument(uuid);
  if (!inner) return packs.get(root[1])?.index.get(entry?.[1] ?? "") ?? null;
  if (strict) throw new Error(`fromUuidSync cannot reach ${uuid}, which is embedded in a pack's document.`);
  return null;
}

export async function fromUuid(uuid: string | null): Promise<ClientDocument | null> {
  const [root, entry] = parseUuid(uuid ?? "");
  if (root?.[0] === "Compendium") await packs.get(root[1])?.getDocument(entry?.[1] ?? "");
  return resolveDocument(uuid);
}
