// An entry: one thing in a source, such as an actor, a journal or a scene.
import type { Row } from "./faults.ts";
import type { Fields } from "./fields.ts";
import type { Path } from "./message.ts";
import { documentNameOf } from "./models.ts";

const MAX_FOLDER_DEPTH = 3;

/** An entry as its source gives it, before the entries that it names are looked up. */
export interface DraftEntry {
  /** The `id` that the source gives, which may be any text. */
  givenId: string | null;
  name: string;
  readonly type: string;
  img?: string;
  icon?: string;
  folder: string[];
  /** Its place in a folder that is sorted by hand. */
  sort?: number;
  /** What was given, and no defaults. For an actor or an item, this is its `system` data. */
  fields: Fields;
  /** Whole items, and the names of others. Left out if the source says nothing of its items. */
  givenItems?: (DraftEntry | string)[];
  /** The names of the members, which `linkEntries` replaces with their ids. */
  team?: string[];
  token?: Fields;
  /** In a spreadsheet, the actor that holds this item. */
  owner?: string;
  readonly row: Row;
  /** Where the entry stands in its row. Only an item inside an actor has a path that is not empty. */
  readonly path: Path;
  /** Where each key stands and how the source spells it, by the key's own name. */
  readonly spelt: Map<string, Path>;
}

/** An entry with its Foundry id. */
export interface Entry extends DraftEntry {
  readonly id: string;
  items: Entry[];
  /** The actors on a scene, or all that an Adventure holds. */
  holds: Entry[];
  /** For one of the system's own entries, its address in the system's packs. */
  uuid?: string;
  /** Whether this is a copy of one of the system's own entries, which a source names. Import never updates one. */
  readonly borrowed?: boolean;
}

/** The path of one of an entry's keys, or of something inside it, as a fault should name it. */
export function pathTo(entry: DraftEntry, [key = "", ...inside]: Path): Path {
  return [...(entry.spelt.get(String(key)) ?? [...entry.path, key]), ...inside];
}

/** The uuid that an entry has in a world. */
export function worldUuid({ type, id }: Pick<Entry, "type" | "id">): string {
  return `${documentNameOf(type)}.${id}`;
}

export function withItems(entries: readonly Entry[]): Entry[] {
  return entries.flatMap((entry) => [entry, ...entry.items]);
}

/** A copy whose fields and items can be replaced without touching the original's. */
export function copyOf(entry: Entry, changes: Partial<Entry> = {}): Entry {
  return { ...entry, items: entry.items.map((item) => ({ ...item })), ...changes };
}

/** A pack allows no deeper folders, so the names of any below are joined. */
export function withinDepth(folders: string[]): string[] {
  return folders.length > MAX_FOLDER_DEPTH
    ? [...folders.slice(0, MAX_FOLDER_DEPTH - 1), folders.slice(MAX_FOLDER_DEPTH - 1).join(" – ")]
    : folders;
}

/** Gives what the entries of the type `folder` say of the folder at a path: its colour and its sorting. */
export function folderStyles(entries: readonly Entry[]): (documentName: string, path: readonly string[]) => Fields {
  const styles = new Map<string, Fields>();
  for (const { type, name, folder, sort = 0, fields } of entries) {
    const { of = "Actor", ...style } = fields;
    if (type === "folder") styles.set(JSON.stringify([of, withinDepth([...folder, name])]), { ...style, sort });
  }
  return (documentName, path) => styles.get(JSON.stringify([documentName, path])) ?? {};
}
