/** The key of the list that each kind of document is stored in, whether in the world or in a parent. */
const LISTS: Record<string, string> = {
  ActiveEffect: "effects",
  Actor: "actors",
  Adventure: "adventures",
  AmbientLight: "lights",
  AmbientSound: "sounds",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  Compendium: "packs",
  Drawing: "drawings",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryCategory: "categories",
  JournalEntryPage: "pages",
  Level: "levels",
  Macro: "macros",
  Note: "notes",
  Region: "regions",
  RollTable: "tables",
  Scene: "scenes",
  TableResult: "results",
  Tile: "tiles",
  Token: "tokens",
  Wall: "walls",
};

const EMBEDDED_LISTS = ["items", "effects", "combatants", "pages", "categories", "results", "behaviors"];
const SCENE_LISTS = "drawings levels lights notes regions sounds templates tiles tokens walls".split(" ");

/** The keys under which the members of a list may hold documents. A wall has `levels` too, but they are only ids. */
export function embeddedListsIn(list: string): string[] {
  return list === "scenes" ? SCENE_LISTS : EMBEDDED_LISTS;
}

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
