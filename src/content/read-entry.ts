// Reads one row into an entry: its type, and the keys that every entry may have.
import { readCounter } from "./counters.ts";
import { type DraftEntry, withinDepth } from "./entry.ts";
import { type Faults, placeOf, type Row } from "./faults.ts";
import { type Fields, isFields } from "./fields.ts";
import { migrateSystem } from "./format.ts";
import { hasOwnEffects } from "./foundry-documents.ts";
import { ACTOR_TYPES, GAME_CONTENTS, gameDeclaring, mergedTable, SETTING_TYPES } from "./games.ts";
import { type Message, message, type Path } from "./message.ts";
import { documentNameOf, ENTRY_TYPES, fieldsOf, hasModel, isNullable, TRANSIENT_FIELDS } from "./models.ts";
import { nearMiss, normalizeName, quote } from "./names.ts";
import { readField } from "./read-field.ts";
import { readGroup, type Reporter, SILENT } from "./records/read.ts";
import { PROTOTYPE_TOKEN, schemaOfType } from "./records/schemas.ts";
import { expanded } from "./records/shorthand.ts";
import { isScalar, splitList } from "./scalars.ts";
import { readChoice, readValue } from "./values.ts";

/** Keys of Foundry's own exports that are ignored. Flags and effects are among them, as either can hold a script. */
const FOUNDRY_KEYS = new Set(["key", "stats", "ownership", "flags", "effects", "categories"]);
const ITEM_KEYS = /^(items?|abilities|ability|skills?|powers|gear)\d*$/;
/** By type, the columns that only it has. They tell the type of a row that names none. */
const TYPE_HINTS = {
  ...mergedTable(({ typeHints }) => typeHints),
  skill: ["rank", "area"],
  journal: ["pages"],
  table: ["results"],
};
const TYPE_ALIASES = GAME_CONTENTS.flatMap(({ typeAliases = [] }) => typeAliases);

/** The type that a sheet's name gives to its rows, as "Skills" or "Abilities" does. */
function typeOfSheet({ sheet = "" }: Row): string | undefined {
  const word = normalizeName(sheet);
  const forms = [word, word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ies$/, "y")];
  return ENTRY_TYPES.find((type) => forms.includes(type.toLowerCase()));
}

/** The type that a row gives or implies, and the field that a type alias sets. */
function readType(data: Fields, row: Row, path: Path, faults: Faults): { type: string; fields: Fields } | null {
  const keys = Object.keys(data);
  const key = keys.find((one) => normalizeName(one) === "type");
  const given = key && data[key];
  if (!key || !isScalar(given) || given === "") {
    const [only, second] = Object.entries(TYPE_HINTS).filter(([, columns]) =>
      keys.some((one) => columns.includes(normalizeName(one))),
    );
    const type = typeOfSheet(row) ?? (second ? undefined : only?.[0]);
    if (!type) faults.at(row, [...path, key ?? "type"], message("needsType", { types: ENTRY_TYPES.join(", ") }));
    return type ? { type, fields: {} } : null;
  }
  const word = normalizeName(String(given));
  const alias = TYPE_ALIASES.find(({ words }) => words.some((one) => one === word));
  if (alias) return { type: alias.type, fields: { [alias.field]: word } };
  const read = readChoice(String(given), ENTRY_TYPES);
  if ("value" in read) return { type: String(read.value), fields: {} };
  const meant = nearMiss(word, [...ENTRY_TYPES, ...TYPE_ALIASES.flatMap(({ words }) => words)]);
  faults.at(row, [...path, key], { ...read.fault, meant });
  return null;
}

class EntryReader implements Reporter {
  constructor(
    readonly entry: DraftEntry,
    private readonly faults: Faults,
  ) {}

  fault(path: Path, said: Message): void {
    this.faults.at(this.entry.row, path, said);
  }

  unknown(path: Path, meant: () => string | null): void {
    const { type, row } = this.entry;
    // A misspelt heading is one fault, however many rows stand under it.
    const elsewhere = ENTRY_TYPES.some((other) => fieldsOf(other).has(normalizeName(String(path.at(-1)))));
    const hint = meant();
    this.faults.add(
      placeOf(row, path, (!elsewhere && row.headerLine) || row.lineOf(path)),
      message(row.headerLine && !hint ? "noColumn" : "noField", { type }, hint),
    );
  }

