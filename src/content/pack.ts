// Lays documents out as a compendium stores them: each under a key, and in folders that are documents too.
import { type Destination, documentOf, DOCUMENT_STATS, type DocumentSource } from "./documents.ts";
import type { Entry } from "./entry.ts";
import { type Fields, isFields } from "./fields.ts";
import { stableId } from "./ids.ts";
import { documentNameOf } from "./models.ts";

export interface PackDocument extends DocumentSource {
  readonly _key: string;
}

export const COLLECTIONS = { Actor: "actors", Item: "items", JournalEntry: "journal" };

export function folderDocument(type: string, _id: string, name: string, parent: string | null = null): DocumentSource {
  return { _id, name, type, folder: parent, sorting: "a", _stats: DOCUMENT_STATS };
}

/** Gives a document and its embedded ones their LevelDB keys. */
function withKeys(document: DocumentSource, collection: string, folder: string | null): PackDocument {
  const embeddedWithKeys = (list: string): Fields => {
    const embedded = document[list];
    if (!Array.isArray(embedded)) return {};
    return {
      [list]: embedded
        .filter(isFields)
        .map((one) => ({ ...one, _key: `!${collection}.${list}!${document._id}.${String(one._id)}` })),
    };
  };
  return {
    ...document,
    folder,
    _key: `!${collection}!${document._id}`,
    ...embeddedWithKeys("items"),
    ...embeddedWithKeys("pages"),
  };
}

/** The documents and folders of one pack. The entries must all be actors, all items, or all journals. */
export function packDocuments(entries: readonly Entry[], destination: Destination): PackDocument[] {
  const folders = new Map<string, PackDocument>();
  const documents = entries.map((entry) => {
    const type = documentNameOf(entry.type);
    const folder = entry.folder.reduce<string | null>((parent, name) => {
      const key = `${parent}/${name}`;
      const known =
        folders.get(key) ?? withKeys(folderDocument(type, stableId("folder", type, key), name), "folders", parent);
      folders.set(key, known);
      return known._id;
    }, null);
    return withKeys(documentOf(entry, destination), COLLECTIONS[type], folder);
  });
  return [...folders.values(), ...documents];
}
