// A pack's documents as a LevelDB database in memory, laid out as the Foundry CLI lays them out.
import { type Fields, isFields } from "../fields.ts";
import { writeDatabase } from "../files/leveldb-log.ts";
import { readDatabase } from "../files/leveldb-read.ts";
import type { PackDocument } from "../pack.ts";
import type { Files } from "./archive.ts";

/** The files of a pack's folder. Each document that has a key is a record, and its holder keeps only its id. */
export function databaseOf(documents: readonly PackDocument[]): Files {
  const records: [string, string][] = [];
  const store = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(store);
    if (!isFields(value) || typeof value._key !== "string") return value;
    const { _key, ...document } = value;
    const record = Object.fromEntries(Object.entries(document).map(([key, inner]) => [key, store(inner)]));
    // The Foundry CLI gives every scene this list of v14's.
    records.push([_key, JSON.stringify(_key.startsWith("!scenes!") ? { levels: [], ...record } : record)]);
    return document._id;
  };
  store(documents);
  return writeDatabase(records);
}

/** The documents in the files of a pack's folder, with their embedded ones in place. Throws if it is damaged. */
export function documentsIn(files: Files, onRead: (bytes: number) => void): Fields[] {
  const records = readDatabase(files, onRead);
  const load = (collection: string, id: string): Fields | null => {
    const json = records.get(`!${collection}!${id}`);
    // Each is loaded once, or lists that repeat an id could multiply without end.
    records.delete(`!${collection}!${id}`);
    const record: unknown = json === undefined ? null : JSON.parse(json);
    if (!isFields(record)) return null;
    for (const [key, value] of Object.entries(record)) {
      const inner = (own: unknown): unknown =>
        (typeof own === "string" && load(`${collection}.${key}`, `${id}.${own}`)) || own;
      if (key === "delta") record[key] = inner(value);
      else if (Array.isArray(value)) record[key] = value.map(inner);
    }
    return record;
  };
  return [...records.keys()].flatMap((key) => {
    const [, collection = "", id = ""] = /^!(\w+)!(\w+)$/.exec(key) ?? [];
    const document = load(collection, id);
    return document ? [{ ...document, _key: key }] : [];
  });
}
