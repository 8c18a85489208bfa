// Reads one row into an entry: loosely typed names become fields, and every value is checked against the data models.
import { portableToken } from "./appearance.ts";
import { readCounters } from "./counters.ts";
import { type Faults, type Path, normalizeName, quote, type Row, suggest } from "./faults.ts";
import { type Fields, isFields } from "./fields.ts";
import { migrateSystem } from "./format.ts";
import { ACTOR_TYPES, GAME_CONTENTS, mergedTable } from "./games.ts";
import {
  documentNameOf,
  type FieldSchema,
  type ModelField,
  fieldsOf,
  isNullable,
  JOURNAL,
  TRANSIENT_FIELDS,
  ENTRY_TYPES,
} from "./models.ts";
import { isScalar } from "./scalars.ts";
import { readChoice, readValue } from "./values.ts";

interface Page {
  readonly id: string | null;
  readonly name: string;
  text: string;
}

/** An actor, item or journal as its source gives it, before the entries that it names are looked up. */
export interface DraftEntry {
  /** The `id` that the source gives, which may be any text. */
  givenId: string | null;
  name: string;
  readonly type: string;
  img?: string;
  icon?: string;
  folder: string[];
  /** The `system` data that was given, and no defaults. */
  readonly fields: Fields;
  /** Whole items, and the names of others. */
  readonly givenItems: (DraftEntry | string)[];
  /** The names of the members, which `Catalogue.link` replaces with their ids. */
  team?: string[];
  pages: Page[];
  token?: Fields;
  /** In a spreadsheet, the actor that holds this item. */
  owner?: string;
  readonly row: Row;
  /** Where the entry stands in its row. Only an item inside an actor has a path that is not empty. */
  readonly path: Path;
}

/** An actor, item or journal with its Foundry id. */
export interface Entry extends DraftEntry {
  readonly id: string;
  /** Filled in by `Catalogue.link`. */
  items: Entry[];
  /** Whether this is one of the system's own entries, copied in because a source names it. Import never updates one. */
  readonly borrowed?: boolean;
}

/** Keys of Foundry's own exports that are ignored. Flags and effects are among them, as either can hold a script. */
const FOUNDRY_KEYS = new Set(["key", "stats", "ownership", "sort", "flags", "effects", "categories"]);
const ITEM_KEYS = /^(items?|abilities|ability|skills?|powers|gear)\d*$/;
/** The keys of an entry that are no part of a data model. */
const ENTRY_KEYS = ["name", "type", "id", "img", "icon", "folder", "items", "team", "owner"];
/** By type, the columns that only it has. They tell the type of a row that names none. */
const TYPE_HINTS = { ...mergedTable(({ typeHints }) => typeHints), skill: ["rank", "area"], [JOURNAL]: ["pages"] };
const TYPE_ALIASES = GAME_CONTENTS.flatMap(({ typeAliases = [] }) => typeAliases);
const MAX_FOLDER_DEPTH = 3;
const IMAGE_PATH = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$|^data:image\//i;

/** A list as it is, or text split at semicolons, bars and line ends. */
function splitList(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return isScalar(value)
    ? String(value)
        .split(/[;|\n]/)
        .map((name) => name.trim())
        .filter(Boolean)
    : [value];
}

/** The type that a row gives or implies, and the field that a type alias sets. */
function readType(data: Fields, row: Row, path: Path, faults: Faults): { type: string; fields: Fields } | null {
  const keys = Object.keys(data);
  const key = keys.find((one) => normalizeName(one) === "type");
  const given = key && data[key];
  if (!key || !isScalar(given) || given === "") {
    const hinted = Object.entries(TYPE_HINTS).filter(([, columns]) =>
      keys.some((one) => columns.includes(normalizeName(one))),
    );
    const [only, second] = hinted;
    if (only && !second) return { type: only[0], fields: {} };
    faults.at(row, [...path, "type"], `It needs a type, one of ${ENTRY_TYPES.join(", ")}.`);
    return null;
  }
  const word = normalizeName(String(given));
  const alias = TYPE_ALIASES.find(({ words }) => words.some((one) => one === word));
  if (alias) return { type: alias.type, fields: { [alias.field]: word } };
  const read = readChoice(String(given), ENTRY_TYPES);
  if ("value" in read) return { type: String(read.value), fields: {} };
  faults.at(row, [...path, key], read.fault);
  return null;
}

