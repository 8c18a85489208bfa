// Lays documents out as a compendium stores them: each under a key, and in folders that are documents too.
import { isSetting } from "./adventure.ts";
import { BASELINE_FLAG, baselineOf, MODULE_FLAG, PATH_FLAG } from "./baseline.ts";
import { type Destination, documentOf, DOCUMENT_STATS, type DocumentSource } from "./documents.ts";
import { type Entry, folderStyles, worldUuid } from "./entry.ts";
import { type Fields, groupsIn, isFields, merge } from "./fields.ts";
import { COLLECTIONS } from "./foundry-documents.ts";
import { stableId } from "./ids.ts";
import { documentNameOf, isDocument } from "./models.ts";
import { SYSTEM } from "./paths.ts";
import { isEmbeddedList } from "./records/embedded.ts";
import { wholeRecord } from "./records/whole.ts";

export interface PackDocument extends DocumentSource {
  readonly _key: string;
}

export type PackType = keyof typeof COLLECTIONS;

/** The folders that some entries lie in, made as they are first asked for. */
class Folders {
  readonly #byPath = new Map<string, DocumentSource>();
  readonly #styleOf: ReturnType<typeof folderStyles>;

  constructor(
    entries: readonly Entry[],
    /** Keeps apart the folders of two Adventures, which meet in one world. */
    private readonly scope: readonly string[] = [],
  ) {
    this.#styleOf = folderStyles(entries);
  }

  get documents(): DocumentSource[] {
    return [...this.#byPath.values()];
  }

  idFor({ type: entryType, folder: names }: Entry): string | null {
    const type = documentNameOf(entryType);
    return names.reduce<string | null>((parent, name, depth) => {
      const path = JSON.stringify([type, ...names.slice(0, depth + 1)]);
      const known = this.#byPath.get(path);
      if (known) return known._id;
      const _id = stableId(...this.scope, "folder", type, `${parent}/${name}`);
      const flags = this.scope.length > 0 && {
        flags: { [SYSTEM]: { [PATH_FLAG]: JSON.stringify(names.slice(0, depth + 1)) } },
      };
      const style = this.#styleOf(type, names.slice(0, depth + 1));
      this.#byPath.set(path, {
        _id,
        name,
        type,
        folder: parent,
        sorting: "a",
        ...style,
        ...flags,
        _stats: DOCUMENT_STATS,
      });
      return _id;
    }, null);
  }
}

/** The LevelDB key of a document, and of each one inside it. */
function withKeys(document: Fields, collection: string, id: string): Fields {
  const inner = (list: string, one: Fields): Fields =>
    withKeys(one, `${collection}.${list}`, `${id}.${String(one._id)}`);
  // An Adventure's contents are part of its one record.
  const lists = collection === "adventures" ? [] : Object.keys(document).filter(isEmbeddedList);
  const held = lists
    .filter((list) => Array.isArray(document[list]))
    .map((list) => [list, groupsIn(document[list]).map((one) => inner(list, one))] as const);
  return {
    ...document,
    ...Object.fromEntries(held),
    ...(isFields(document.delta) && { delta: inner("delta", document.delta) }),
    _key: `!${collection}!${id}`,
  };
}

/** An Adventure's lists. Its contents link to each other as a world will have them, and to all else in `packs`. */
function contentsOf(adventure: Entry, packs: Destination): Fields {
  // In the order of their ids, as a pack has them, so that the order of the sources makes no difference.
  const holds = adventure.holds.toSorted((one, other) => (one.id < other.id ? -1 : 1));
  const held = new Map(holds.map((entry) => [entry.id, worldUuid(entry)]));
  const destination = { ...packs, uuidOf: (id: string) => held.get(id) ?? packs.uuidOf(id) };
  const folders = new Folders(holds, [adventure.id]);
  const copyOf = (entry: Entry): Fields => {
    const document = documentOf(entry, destination);
    return merge(document, {
      folder: folders.idFor(entry),
      flags: {
        [SYSTEM]: { [BASELINE_FLAG]: baselineOf(entry.type, document, entry.folder), [MODULE_FLAG]: packs.packageId },
      },
      // An Agent that is known to come from a pack takes the starting stats of the world's ruleset.
      _stats: { compendiumSource: packs.uuidOf(entry.id) ?? null },
    });
  };
  const lists = Object.entries(COLLECTIONS)
    .filter(([documentName]) => documentName !== "Adventure")
    .map(([documentName, list]) => [
      list,
      holds.filter(({ type }) => documentNameOf(type) === documentName).map(copyOf),
    ]);
  const settings = holds.filter(isSetting).map(({ name, type, id, fields }) => ({ name, type, id, ...fields }));
  return { ...(Object.fromEntries(lists) as Fields), folders: folders.documents, flags: { [SYSTEM]: { settings } } };
}

/** The documents and folders of the pack that holds those of the entries that are of one kind. */
export function packDocuments(type: PackType, entries: readonly Entry[], destination: Destination): PackDocument[] {
  const folders = new Folders(entries);
  const documents = entries
    .filter((entry) => isDocument(entry.type) && documentNameOf(entry.type) === type)
    .map((entry) => ({
      ...documentOf(entry, destination),
      ...(type === "Adventure" && contentsOf(entry, destination)),
      folder: folders.idFor(entry),
    }));
  const keyed = (collection: string, document: DocumentSource): PackDocument => {
    const { _id, name } = document;
    return {
      ...withKeys(wholeRecord(collection, document), collection, _id),
      _id,
      name,
      _key: `!${collection}!${_id}`,
    };
  };
  return [
    ...folders.documents.map((one) => keyed("folders", one)),
    ...documents.map((one) => keyed(COLLECTIONS[type], one)),
  ];
}
