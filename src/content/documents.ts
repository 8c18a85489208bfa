// Turns entries into the documents that Foundry stores.
import { defaultImage, iconPath, tokenDefaults } from "./appearance.ts";
import { mergeCounters } from "./counters.ts";
import type { Entry } from "./entry.ts";
import { type Fields, groupsIn, isFields, merge } from "./fields.ts";
import { gameDeclaring } from "./games.ts";
import { idIn } from "./links.ts";
import { defaultsOf, documentNameOf, isGauge } from "./models.ts";
import { SYSTEM } from "./paths.ts";
import { isEmbeddedList } from "./records/embedded.ts";
import { RECORD_SCHEMAS, schemaInList } from "./records/schemas.ts";
import { defaultsIn } from "./records/shapes.ts";
import { withLinks } from "./texts.ts";

/** The oldest Foundry that we support. A newer version here would make that one refuse the document. */
const CORE_VERSION = "13.351";
const SORT_STEP = 100_000;
const HTML_FORMAT = 1;
export const TABLE_IMAGE = "icons/svg/d20-grey.svg";

export interface DocumentSource extends Fields {
  readonly _id: string;
  readonly name: string;
}

/** The pack or world that documents are made for, which decides the addresses of their links and pictures. */
export interface Destination {
  /** Undefined leaves a link as a world has it. */
  uuidOf(id: string): string | undefined;
  /** The id of the module or the system that has the packs. */
  readonly packageId?: string;
  readonly iconPath?: (icon: string) => string | undefined;
}

export const IN_WORLD: Destination = { uuidOf: () => undefined };
export const DOCUMENT_STATS = { coreVersion: CORE_VERSION, systemId: SYSTEM };

/** The defaults of a type, including those that depend on the `given` fields. */
export function startingSystem(type: string, given: Fields): Fields {
  const defaults = defaultsOf(type);
  return { ...defaults, ...gameDeclaring(type)?.startingValues?.(type, merge(defaults, given)) };
}

/** Keeps each given gauge's value within its maximum. A lone maximum fills it, and a lone value may raise the maximum. */
function reconcileGauges(system: Fields, given: Fields): Fields {
  const gauges = Object.entries(system).flatMap(([key, gauge]) => {
    const givenGauge = given[key];
    if (!isGauge(gauge) || !isFields(givenGauge)) return [];
    const max = Number(givenGauge.max ?? Math.max(Number(gauge.max), Number(gauge.value)));
    return [[key, { value: Math.min(Number(givenGauge.value ?? max), max), max }] as const];
  });
  return Object.fromEntries(gauges);
}

/** The same data with the `given` fields made to fit the rest, such as a value within its most. */
export function reconciled(type: string, system: Fields, given = system): Fields {
  return { ...system, ...reconcileGauges(system, given), ...gameDeclaring(type)?.reconcile?.(type, system, given) };
}

/** The whole `system` data of a new document: the given fields over the starting ones, made consistent. */
function completeSystem(type: string, given: Fields): Fields {
  const counters = given.counters ? { counters: mergeCounters([], given.counters) } : {};
  return reconciled(type, merge(startingSystem(type, given), { ...given, ...counters }), given);
}

/** The fields that an entry gives, with its links and its team leading to the destination. */
export function givenFields(entry: Entry, destination: Destination): Fields {
  const moved = (uuid: string): string => (!uuid.startsWith("Compendium.") && destination.uuidOf(idIn(uuid))) || uuid;
  const fields = withLinks(entry, moved);
  return entry.team ? { ...fields, team: entry.team.map((id) => moved(`Actor.${id}`)) } : fields;
}

export function startingToken(name: string, type: string, img: unknown, system: unknown): Fields {
  return { name, texture: { src: img }, ...tokenDefaults(type, system) };
}

export function imageOf({ img, icon, type }: Entry, destination: Destination): string | undefined {
  return img || (icon && (destination.iconPath ?? iconPath)(icon)) || defaultImage(type);
}

function prototypeOf(actor: Entry, destination: Destination): Fields {
  return merge(startingToken(actor.name, actor.type, imageOf(actor, destination), actor.fields), actor.token ?? {});
}