class EntryReader {
  constructor(
    readonly entry: DraftEntry,
    private readonly faults: Faults,
  ) {}

  read(data: Fields, path: Path): void {
    for (const [key, value] of Object.entries(data)) {
      const name = normalizeName(key);
      const here = [...path, key];
      const field = fieldsOf(this.entry.type).get(name);
      const blank = value === null ? !isNullable(field?.schema) : value === "" && !field;
      if (blank || name === "type" || TRANSIENT_FIELDS.includes(name) || (FOUNDRY_KEYS.has(name) && key !== "stats"))
        continue;
      if (name === "system" && isFields(value)) this.read(migrateSystem({ ...value }, this.entry.type), here);
      else if (!this.#readEntryKey(name, value, here)) this.#readField(name, value, here);
    }
  }

  #fault(path: Path, text: string): void {
    this.faults.at(this.entry.row, path, text);
  }

  #text(value: unknown, path: Path): string {
    if (!isScalar(value)) this.#fault(path, "It should be text, not a list or a group.");
    return isScalar(value) ? String(value).trim() : "";
  }

  /** Reads a key that is no part of the data model. Returns false if `name` is no such key. */
  #readEntryKey(name: string, value: unknown, path: Path): boolean {
    const { entry } = this;
    const isActor = documentNameOf(entry.type) === "Actor";
    if (name === "name") entry.name = this.#text(value, path).replaceAll("\u00A0", " ");
    else if (name === "id") entry.givenId = this.#text(value, path) || null;
    else if (name === "icon" || name === "owner") entry[name] = this.#text(value, path);
    else if (name === "img" || name === "image") entry.img = this.#image(value, path);
    else if (name === "folder") entry.folder = this.#folder(value, path);
    else if (name === "prototypetoken" && isActor && isFields(value)) entry.token = portableToken(value);
    else if (name === "team" && ACTOR_TYPES[entry.type]?.teamOf)
      entry.team = splitList(value).map((member) => this.#text(member, path));
    else if (name === "pages" && entry.type === JOURNAL)
      entry.pages = [value].flat().map((page, index) => this.#page(page, [...path, index]));
    else if (isActor && ITEM_KEYS.test(name))
      entry.givenItems.push(...splitList(value).flatMap((item, index) => this.#item(item, [...path, index])));
    else return false;
    return true;
  }

  #image(value: unknown, path: Path): string {
    const img = this.#text(value, path);
    if (!IMAGE_PATH.test(img))
      this.#fault(path, `${quote(img)} should end in the extension of a picture, such as .png or .webp.`);
    return img;
  }

  #folder(value: unknown, path: Path): string[] {
    // If the text has " / ", only that separates. Otherwise any slash does, except the one in "Black/White".
    const text = Array.isArray(value) ? "" : this.#text(value, path);
    const typed: unknown[] = Array.isArray(value)
      ? value
      : text.split(text.includes(" / ") ? " / " : /(?<!Black)\/|\/(?!White)/);
    const names = typed.map((name) => this.#text(name, path)).filter(Boolean);
    // Foundry's source of a document names its folder by an id, which means nothing elsewhere.
    if (this.entry.row.data instanceof Object && "_stats" in this.entry.row.data) return [];
    return names.length > MAX_FOLDER_DEPTH
      ? [...names.slice(0, MAX_FOLDER_DEPTH - 1), names.slice(MAX_FOLDER_DEPTH - 1).join(" – ")]
      : names;
  }

  #page(page: unknown, path: Path): Page {
    const { name, text = "", _id = "", id = _id }: Fields = isFields(page) ? page : {};
    if (!name) this.#fault(path, "A page needs a name and a text.");
    return {
      id: this.#text(id ?? "", path) || null,
      name: this.#text(name ?? "", path),
      text: this.#text((isFields(text) ? text.content : text) ?? "", path),
    };
  }

  #item(item: unknown, path: Path): (DraftEntry | string)[] {
    if (isScalar(item)) return [String(item).trim()];
    const read = readEntry(this.entry.row, this.faults, item, path);
    return read ? [read] : [];
  }

  #readField(name: string, value: unknown, path: Path): void {
    const { type, row } = this.entry;
    const fields = fieldsOf(type);
    const field = fields.get(name);
    if (!field) {
      const known = [
        ...ENTRY_KEYS,
        ...[...fields.values()].flatMap((one) => [one.path.join("."), one.path.at(-1) ?? ""]),
      ];
      // A misspelt heading is one fault, however many rows stand under it.
      const elsewhere = ENTRY_TYPES.some((other) => fieldsOf(other).has(name));
      const line = (!elsewhere && row.headerLine) || row.lineOf(path);
      return this.faults.at(
        row,
        path,
        `The type ${type} has no such field.${suggest(name, known) || (row.headerLine ? " Start its heading with # to skip the column." : "")}`,
        line,
      );
    }
    if (name === "counters") {
      this.entry.fields.counters = readCounters(value, (inside, text) => this.#fault([...path, ...inside], text));
      return;
    }
    const { properties, additionalProperties } = field.schema;
    if (typeof additionalProperties === "object" && isFields(value))
      return this.#readOpenGroup(field, additionalProperties, value, path);
    if (!properties) return this.#set(field, value, path);
    // One value may stand for a group: a full gauge, or an effect of that kind.
    const shorthand = Object.keys(properties).filter((key) => ["value", "max", "kind"].includes(key));
    if (!isFields(value) && shorthand.length === 0)
      return this.#fault(path, `${quote(value)} should be a group of ${Object.keys(properties).join(", ")}.`);
    for (const [key, inner] of isFields(value)
      ? Object.entries(value)
      : shorthand.map((one) => [one, value] as const)) {
      if (inner !== null || isNullable(properties[key]))
        this.#readField(normalizeName(field.path.join("") + key), inner, isFields(value) ? [...path, key] : path);
    }
  }

  /** A group whose keys are free, such as a Manifestation's conditions. */
  #readOpenGroup(group: ModelField, schema: FieldSchema, given: Fields, path: Path): void {
    for (const [key, value] of Object.entries(given)) {
      const read = readValue(key, { path: [`${group.path.join(".")} key`], schema: { type: "string" } });
      if ("fault" in read) this.#fault([...path, key], read.fault);
      else if (value !== null) this.#set({ path: [...group.path, String(read.value)], schema }, value, [...path, key]);
    }
  }

  #set(field: ModelField, raw: unknown, path: Path): void {
    const read = readValue(raw, field);
    if ("fault" in read) return this.#fault(path, read.fault);
    let holder = this.entry.fields;
    for (const key of field.path.slice(0, -1)) {
      const inner = holder[key];
      holder = holder[key] = isFields(inner) ? inner : {};
    }
    const key = field.path.at(-1) ?? "";
    if (key in holder && holder[key] !== read.value) this.#fault(path, "It is given twice, with different values.");
    holder[key] = read.value;
  }
}

export function readEntry(row: Row, faults: Faults, data = row.data, path: Path = []): DraftEntry | null {
  if (!isFields(data)) {
    faults.at(row, path, `${quote(data)} is not an entry. An entry has at least a name and a type.`);
    return null;
  }
  const typed = readType(data, row, path, faults);
  if (!typed) return null;
  const reader = new EntryReader(
    { givenId: null, name: "", folder: [], givenItems: [], pages: [], row, path, ...typed },
    faults,
  );
  reader.read(migrateSystem({ ...data }, typed.type), path);
  if (!reader.entry.name) faults.at(row, [...path, "name"], "It needs a name.");
  return reader.entry;
}
