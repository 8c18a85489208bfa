// The lists of documents inside a document.
import type { Fields } from "../fields.ts";
import { isId, stableId } from "../ids.ts";

/** Foundry's name for the documents in each list. */
export const EMBEDDED = {
  items: "Item",
  pages: "JournalEntryPage",
  results: "TableResult",
  tokens: "Token",
  walls: "Wall",
  tiles: "Tile",
  lights: "AmbientLight",
  notes: "Note",
  drawings: "Drawing",
} as const;

export type EmbeddedList = keyof typeof EMBEDDED;

export function isEmbeddedList(key: unknown): key is EmbeddedList {
  return Object.hasOwn(EMBEDDED, String(key));
}

/** The id of a page, a token or the like that has none. `namesakes` counts the earlier such ones of that name. */
export function embeddedId(list: string, name: string, namesakes = 0): string {
  return stableId(list.slice(0, -1), name, String(namesakes));
}

/** Gives each a Foundry id that no other in the list has. */
export function withEmbeddedIds(list: string, given: readonly Fields[]): Fields[] {
  const [namesakes, taken] = [new Map<string, number>(), new Set<string>()];
  return given.map((one) => {
    const name = [one.name, one.actor].find((text) => typeof text === "string") ?? "";
    let id = typeof one.id === "string" && isId(one.id) ? one.id : null;
    while (id === null || taken.has(id)) {
      const earlier = namesakes.get(name) ?? 0;
      namesakes.set(name, earlier + 1);
      id = embeddedId(list, name, earlier);
    }
    taken.add(id);
    return { ...one, id };
  });
}