/** What a token starts from before its own settings: the defaults, and those of its actor's prototype. */
export function startingPlacedToken(prototype: Fields): Fields {
  const defaults = defaultsIn(schemaInList("scene", "tokens"));
  return merge(defaults, Object.fromEntries(Object.entries(prototype).filter(([key]) => key in defaults)));
}

/** The ids of the journal and the page that a link leads to. */
function journalIds(link: unknown): [entry: string | null, page: string | null] {
  const [, entry = null, page = null] = /JournalEntry\.(\w+)(?:\.JournalEntryPage\.(\w+))?/.exec(String(link)) ?? [];
  return [entry, page];
}

/** A record's fields over their defaults, with every list that its schema has. */
function withDefaults(type: string, given: Fields): Fields {
  const schema = RECORD_SCHEMAS[type];
  const lists = Object.keys(schema?.properties ?? {})
    .filter(isEmbeddedList)
    .map((list) => {
      const defaults = list === "tokens" ? {} : defaultsIn(schemaInList(type, list));
      return [list, groupsIn(given[list]).map(({ id, ...one }) => ({ _id: id, ...merge(defaults, one) }))] as const;
    });
  return { ...merge(defaultsIn(schema), given), ...Object.fromEntries(lists) };
}

function journalOf({ pages }: Fields): Fields {
  const pageOf = ({ text, img, caption, ...page }: Fields, index: number): Fields => ({
    ...page,
    ...(img ? { type: "image", src: img, image: { caption } } : { type: "text" }),
    text: { format: HTML_FORMAT, ...(img ? {} : { content: text }) },
    sort: (index + 1) * SORT_STEP,
    _stats: DOCUMENT_STATS,
  });
  return { pages: groupsIn(pages).map(pageOf) };
}

function tableOf({ results, ...table }: Fields, img = TABLE_IMAGE): Fields {
  const resultOf = ({ document, ...result }: Fields): Fields => ({
    ...result,
    ...(document ? { type: "document", documentUuid: document } : { type: "text" }),
    _stats: DOCUMENT_STATS,
  });
  return { ...table, img, results: groupsIn(results).map(resultOf) };
}

function sceneOf({ journal: link, ...scene }: Fields, entry: Entry, destination: Destination): Fields {
  const prototypes = new Map(entry.holds.map((actor) => [actor.id, prototypeOf(actor, destination)]));
  const tokenOf = ({ actor, ...token }: Fields): Fields => {
    const actorId = typeof actor === "string" ? idIn(actor) : null;
    const whole = merge(startingPlacedToken(prototypes.get(actorId ?? "") ?? {}), token);
    return merge(whole, { actorId, delta: { _id: token._id } });
  };
  const noteOf = ({ journal: target, ...note }: Fields): Fields => {
    const [entryId, pageId] = journalIds(target);
    return { ...note, entryId, pageId };
  };
  const [journal, journalEntryPage] = journalIds(link);
  const src = imageOf(entry, destination);
  return {
    ...merge(scene, src ? { background: { src } } : {}),
    journal,
    journalEntryPage,
    tokens: groupsIn(scene.tokens).map(tokenOf),
    notes: groupsIn(scene.notes).map(noteOf),
  };
}

function ownKeysOf(entry: Entry, destination: Destination): Fields {
  const { type } = entry;
  const [given, img] = [givenFields(entry, destination), imageOf(entry, destination)];
  if (type === "journal") return journalOf(withDefaults(type, given));
  if (type === "table") return tableOf(withDefaults(type, given), img);
  if (type === "scene") return sceneOf(withDefaults(type, given), entry, destination);
  if (type === "adventure") return { ...withDefaults(type, given), img: img ?? null };

  const common = { type, img, system: completeSystem(type, given), effects: [] };
  if (documentNameOf(type) === "Item") return common;
  const items = entry.items.map((item, index) => ({ ...documentOf(item, destination), sort: (index + 1) * SORT_STEP }));
  return { ...common, items, prototypeToken: prototypeOf(entry, destination) };
}

/** The document as v13 has it. An Adventure's is without its contents. */
export function documentOf(entry: Entry, destination: Destination): DocumentSource {
  const { id: _id, name, sort } = entry;
  return { _id, name, ...ownKeysOf(entry, destination), ...(sort ? { sort } : {}), _stats: DOCUMENT_STATS };
}
