/** The key of the list that each kind of document is stored in, whether in the world or in a parent. */
const LISTS: Record<string, string> = {
  ActiveEffect: "effects",
  Actor: "actors",
  Adventure: "adventures",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  Compendium: "packs",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Level: "levels",
  Macro: "macros",
  Scene: "scenes",
  Tile: "tiles",
  Token: "tokens",
  Wall: "walls",
};

export const EMBEDDED_LISTS = ["items", "effects", "tokens", "combatants", "pages", "walls", "tiles"];

export function storageListKey(documentName: string): string {
  const list = LISTS[documentName];
  if (!list) throw new Error(`The sandbox does not offer ${documentName} documents.`);
  return list;
}

/** Splits a uuid into pairs of document name and id. A pack is one pair, whose id contains a dot. */
export function parseUuid(uuid: string): [string, string][] {
  return [...uuid.matchAll(/([^.]+)\.((?<=^Compendium\.)[^.]+\.[^.]+|[^.]+)/g)].map(([, name = "", id = ""]) => [
    name,
    id,
  ]);
}
