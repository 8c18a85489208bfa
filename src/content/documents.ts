// Turns entries into the documents that Foundry stores.
import { defaultImage, iconPath, tokenDefaults } from "./appearance.ts";
import { mergeCounters } from "./counters.ts";
import type { Entry } from "./entry.ts";
import { type Fields, isFields, merge } from "./fields.ts";
import { gameDeclaring } from "./games.ts";
import { isId, stableId } from "./ids.ts";
import { defaultsOf, documentNameOf, isGauge, RICH_TEXT_FIELDS } from "./models.ts";
import { SYSTEM } from "./paths.ts";
import { toUuidLinks } from "./rich-text.ts";

/** The oldest Foundry that we support. A newer version here would make that one refuse the document. */
const CORE_VERSION = "13.351";
const SORT_STEP = 100_000;

export interface DocumentSource extends Fields {
  readonly _id: string;
  readonly name: string;
}

/** The pack or world that documents are made for, which decides the addresses of their links and pictures. */
export interface Destination {
  uuidOf(id: string): string | undefined;
  readonly iconPath?: (icon: string) => string | undefined;
}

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

/** The `system` data that an entry gives, with its links and team turned into uuids. */
export function givenSystem({ fields, team }: Entry, destination: Destination): Fields {
  const system = { ...fields };
  for (const field of RICH_TEXT_FIELDS) {
    const html = system[field];
    if (typeof html === "string") system[field] = toUuidLinks(html, (id) => destination.uuidOf(id));
  }
  return team ? { ...system, team: team.flatMap((id) => destination.uuidOf(id) ?? []) } : system;
}

export function startingToken(name: string, type: string, img: unknown, system: unknown): Fields {
  return { name, texture: { src: img }, ...tokenDefaults(type, system) };
}

/** The id of a journal page that has none. `namesakes` counts the earlier such pages of that name. */
export function pageId(name: string, namesakes = 0): string {
  return stableId("page", name, String(namesakes));
}

export function documentOf(entry: Entry, destination: Destination): DocumentSource {
  const { id: _id, name, type, icon } = entry;
  const documentName = documentNameOf(type);
  if (documentName === "JournalEntry") {
    const pages = entry.pages.map((page, index) => ({
      _id:
        page.id !== null && isId(page.id)
          ? page.id
          : pageId(
              page.name,
              entry.pages.slice(0, index).filter(({ id, name: own }) => !id && own === page.name).length,
            ),
      name: page.name,
      type: "text",
      text: { format: 1, content: toUuidLinks(page.text, (id) => destination.uuidOf(id)) },
      sort: (index + 1) * SORT_STEP,
      _stats: DOCUMENT_STATS,
    }));
    return { _id, name, pages, _stats: DOCUMENT_STATS };
  }

  const img = entry.img || (icon && (destination.iconPath ?? iconPath)(icon)) || defaultImage(type);
  const common = {
    _id,
    name,
    type,
    img,
    system: completeSystem(type, givenSystem(entry, destination)),
    effects: [],
    _stats: DOCUMENT_STATS,
  };
  if (documentName === "Item") return common;
  const items = entry.items.map((item, index) => ({ ...documentOf(item, destination), sort: (index + 1) * SORT_STEP }));
  return { ...common, items, prototypeToken: merge(startingToken(name, type, img, common.system), entry.token ?? {}) };
}
