// Gives entries their ids, and finds the ones that others name.
import type { Entry } from "./entry.ts";
import { type Faults, quote, suggest } from "./faults.ts";
import { ACTOR_TYPES, HOLDS } from "./games.ts";
import { isId, stableId } from "./ids.ts";
import { documentNameOf } from "./models.ts";
import { withoutLinks } from "./rich-text.ts";

/** Suggestions compare with every name, so only the first few misses of a large file get one. */
const SUGGESTIONS = 50;

const keyOf = (name: string): string => name.toLowerCase().replaceAll(/\s+/g, " ");

/** An id comes from the type and the name, so a new version keeps old links. `id` keeps one through a rename. */
export function assignIds(entries: readonly Entry[], faults: Faults, derivedIds = new Map<string, string>()): void {
  const namesakes = new Map<string, number>();
  const taken = new Map<string, Entry>();
  for (const entry of entries) {
    const { type, name, id, row, path } = entry;
    const key = `${type} ${keyOf(name)}`;
    const earlier = namesakes.get(key) ?? 0;
    if (!id) namesakes.set(key, earlier + 1);
    const derived = derivedIds.get(`${earlier} ${key}`) ?? derivedId(type, name, earlier);
    derivedIds.set(`${earlier} ${key}`, derived);
    entry.id = isId(id) ? id : id ? stableId(id) : derived;
    const first = taken.get(entry.id);
    if (first)
      faults.at(
        row,
        [...path, "id"],
        `${quote(id || entry.id)} is also the id of ${first.name}, at ${first.row.file}:${first.row.lineOf(first.path)}.`,
      );
    taken.set(entry.id, first ?? entry);
  }
}

export function derivedId(type: string, name: string, namesakes = 0): string {
  return stableId(type, keyOf(name), ...(namesakes > 0 ? [String(namesakes)] : []));
}

function mayJoinTeamOf(leader: Entry): (member: Entry) => boolean {
  return ({ type }) => type === ACTOR_TYPES[leader.type]?.teamOf;
}

export class Catalogue {
  readonly #byKey = new Map<string, Entry[]>();
  /** Many actors hold items of one name, whose id is worth working out once. */
  readonly #itemIds = new Map<string, string>();
  #suggestions = SUGGESTIONS;

  constructor(
    readonly entries: Entry[],
    private readonly faults: Faults,
    /** Entries that may be named without being given: the system's own. */
    private readonly library: () => Catalogue | null = () => null,
  ) {
    for (const entry of entries) this.#index(entry);
  }

  #index(entry: Entry): void {
    for (const key of [entry.id, keyOf(entry.name)]) {
      const namesakes = this.#byKey.get(key);
      if (namesakes) namesakes.push(entry);
      else this.#byKey.set(key, [entry]);
    }
  }

  named(name: string, fits: (entry: Entry) => boolean): Entry[] {
    const found = this.#byKey.get(name) ?? this.#byKey.get(keyOf(name)) ?? this.#byKey.get(stableId(name)) ?? [];
    return found.filter(fits);
  }

  /** The one entry that a field of `from` names, or else a fault. With `adopt`, one from the library joins these. */
  find(
    name: string,
    from: Pick<Entry, "row" | "path">,
    field: string,
    fits: (entry: Entry) => boolean,
    adopt = true,
  ): Entry | undefined {
    const own = this.named(name, fits);
    const [found, second] = own.length > 0 ? own : (this.library()?.named(name, fits) ?? []);
    if (found && !second) {
      if (own.length === 0 && adopt) this.#adopt(found);
      return found;
    }
    const known = (): string[] =>
      [...this.entries, ...(this.library()?.entries ?? [])].filter(fits).map((entry) => entry.name);
    const missing = (): string =>
      `Nothing that fits here is named ${quote(name)}.${this.#suggestions-- > 0 ? suggest(name, known()) : ""}`;
    this.faults.at(
      from.row,
      [...from.path, field],
      found ? `More than one entry is named ${quote(name)}. Give them ids, and use one here.` : missing(),
    );
    return undefined;
  }

  #adopt(entry: Entry): void {
    // Its own links would have to be borrowed too, and theirs, so they become plain words.
    const fields = Object.entries(entry.fields).map(
      ([key, value]) => [key, typeof value === "string" ? withoutLinks(value) : value] as const,
    );
    const borrowed = { ...entry, fields: Object.fromEntries(fields), borrowed: true };
    this.entries.push(borrowed);
    this.#index(borrowed);
    for (const member of entry.team ?? []) this.find(member, entry, "team", mayJoinTeamOf(entry));
  }

  /** Turns the names of an actor's items and team into the items themselves, and the members' ids. */
  link(entry: Entry): void {
    const isItem = ({ type }: Entry): boolean => documentNameOf(type) === "Item";
    // A list may also be written with commas, unless the whole of it is one name.
    const names = (text: string, fits: (one: Entry) => boolean): string[] =>
      text.includes(",") && this.named(text, fits).length === 0
        ? text
            .split(",")
            .map((name) => name.trim())
            .filter(Boolean)
        : [text];
    const copies = (text: string): Entry[] =>
      names(text, isItem)
        .flatMap((name) => this.find(name, entry, "items", isItem, false) ?? [])
        .map((item) => ({ ...item, id: "", folder: [], fields: { ...item.fields } }));

    const items = entry.items.flatMap((item) => (typeof item === "string" ? copies(item) : [item]));
    for (const { name, type } of items.filter((item) => !HOLDS[entry.type]?.includes(item.type))) {
      this.faults.at(
        entry.row,
        [...entry.path, "items"],
        `The type ${entry.type} cannot hold ${quote(name)}, whose type is ${type}.`,
      );
    }
    assignIds(items, this.faults, this.#itemIds);
    entry.items = items;

    const isMember = mayJoinTeamOf(entry);
    if (entry.team) {
      entry.team = entry.team
        .flatMap((text) => names(text, isMember))
        .flatMap((name) => this.find(name, entry, "team", isMember)?.id ?? []);
    }
  }
}
