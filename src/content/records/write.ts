// Turns Foundry's own kinds of document into the fields of an entry: those that travel, where they are not the default.
import { valueAt } from "../../rules/changes.ts";
import { startingPlacedToken } from "../documents.ts";
import { differences, type Fields, groupsIn, isFields } from "../fields.ts";
import { type Message, message } from "../message.ts";
import { TRANSIENT_FIELDS } from "../models.ts";
import { embeddedId, isEmbeddedList } from "./embedded.ts";
import { readGroup, type Reporter, SILENT } from "./read.ts";
import { PROTOTYPE_TOKEN, schemaInList, schemaOfType } from "./schemas.ts";
import { defaultsIn } from "./shapes.ts";
import { sceneFromV14 } from "./v14.ts";

/** What a scene may hold that does not travel. A region can hold a script. */
const LEFT_OUT = ["regions", "sounds", "templates", "playlist"] as const;

const TOKEN_KEYS_LEFT = ["detectionModes", "movementAction"];

export interface RecordContext {
  /** Leaves out the ids that the reader would give by itself. */
  readonly tidy: boolean;
  /** The prototype token of an actor that is written too. */
  prototypeOf(uuid: string): Fields | undefined;
  readonly warn: Warn;
}

export function inSortOrder(list: unknown): Fields[] {
  return groupsIn(list).toSorted((one, other) => Number(one.sort ?? 0) - Number(other.sort ?? 0));
}

type Warn = (said: Message) => void;

/** A key of another version or of a module is passed over, but a picture that cannot travel is named. */
function reporterFor(warn: Warn): Reporter {
  const fault: Reporter["fault"] = (_path, { key, values }) => {
    if (key === "File.notAPicture") warn(message("pictureLeft", values));
  };
  return { ...SILENT, fault };
}

/** Names each of these that any of the records has, since it does not travel. */
function warnOfKeys(records: readonly Fields[], paths: readonly string[], warn: Warn): void {
  const isSet = (value: unknown): boolean =>
    typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value);
  for (const key of paths) if (records.some((one) => isSet(valueAt(one, key)))) warn(message("settingLeft", { key }));
}

export function portableToken(prototype: Fields, warn: Warn = () => {}): Fields {
  warnOfKeys([prototype], TOKEN_KEYS_LEFT, warn);
  return readGroup(PROTOTYPE_TOKEN, prototype, [], reporterFor(warn));
}

function journalLink(entry: unknown, page: unknown): Fields {
  if (typeof entry !== "string") return {};
  return { journal: `JournalEntry.${entry}${typeof page === "string" ? `.JournalEntryPage.${page}` : ""}` };
}

function pagesOf({ pages, categories }: Fields, context: RecordContext): Fields {
  warnOfKeys([{ categories }], ["categories"], context.warn);
  const pageOf = ({ _id, name, type = "text", title, src, ...page }: Fields): Fields[] => {
    const common = { name, title, ...(context.tidy && _id === embeddedId("pages", String(name)) ? {} : { _id }) };
    if (type === "text") return [{ ...common, text: valueAt(page, "text.content") }];
    if (type === "image") return [{ ...common, img: src, caption: valueAt(page, "image.caption") }];
    context.warn(message("pageLeft", { name: String(name) }));
    return [];
  };
  return { pages: inSortOrder(pages).flatMap(pageOf) };
}

function tableOf(table: Fields): Fields {
  const start = ({ range }: Fields): number => Number([range].flat()[0]);
  const results = groupsIn(table.results).toSorted((one, other) => start(one) - start(other));
  return {
    ...table,
    results: results.map((one) => ({ ...one, document: one.type === "document" ? one.documentUuid : undefined })),
  };
}

function tokenOf({ actorId, delta, ...token }: Fields, context: RecordContext): Fields {
  const own = !token.actorLink && isFields(delta) ? delta : {};
  if (groupsIn(own.items).length > 0) context.warn(message("tokenItemsLeft", { name: String(token.name) }));
  const stored = Object.entries(isFields(own.system) ? own.system : {});
  const system = Object.fromEntries(stored.filter(([key]) => !TRANSIENT_FIELDS.includes(key)));
  return { ...token, actor: typeof actorId === "string" ? `Actor.${actorId}` : null, delta: { ...own, system } };
}

function sceneOf(source: Fields, context: RecordContext): Fields {
  if (groupsIn(source.levels).length > 1) context.warn(message("levelsLeft"));
  for (const key of LEFT_OUT) if ([source[key] ?? []].flat().length > 0) context.warn(message(`sceneLeft.${key}`));
  const { journal, journalEntryPage, ...scene } = sceneFromV14(source);
  warnOfKeys(groupsIn(scene.tokens), [...TOKEN_KEYS_LEFT, "delta.effects"], context.warn);
  warnOfKeys(groupsIn(scene.walls), ["animation.type"], context.warn);
  return {
    ...scene,
    ...journalLink(journal, journalEntryPage),
    tokens: groupsIn(scene.tokens).map((token) => tokenOf(token, context)),
    notes: groupsIn(scene.notes).map((note) => ({ ...note, ...journalLink(note.entryId, note.pageId) })),
  };
}

/** Each renames what an entry names differently from Foundry. */
const RENAMERS: Readonly<Record<string, (source: Fields, context: RecordContext) => Fields>> = {
  journal: pagesOf,
  table: tableOf,
  scene: sceneOf,
  folder: (folder) => ({ ...folder, of: folder.type }),
};

export function recordFields(type: string, source: Fields, context: RecordContext): Fields {
  const schema = schemaOfType(type);
  const { contents: _contents, ...fields } = readGroup(
    schema,
    RENAMERS[type]?.(source, context) ?? source,
    [],
    reporterFor(context.warn),
  );
  const startOf = (list: string, { actor }: Fields): Fields => {
    if (list !== "tokens" || typeof actor !== "string") return defaultsIn(schemaInList(type, list));
    // A token whose actor is not here is written whole, since the reader may yet find that actor.
    const prototype = context.prototypeOf(actor);
    return prototype ? startingPlacedToken(portableToken(prototype)) : {};
  };
  const written = Object.entries(differences(fields, defaultsIn(schema))).map(([key, value]): [string, unknown] => [
    key,
    isEmbeddedList(key) ? groupsIn(value).map((one) => differences(one, startOf(key, one))) : value,
  ]);
  return Object.fromEntries(written.filter(([, value]) => !Array.isArray(value) || value.length > 0));
}
