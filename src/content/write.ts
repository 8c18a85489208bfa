// The one writer: turns Foundry's documents back into entries that the reader takes.
import { defaultImage } from "./appearance.ts";
import { derivedId } from "./catalogue.ts";
import { reconciled, startingSystem, startingToken, TABLE_IMAGE } from "./documents.ts";
import { Faults } from "./faults.ts";
import { differences, type Fields, groupsIn, isFields, merge } from "./fields.ts";
import { currentFormat, migrateSystem } from "./format.ts";
import {
  type ExportedDocument,
  hasOwnEffects,
  settingsIn,
  typeOfSource,
  withAdventuresOpened,
} from "./foundry-documents.ts";
import { GAME_CONTENTS } from "./games.ts";
import { cleanHtml } from "./html.ts";
import { stableId } from "./ids.ts";
import { idIn, inWorld, withNameLinks } from "./links.ts";
import { type Message, message } from "./message.ts";
import { hasModel, isDocument, isGauge, TRANSIENT_FIELDS } from "./models.ts";
import { SYSTEM } from "./paths.ts";
import { atRest } from "./read-entry.ts";
import { PROTOTYPE_TOKEN, schemaOfType } from "./records/schemas.ts";
import { defaultsIn, mapFormat } from "./records/shapes.ts";
import { inSortOrder, portableToken, recordFields } from "./records/write.ts";
import { asHtml, tidyHtml } from "./rich-text.ts";
import { withLinks } from "./texts.ts";

const INDIVISIBLE_GROUPS = GAME_CONTENTS.flatMap(({ indivisibleGroups = [] }) => indivisibleGroups);

/** The reader works out a missing part of such a group from the others, so no part may be left out. */
const isIndivisible = (key: string, group: Fields): boolean => isGauge(group) || INDIVISIBLE_GROUPS.includes(key);

/** A document as it is written. */
interface Written {
  readonly source: Fields;
  readonly id: string;
  /** Its uuid in a world, with that id. */
  readonly uuid: string;
  /** What stands for it in a link or a team: its id, or in a tidy source its name, if no other has that. */
  reference: string;
}

class Writer {
  /** By the uuid that each has, and by the one that it would have in a world. */
  readonly #documents = new Map<string, Written>();
  /** The same, by the uuids that they are written with. */
  readonly #written = new Map<string, Written>();

  constructor(
    documents: readonly ExportedDocument[],
    /** Leaves out whatever the reader would fill in. */
    private readonly tidy: boolean,
    private readonly faults: Faults,
  ) {
    const taken = new Set<string>();
    for (const { uuid, source } of documents) {
      // Two compendiums may each have a document of one id.
      const id = taken.has(String(source._id)) ? stableId(uuid) : String(source._id);
      taken.add(id);
      const written = { source, id, uuid: inWorld(uuid).replace(/\w+$/, id), reference: id };
      this.#documents.set(uuid, written);
      this.#written.set(written.uuid, written);
      if (!this.#documents.has(inWorld(uuid))) this.#documents.set(inWorld(uuid), written);
    }
    if (tidy) this.#referByUniqueNames();
  }

  #referByUniqueNames(): void {
    const counts = new Map<string, number>();
    const nameKey = ({ source }: Written): string => derivedId("", String(source.name));
    for (const one of this.#written.values()) counts.set(nameKey(one), (counts.get(nameKey(one)) ?? 0) + 1);
    for (const one of this.#written.values()) {
      const name = String(one.source.name);
      if (counts.get(nameKey(one)) === 1 && /^[^\][\n;|,/.\u00A0]+$/.test(name)) one.reference = name;
    }
  }

  /** Cleans the texts, and makes each link among the documents independent of where they were. */
  #portable(type: string, stored: Fields, warn: (said: Message) => void): Fields {
    const schema = schemaOfType(type);
    const referenceOf = (uuid: string): string | undefined => this.#written.get(uuid)?.reference;
    const linked = withLinks({ type, fields: stored }, (uuid) => this.#documents.get(uuid)?.uuid ?? uuid);
    const named = mapFormat(schema, linked, "link", (uuid) => referenceOf(uuid) ?? uuid);
    return mapFormat(schema, named, "html", (html) => {
      const clean = cleanHtml(html);
      if (!clean) warn(message("htmlTooDeep"));
      else if (clean.removed.length > 0) warn(message("markupLeft", { markup: clean.removed.join(", ") }));
      const text = withNameLinks(asHtml(clean?.html ?? ""), referenceOf);
      return this.tidy ? tidyHtml(text) : text;
    });
  }

  #system(type: string, stored: Fields, warn: (said: Message) => void): Fields {
    const rested = atRest(type, migrateSystem(JSON.parse(JSON.stringify(stored)) as Fields, type));
    const lasting = Object.entries(rested).filter(([key]) => !TRANSIENT_FIELDS.includes(key));
    // Active Effects are not exported, and a value may stand above its own most while one raises that.
    const system = this.#portable(type, reconciled(type, Object.fromEntries(lasting)), warn);
    const member = (uuid: string): string[] => {
      const known = this.#documents.get(uuid)?.reference ?? (uuid.startsWith(`Compendium.${SYSTEM}.`) && idIn(uuid));
      if (!known) warn(message("memberLeft", { uuid }));
      return known ? [known] : [];
    };
    if (Array.isArray(system.team)) system.team = system.team.map(String).flatMap(member);
    return this.tidy ? differences(system, startingSystem(type, system), isIndivisible) : system;
  }

