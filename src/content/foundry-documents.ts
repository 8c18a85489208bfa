// Documents as Foundry stores them, in a world, a pack, an Adventure or an exported file.
import { valueAt } from "../rules/changes.ts";
import { LIMITS } from "./faults.ts";
import { type Fields, groupsIn } from "./fields.ts";
import { inWorld } from "./links.ts";
import { hasModel } from "./models.ts";
import { SYSTEM } from "./paths.ts";

/** The names of the kinds of document that are shared, as those of their packs and of an Adventure's lists. */
export const COLLECTIONS = {
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  Scene: "scenes",
  RollTable: "tables",
  Adventure: "adventures",
} as const;

/** All that an Adventure may hold, so that what is not shared can be named. */
const ADVENTURE_LISTS = { ...COLLECTIONS, Macro: "macros", Playlist: "playlists", Cards: "cards", Folder: "folders" };

export interface ExportedDocument {
  readonly uuid: string;
  readonly source: Fields;
  /** The names of the folders above it, outermost first. */
  readonly folder: readonly string[];
  /** Whether its folder is sorted by hand. */
  readonly isSorted?: boolean;
  /** For an Adventure, the uuids of its contents. */
  readonly holds?: readonly string[];
}

/**
 * Makes what a file gave safe to take for Foundry's own: `String` and `Number` throw for a group that has a key named
 * toString, which no document needs. Throws a RangeError if it is nested too deeply.
 */
export function disarm(value: unknown, depth = 1): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > LIMITS.depth) throw new RangeError("It is nested too deeply.");
  Reflect.deleteProperty(value, "toString");
  for (const inner of Object.values(value)) disarm(inner, depth + 1);
}

/** The type of entry that a document becomes, or null if it is not shared. A file does not say, so its keys must. */
export function typeOfSource(source: Fields): string | null {
  const type = String(source.type);
  if (hasModel(type)) return type;
  if (Object.hasOwn(COLLECTIONS, type)) return "folder";
  if (source.type !== undefined) return null;
  const lists = { adventure: ["actors", "scenes"], journal: ["pages"], table: ["results"], scene: ["tokens", "walls"] };
  return Object.entries(lists).find(([, keys]) => keys.some((key) => Array.isArray(source[key])))?.[0] ?? null;
}

/** Whether it has Active Effects other than the statuses, which only show what its fields say. */
export function hasOwnEffects({ effects }: Fields): boolean {
  return groupsIn(effects).some(({ statuses }) => [statuses ?? []].flat().length === 0);
}

/** The counters and house rules that an Adventure carries, as entries. */
export function settingsIn(adventure: Fields): Fields[] {
  return groupsIn(valueAt(adventure, `flags.${SYSTEM}.settings`));
}

/** Where a document stands among some folders, which are given by their ids. */
export function placeAmong(
  folders: ReadonlyMap<unknown, Fields>,
  source: Fields,
): Pick<ExportedDocument, "folder" | "isSorted"> {
  // A set, in case a folder lies inside itself.
  const above = new Set<Fields>();
  for (let one = folders.get(source.folder); one && !above.has(one); one = folders.get(one.folder)) above.add(one);
  const [nearest] = above;
  return { folder: [...above].toReversed().map(({ name }) => String(name)), isSorted: nearest?.sorting === "m" };
}

function contentsOf(adventure: Fields): ExportedDocument[] {
  const folders = new Map(groupsIn(adventure.folders).map((folder) => [folder._id, folder]));
  return Object.entries(ADVENTURE_LISTS).flatMap(([documentName, list]) =>
    groupsIn(adventure[list]).map((source) => ({
      source,
      uuid: `${documentName}.${String(source._id)}`,
      ...placeAmong(folders, source),
    })),
  );
}

/** The documents, and after them whatever their Adventures hold that is not among them already. */
export function withAdventuresOpened(documents: readonly ExportedDocument[]): ExportedDocument[] {
  const known = new Set(documents.map(({ uuid }) => inWorld(uuid)));
  const more: ExportedDocument[] = [];
  const opened = documents.map((document) => {
    if (document.holds || typeOfSource(document.source) !== "adventure") return document;
    const contents = contentsOf(document.source);
    for (const one of contents) if (known.size < known.add(one.uuid).size) more.push(one);
    const isShared = ({ source }: ExportedDocument): boolean => ![null, "folder"].includes(typeOfSource(source));
    return { ...document, holds: contents.filter(isShared).map(({ uuid }) => uuid) };
  });
  return [...opened, ...more];
}
