// The one writer: turns Foundry's documents back into entries that the reader takes.
import { same } from "../rules/changes.ts";
import { defaultImage, portableToken } from "./appearance.ts";
import { derivedId } from "./catalogue.ts";
import { pageId, reconciled, startingSystem, startingToken } from "./documents.ts";
import { type Fields, groupsIn, isFields } from "./fields.ts";
import { currentFormat } from "./format.ts";
import { GAME_CONTENTS } from "./games.ts";
import { stableId } from "./ids.ts";
import { isGauge, JOURNAL, RICH_TEXT_FIELDS, TRANSIENT_FIELDS } from "./models.ts";
import { asHtml, fromUuidLinks, tidyHtml } from "./rich-text.ts";

/** A document to export: its uuid, its source data, and the names of the folders above it. */
export interface ExportedDocument {
  readonly uuid: string;
  readonly source: Fields;
  readonly folder: readonly string[];
}

const INDIVISIBLE_GROUPS = GAME_CONTENTS.flatMap(({ indivisibleGroups = [] }) => indivisibleGroups);

/** The parts of `value` that differ from `defaults`. */
function differences(value: Fields, defaults: Fields): Fields {
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, own]) => {
      const other = defaults[key];
      if (same(own, other)) return [];
      // The reader works out a missing part of such a group from the others, so no part may be left out.
      const indivisible = isGauge(own) || INDIVISIBLE_GROUPS.includes(key);
      return [[key, isFields(own) && isFields(other) && !indivisible ? differences(own, other) : own] as const];
    }),
  );
}

function inSortOrder(list: unknown): Fields[] {
  return groupsIn(list).toSorted((one, other) => Number(one.sort ?? 0) - Number(other.sort ?? 0));
}

class Writer {
  /** The id that each document is written with, by its uuid. */
  readonly #ids = new Map<string, string>();
  /** The names that can stand for an id in a link or a team, by uuid. */
  readonly #names = new Map<string, string>();

  constructor(
    documents: readonly ExportedDocument[],
    /** Leaves out whatever the reader would fill in. */
    private readonly tidy: boolean,
  ) {
    const taken = new Set<string>();
    for (const { uuid, source } of documents) {
      // Two compendiums may each have a document of one id.
      const id = taken.has(String(source._id)) ? stableId(uuid) : String(source._id);
      taken.add(id);
      this.#ids.set(uuid, id);
    }
    if (tidy) this.#collectUniqueNames(documents);
  }

  #collectUniqueNames(documents: readonly ExportedDocument[]): void {
    const counts = new Map<string, number>();
    const nameKey = ({ source }: ExportedDocument): string => derivedId("", String(source.name));
    for (const document of documents) counts.set(nameKey(document), (counts.get(nameKey(document)) ?? 0) + 1);
    for (const document of documents) {
      const name = String(document.source.name);
      if (counts.get(nameKey(document)) === 1 && !/[\]\n;|,]/.test(name)) this.#names.set(document.uuid, name);
    }
  }

  #reference(uuid: string): string | undefined {
    return this.#names.get(uuid) ?? this.#ids.get(uuid);
  }

  #text(html: unknown): string {
    const linked = fromUuidLinks(asHtml(typeof html === "string" ? html : ""), (uuid) => this.#reference(uuid));
    return this.tidy ? tidyHtml(linked) : linked;
  }

  #system(type: string, stored: Fields): Fields {
    const lasting = Object.entries(stored).filter(([key]) => !TRANSIENT_FIELDS.includes(key));
    // Active Effects are not exported, and a value may stand above its own most while one raises that.
    const system = reconciled(type, Object.fromEntries(lasting));
    for (const field of RICH_TEXT_FIELDS) if (field in system) system[field] = this.#text(system[field]);
    if (Array.isArray(system.team)) system.team = system.team.flatMap((uuid) => this.#reference(String(uuid)) ?? []);
    return this.tidy ? differences(system, startingSystem(type, system)) : system;
  }

  /** `uuid` is null for an item inside an actor. */
  entry(source: Fields, uuid: string | null = null, folder: readonly string[] = []): Fields {
    const name = String(source.name);
    const type = "pages" in source ? JOURNAL : String(source.type);
    const id = (uuid === null ? null : this.#ids.get(uuid)) ?? source._id;
    const { img, system, prototypeToken: token } = source;
    const pages = inSortOrder(source.pages).flatMap(({ _id, name: title, type: kind, text }) =>
      kind === "text"
        ? [
            {
              name: title,
              ...(this.tidy && _id === pageId(String(title)) ? {} : { id: _id }),
              text: this.#text(isFields(text) ? text.content : ""),
            },
          ]
        : [],
    );
    const items = inSortOrder(source.items).map((item) => this.entry(item));
    const ownToken = isFields(token) && differences(portableToken(token), startingToken(name, type, img, system));
    return {
      name,
      type,
      ...(this.tidy && id === derivedId(type, name) ? {} : { id }),
      ...(folder.length > 0 && { folder: folder.some((one) => one.includes("/")) ? folder : folder.join("/") }),
      ...(typeof img === "string" && !(this.tidy && img === defaultImage(type)) && { img }),
      ...(isFields(system) && this.#system(type, system)),
      ...(type === JOURNAL && { pages }),
      ...(items.length > 0 && { items }),
      ...(ownToken && Object.keys(ownToken).length > 0 && { prototypeToken: ownToken }),
    };
  }
}

export function writeEntries(documents: readonly ExportedDocument[], { tidy = false } = {}): Fields[] {
  const writer = new Writer(documents, tidy);
  return documents.map(({ source, uuid, folder }) => writer.entry(source, uuid, folder));
}

/** The text of an exported file. Every field is spelt out, so that a later change of a default cannot alter it. */
export function writeExport(documents: readonly ExportedDocument[]): string {
  return `${JSON.stringify({ triptych: currentFormat(), entries: writeEntries(documents) }, null, 2)}\n`;
}

/** Names that Windows keeps for devices. */
export const WINDOWS_DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A file name that is legal on every platform, stays in its folder, and is not among those `taken`. */
export function fileName(name: string, taken = new Set<string>()): string {
  const letters = name.normalize("NFKD").replaceAll(/\p{M}/gu, "").toLowerCase();
  const slug =
    /[\p{L}\p{N}].{0,49}/u.exec(letters.replaceAll(/[^\p{L}\p{N}]+/gu, "-"))?.[0].replace(/-$/, "") ?? "entry";
  const base = WINDOWS_DEVICE_NAME.test(slug) ? `${slug}-entry` : slug;
  let unique = base;
  for (let number = taken.has(base) ? taken.size : 0; taken.has(unique); number++) unique = `${base}-${number + 1}`;
  taken.add(unique);
  return unique;
}
