import { trackWork } from "../core/activity.ts";
import { Collection, DocumentCollection } from "../core/collection.ts";
import { constantValue, OWNERSHIP, ROLES } from "../core/constants.ts";
import type { PackContents, PackEntry } from "../core/package-types.ts";
import { manifest, modules, system } from "../core/release.ts";
import { reportFault, throwFault } from "../core/strict.ts";
import { currentUser, type User } from "../core/users.ts";
import { asDataList, asText, type Data } from "../data/plain.ts";
import { storageListKey } from "../database/layout.ts";
import { networkDelay, submitWrite } from "../database/server.ts";
import { findStored, stored } from "../database/store.ts";
import type { ClientDocument } from "./client-document.ts";
import type { Folder } from "./folder.ts";
import { loadInto } from "./load.ts";

export interface IndexEntry extends Data {
  _id: string;
  uuid: string;
  name: string;
}

interface Metadata extends PackEntry {
  id: string;
  packageType: "system" | "module" | "world";
  packageName: string;
}

/** A compendium pack. Only the world's own packs are unlocked. */
export class CompendiumCollection {
  readonly index = new Collection<IndexEntry>();
  readonly folders = new DocumentCollection<Folder>();
  readonly #loaded = new DocumentCollection<ClientDocument>();
  readonly #contents: () => PackContents;

  constructor(
    readonly metadata: Metadata,
    contents: () => PackContents,
  ) {
    this.#contents = contents;
    this._refresh();
  }

  static async createCompendium({ label, type, name: given }: Data): Promise<CompendiumCollection | undefined> {
    const name =
      asText(given) ||
      (
        asText(label)
          .toLowerCase()
          .match(/[a-z\d]+/g) ?? []
      ).join("-");
    const _id = `world.${name}`;
    await submitWrite(
      { documentName: "Compendium", action: "create", parent: null, data: [{ _id, name, label, type }], options: {} },
      () => {
        if (!currentUser().isGM) throw new Error(`User ${currentUser().name} lacks permission to create a compendium.`);
        if (!label || !/^[\w-]+$/.test(name)) throw new Error(`"${name}" is not a valid name for a compendium.`);
        if (packs.has(_id)) throw new Error(`The compendium ${_id} already exists.`);
        // Throws if the sandbox cannot store this type of document.
        storageListKey(asText(type));
      },
    );
    return packs.get(_id);
  }

  get collection(): string {
    return this.metadata.id;
  }

  get locked(): boolean {
    return this.metadata.packageType !== "world";
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return this.getUserLevel(currentUser()) >= OWNERSHIP.OBSERVER;
  }

  getUserLevel(user: User): number {
    const grants = Object.entries(this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" });
    const held = grants.filter(([role]) => user.role >= constantValue(ROLES, role));
    return Math.max(OWNERSHIP.NONE, ...held.map(([, level]) => constantValue(OWNERSHIP, level)));
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    return this.#loaded.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }

  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    await trackWork(networkDelay());
    return this.#contents()
      .documents.filter((source) => Object.entries(query).every(([key, value]) => source[key] === value))
      .flatMap(({ _id }) => this._find(this.documentName, asText(_id)) ?? []);
  }

  /** Finds a document or folder in the pack, and builds the document on first use. */
  _find(documentName: string, id: string): ClientDocument | undefined {
    if (documentName === "Folder") return this.folders.get(id);
    if (documentName !== this.documentName) return undefined;
    if (!this.#loaded.has(id)) this.#load(this.#loaded, documentName, id, this.#contents().documents);
    return this.#loaded.get(id);
  }

  /** Reloads the index, the folders and the documents already built from storage. */
  _refresh(): void {
    const { documents, folders } = this.#contents();
    this.index.clear();
    for (const { _id, name, img, type, sort, folder } of documents) {
      const uuid = `Compendium.${this.collection}.${this.documentName}.${asText(_id)}`;
      const entry = { _id: asText(_id), uuid, name: asText(name), img, type, sort, folder };
      Object.defineProperty(entry, "system", { get: () => throwFault(`The index entry ${uuid} has no system data.`) });
      this.index.set(entry._id, entry);
    }
    for (const { id } of this.#loaded.contents) this.#load(this.#loaded, this.documentName, asText(id), documents);
    for (const { _id } of [...this.folders, ...folders]) this.#load(this.folders, "Folder", asText(_id), folders);
  }

  #load(collection: DocumentCollection<ClientDocument>, documentName: string, id: string, sources: Data[]): void {
    const source = sources.find(({ _id }) => _id === id);
    const error = source ? loadInto(collection, documentName, source, this.collection) : collection.delete(id);
    if (error) reportFault(error);
  }
}

export const packs = new Collection<CompendiumCollection>();

function addPack(
  entry: PackEntry,
  packageType: Metadata["packageType"],
  packageName: string,
  contents: () => PackContents,
): void {
  const id = `${packageName}.${entry.name}`;
  if (!packs.has(id)) packs.set(id, new CompendiumCollection({ ...entry, id, packageType, packageName }, contents));
}

/** Adds the packs that this tab does not have yet. */
export function loadPacks(): void {
  for (const owner of [system, ...modules]) {
    for (const entry of owner.manifest.packs ?? []) {
      const contents = owner.packs[entry.name] ?? { documents: [], folders: [] };
      addPack(entry, owner === system ? "system" : "module", owner.manifest.id, () => contents);
    }
  }
  for (const { _id, name, label, type } of asDataList(stored.world.packs)) {
    const entry = { name: asText(name), label: asText(label), type: asText(type), system: manifest.id };
    addPack(entry, "world", "world", () => {
      const pack = findStored(stored.world, "Compendium", _id) ?? {};
      return { documents: asDataList(pack[storageListKey(entry.type)]), folders: asDataList(pack.folders) };
    });
  }
}