  #model(type: string, source: Fields, warn: (said: Message) => void): Fields {
    const { name, img, system, prototypeToken: token } = source;
    if (hasOwnEffects(source)) warn(message("effectsLeft"));
    const own = isFields(system) ? this.#system(type, system, warn) : {};
    if (!isFields(token) && !("items" in source)) return own;
    const start = merge(defaultsIn(PROTOTYPE_TOKEN), startingToken(String(name), type, img, system));
    const prototypeToken = differences(portableToken(isFields(token) ? token : {}, warn), start);
    const items = inSortOrder(source.items).flatMap((item) => this.entry({ source: item, uuid: "", folder: [] }));
    // An empty list tells an update to remove what an earlier version had.
    return {
      ...own,
      ...((!this.tidy || items.length > 0) && { items }),
      ...((!this.tidy || Object.keys(prototypeToken).length > 0) && { prototypeToken }),
    };
  }

  #record(type: string, { source, holds }: ExportedDocument, warn: (said: Message) => void): Fields {
    const prototypeOf = (uuid: string): Fields | undefined =>
      groupsIn(this.#documents.get(uuid)?.source.prototypeToken)[0];
    const fields = this.#portable(type, recordFields(type, source, { tidy: this.tidy, prototypeOf, warn }), warn);
    if (!holds) return fields;
    const all = [...this.#written.values()].filter(({ source: one }) => {
      const own = typeOfSource(one);
      return own && own !== "adventure" && isDocument(own);
    });
    const held = holds.flatMap((uuid) => this.#documents.get(uuid)?.reference ?? []);
    const settings = settingsIn(source).map(({ id }) => id);
    return held.length < all.length ? { ...fields, contents: [...held, ...settings] } : fields;
  }

  /** Empty for a document that cannot be shared. `uuid` is empty for an item inside an actor. */
  entry(document: ExportedDocument): Fields[] {
    const { source, uuid, folder } = document;
    const [name, type] = [String(source.name), typeOfSource(source)];
    const warn = (said: Message): void => this.faults.warn(name, said);
    if (!type) warn(message("kindLeft"));
    if (!type || (type === "folder" && !source.color && source.sorting !== "m")) return [];
    const id = this.#documents.get(uuid)?.id ?? source._id;
    const { img } = source;
    const isUsual = this.tidy && img === (type === "table" ? TABLE_IMAGE : defaultImage(type));
    const entry = {
      name,
      type,
      ...(type === "folder" || (this.tidy && id === derivedId(type, name)) ? {} : { id }),
      ...(folder.length > 0 && { folder: folder.some((one) => one.includes("/")) ? folder : folder.join("/") }),
      ...(document.isSorted && source.sort ? { sort: source.sort } : {}),
      ...(typeof img === "string" && img && !isUsual && { img }),
      ...(hasModel(type) ? this.#model(type, source, warn) : this.#record(type, document, warn)),
    };
    return [entry, ...settingsIn(source)];
  }
}

/** Whatever is left out is named in a warning among `faults`. */
export function writeEntries(
  given: readonly ExportedDocument[],
  { tidy = false, faults = new Faults() } = {},
): Fields[] {
  const documents = withAdventuresOpened(given);
  const writer = new Writer(documents, tidy, faults);
  const entries = documents.flatMap((document) => writer.entry(document));
  // Several Adventures may carry one counter, and a folder may be both in a pack and in an Adventure.
  const keyOf = (entry: Fields, index: number): unknown =>
    isDocument(String(entry.type)) ? index : JSON.stringify(entry);
  return [...new Map(entries.map((entry, index) => [keyOf(entry, index), entry])).values()];
}

/** The text of an exported file. Every field of ours is spelt out, so that a later change of a default cannot alter it. */
export function writeExport(entries: readonly Fields[]): string {
  return `${JSON.stringify({ triptych: currentFormat(), entries }, null, 2)}\n`;
}