  /** An actor or an item. */
  readModel(data: Fields, path: Path): void {
    const { type, row } = this.entry;
    for (const [key, value] of Object.entries(data)) {
      const name = normalizeName(key);
      const here = [...path, key];
      const field = fieldsOf(type).get(name);
      const blank = value === null ? !isNullable(field?.schema) : value === "" && !field;
      if (name === "effects" && hasOwnEffects({ effects: value }))
        this.faults.warnAt(row, here, message("effectsLeft"));
      if (blank || TRANSIENT_FIELDS.includes(name) || (FOUNDRY_KEYS.has(name) && key !== "stats")) continue;
      if (name === "system" && isFields(value)) this.readModel(atRest(type, migrateSystem({ ...value }, type)), here);
      else if (!this.#readCommonKey(name, value, here) && !this.#readModelKey(name, value, here))
        readField(this.entry, name, value, here, this);
    }
  }

  /** Any other kind of entry. */
  readRecord(data: Fields, path: Path): void {
    const { entry } = this;
    const isOwn = ([key, value]: [string, unknown]): boolean => {
      const name = normalizeName(key);
      if (value === null || value === "" || FOUNDRY_KEYS.has(name)) return false;
      return !this.#readCommonKey(name, value, [...path, key]);
    };
    const own = Object.fromEntries(Object.entries(data).filter(isOwn));
    const fault = (inside: Path, said: Message): void => this.fault([...path, ...inside], said);
    const setting = SETTING_TYPES[entry.type];
    if (setting) {
      entry.name ||= setting.name;
      entry.fields = setting.read(own, fault);
    } else if (entry.type === "counter") entry.fields = readCounter({ ...own, name: entry.name }, fault);
    else entry.fields = expanded(entry.type, readGroup(schemaOfType(entry.type), own, path, this), this);
  }

  #text(value: unknown, path: Path): string {
    if (!isScalar(value)) this.fault(path, message("notSingle"));
    return isScalar(value) ? String(value).trim() : "";
  }

  /** Returns false if `name` is not one of the keys that every entry may have. */
  #readCommonKey(name: string, value: unknown, path: Path): boolean {
    const { entry } = this;
    entry.spelt.set(name === "image" ? "img" : name, path);
    if (name === "name") entry.name = this.#text(value, path).replaceAll("\u00A0", " ");
    else if (name === "id") entry.givenId = this.#text(value, path) || null;
    else if (name === "icon") entry.icon = this.#text(value, path);
    else if (name === "img" || name === "image") entry.img = this.#image(value, path);
    else if (name === "folder") entry.folder = this.#folder(value, path);
    else if (name === "sort") entry.sort = Math.trunc(Number(this.#text(value, path))) || 0;
    else return name === "type";
    return true;
  }

  /** The same for the keys of an actor or an item that are no part of its data model. */
  #readModelKey(name: string, value: unknown, path: Path): boolean {
    const { entry } = this;
    const isActor = documentNameOf(entry.type) === "Actor";
    if (name === "owner") entry.owner = this.#text(value, path);
    else if (name === "prototypetoken" && isActor && isFields(value)) entry.token = this.#token(value, path);
    else if (name === "team" && ACTOR_TYPES[entry.type]?.teamOf)
      entry.team = splitList(value).map((member) => this.#text(member, path));
    else if (isActor && ITEM_KEYS.test(name))
      (entry.givenItems ??= []).push(...splitList(value).flatMap((item, index) => this.#item(item, [...path, index])));
    else return false;
    return true;
  }

  #image(value: unknown, path: Path): string {
    const read = readValue(value, { path: [], schema: { type: "string", format: "picture", accepts: "still" } });
    if ("fault" in read) this.fault(path, read.fault);
    return "value" in read ? String(read.value) : "";
  }

  #token(value: Fields, path: Path): Fields {
    const { row } = this.entry;
    if (isFields(row.data) && "_stats" in row.data) return readGroup(PROTOTYPE_TOKEN, value, path, SILENT);
    return readGroup(PROTOTYPE_TOKEN, value, path, {
      fault: (inside, said) => this.fault(inside, said),
      unknown: (inside, meant) => this.faults.warnAt(row, inside, message("keyLeft", {}, meant())),
    });
  }

  #folder(value: unknown, path: Path): string[] {
    // If the text has " / ", only that separates. Otherwise any slash does, except the one in "Black/White".
    const text = Array.isArray(value) ? "" : this.#text(value, path);
    const typed: unknown[] = Array.isArray(value)
      ? value
      : text.split(text.includes(" / ") ? " / " : /(?<!Black)\/|\/(?!White)/);
    return withinDepth(typed.map((name) => this.#text(name, path)).filter(Boolean));
  }

  #item(item: unknown, path: Path): (DraftEntry | string)[] {
    const read = isScalar(item) ? String(item).trim() : readEntry(this.entry.row, this.faults, item, path);
    if (typeof read === "string") this.entry.spelt.set(`item ${read}`, path);
    return read === null ? [] : [read];
  }
}

/** Stored `system` data as it would be once its fight had ended. */
export function atRest(type: string, system: Fields): Fields {
  return { ...system, ...gameDeclaring(type)?.atRest?.(type, system) };
}

export function readEntry(row: Row, faults: Faults, data = row.data, path: Path = []): DraftEntry | null {
  if (!isFields(data)) {
    faults.at(row, path, message("notAnEntry", { given: quote(data) }));
    return null;
  }
  const typed = readType(data, row, path, faults);
  if (!typed) return null;
  const entry: DraftEntry = { givenId: null, name: "", folder: [], row, path, spelt: new Map(), ...typed };
  const reader = new EntryReader(entry, faults);
  if (hasModel(typed.type)) reader.readModel(migrateSystem({ ...data }, typed.type), path);
  else reader.readRecord(data, path);
  if (!entry.name) faults.at(row, entry.spelt.get("name") ?? [...path, "name"], message("needsName"));
  return entry;
}
