// Turns entries into the documents that Foundry stores.
import { FACTIONS, settle, startingEnergy } from "../rules/black-white/energy.ts";
import { maxLp } from "../rules/manifest/battle.ts";
import { defaultImage, iconPath, tokenDefaults } from "./appearance.ts";
import type { Entry } from "./entry.ts";
import { type Fields, isFields, merge } from "./fields.ts";
import { isId, stableId } from "./ids.ts";
import { defaultsOf, documentNameOf, RICH_TEXT } from "./models.ts";
import { SYSTEM } from "./paths.ts";
import { toUuidLinks } from "./rich-text.ts";

/** The oldest Foundry that we support. A newer version here would make that one refuse the document. */
const CORE_VERSION = "13.341";
const SORT_STEP = 100_000;

export interface Stored extends Fields {
  readonly _id: string;
  readonly name: string;
}

/** Where the documents are going. */
export interface Destination {
  uuidOf(id: string): string | undefined;
  readonly iconPath?: (icon: string) => string | undefined;
}

export const STATS = { coreVersion: CORE_VERSION, systemId: SYSTEM };

/** The defaults of a type, with those that depend on other fields. */
export function startingSystem(type: string, given: Fields): Fields {
  const defaults = defaultsOf(type);
  const field = (key: string): unknown => given[key] ?? defaults[key];
  if (type === "manifestation")
    return { ...defaults, lp: { value: maxLp({ tier: Number(field("tier")), bond: Number(field("bond")) }) } };
  const faction = FACTIONS.find((one) => one === field("faction"));
  return faction ? { ...defaults, energy: { ...startingEnergy(faction) } } : defaults;
}

/** Values that are each in range may still not go together, such as more luck than the most. */
function reconcile(system: Fields, starting: Fields, given: Fields): Fields {
  const gauges = ["luck", "uses", "corporeality", "lp"].flatMap((key): (readonly [string, Fields])[] => {
    const [gauge, typed, start] = [system[key], given[key], starting[key]];
    if (!isFields(gauge) || !isFields(typed) || !isFields(start)) return [];
    if (key === "lp") return [[key, { value: Math.min(Number(gauge.value), Number(start.value)) }] as const];
    const max = Number(typed.max ?? Math.max(Number(gauge.max), Number(gauge.value)));
    return [[key, { value: Math.min(Number(typed.value ?? max), max), max }] as const];
  });
  const faction = FACTIONS.find((one) => one === system.faction) ?? "society";
  const { energy } = given;
  const keep = isFields(energy) && "black" in energy && !("white" in energy) ? "black" : "white";
  const meter = isFields(energy) ? { energy: settle({ ...startingEnergy(faction), ...energy }, faction, keep) } : {};
  return { ...system, ...Object.fromEntries(gauges), ...meter };
}

/** The `system` data that an entry gives, with its links made real. */
export function givenSystem({ fields, team }: Entry, destination: Destination): Fields {
  const system = { ...fields };
  for (const field of RICH_TEXT) {
    const html = system[field];
    if (typeof html === "string") system[field] = toUuidLinks(html, (id) => destination.uuidOf(id));
  }
  return team ? { ...system, team: team.flatMap((id) => destination.uuidOf(id) ?? []) } : system;
}

export function startingToken(name: string, type: string, img: unknown): Fields {
  return { name, texture: { src: img }, ...tokenDefaults(type) };
}

export function pageId(name: string, namesakes = 0): string {
  return stableId("page", name, String(namesakes));
}

export function documentOf(entry: Entry, destination: Destination): Stored {
  const { id: _id, name, type, icon } = entry;
  const documentName = documentNameOf(type);
  if (documentName === "JournalEntry") {
    const pages = entry.pages.map((page, index) => ({
      _id: isId(page.id)
        ? page.id
        : pageId(page.name, entry.pages.slice(0, index).filter(({ id, name: own }) => !id && own === page.name).length),
      name: page.name,
      type: "text",
      text: { format: 1, content: toUuidLinks(page.text, (id) => destination.uuidOf(id)) },
      sort: (index + 1) * SORT_STEP,
      _stats: STATS,
    }));
    return { _id, name, pages, _stats: STATS };
  }

  const img = entry.img || (icon && (destination.iconPath ?? iconPath)(icon)) || defaultImage(type);
  const given = givenSystem(entry, destination);
  const starting = startingSystem(type, given);
  const common = {
    _id,
    name,
    type,
    img,
    system: reconcile(merge(starting, given), starting, given),
    effects: [],
    _stats: STATS,
  };
  if (documentName === "Item") return common;
  const items = entry.items.flatMap((item, index) =>
    typeof item === "string" ? [] : [{ ...documentOf(item, destination), sort: (index + 1) * SORT_STEP }],
  );
  return { ...common, items, prototypeToken: merge(startingToken(name, type, img), entry.token ?? {}) };
}
