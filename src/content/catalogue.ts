// Gives entries their ids, and finds the ones that others name.
import type { DraftEntry, Entry } from "./entry.ts";
import { type Faults, quote, suggest } from "./faults.ts";
import { ACTOR_TYPES, HOLDS } from "./games.ts";
import { isId, stableId } from "./ids.ts";
import { documentNameOf } from "./models.ts";
import { withoutLinks } from "./rich-text.ts";

/** Suggestions compare with every name, so only the first few misses of a large file get one. */
const MAX_SUGGESTIONS = 50;

const nameKey = (name: string): string => name.toLowerCase().replaceAll(/\s+/g, " ");

/**
 * Gives each draft its id, and reports any that two share. Without a given id, it comes from the type and the name, so
 * that a new version of a pack keeps old links. `derivedIds` caches those, since hashing is slow.
 */
export function withIds(
  drafts: readonly DraftEntry[],
  faults: Faults,
  derivedIds = new Map<string, string>(),
): Entry[] {
  const namesakes = new Map<string, number>();
  const taken = new Map<string, DraftEntry>();

  function idOf({ type, name, givenId }: DraftEntry): string {
    if (givenId !== null) return isId(givenId) ? givenId : stableId(givenId);
    const key = `${type} ${nameKey(name)}`;
    const earlier = namesakes.get(key) ?? 0;
    namesakes.set(key, earlier + 1);
    const derived = derivedIds.get(`${earlier} ${key}`) ?? derivedId(type, name, earlier);
    derivedIds.set(`${earlier} ${key}`, derived);
    return derived;
  }

  return drafts.map((draft) => {
    const id = idOf(draft);
    const first = taken.get(id);
    if (first)
      faults.at(
        draft.row,
        [...draft.path, "id"],
        `${quote(draft.givenId ?? id)} is also the id of ${first.name}, at ${first.row.file}:${first.row.lineOf(first.path)}.`,
      );
    taken.set(id, first ?? draft);
    return { ...draft, id, items: [] };
  });
}

/** The id of an entry that gives none. `namesakes` counts the earlier such entries of that type and name. */
export function derivedId(type: string, name: string, namesakes = 0): string {
  return stableId(type, nameKey(name), ...(namesakes > 0 ? [String(namesakes)] : []));
}

function mayJoinTeamOf(leader: Entry): (member: Entry) => boolean {
  return ({ type }) => type === ACTOR_TYPES[leader.type]?.teamOf;
}

/** A set of entries that can be looked up by name or by id. */
export class Catalogue {
  readonly #byKey = new Map<string, Entry[]>();
  /** The cache for `withIds`, since many actors hold items of one name. */
  readonly #itemIds = new Map<string, string>();
  #suggestionsLeft = MAX_SUGGESTIONS;

  constructor(
    readonly entries: Entry[],
    private readonly faults: Faults,
    /** Entries that may be named without being given: the system's own. */
    private readonly library: () => Catalogue | null = () => null,
  ) {
    for (const entry of entries) this.#index(entry);
  }

  #index(entry: Entry): void {
    for (const key of [entry.id, nameKey(entry.name)]) {
      const namesakes = this.#byKey.get(key);
      if (namesakes) namesakes.push(entry);
      else this.#byKey.set(key, [entry]);
    }
  }

  /** The entries with this name or id for which `fits` is true. The library is not searched. */
  named(name: string, fits: (entry: Entry) => boolean): Entry[] {
    const found = this.#byKey.get(name) ?? this.#byKey.get(nameKey(name)) ?? this.#byKey.get(stableId(name)) ?? [];
    return found.filter(fits);
  }

  /**
   * The one entry that a field of `from` names. Reports a fault if there is none, or several. With `borrow`,
   * an entry that is found in the library is copied into this catalogue.
   */
  find(
    name: string,
    from: Pick<Entry, "row" | "path">,
    field: string,
    fits: (entry: Entry) => boolean,
    borrow = true,
  ): Entry | undefined {
    const own = this.named(name, fits);
    const [found, second] = own.length > 0 ? own : (this.library()?.named(name, fits) ?? []);
    if (found && !second) {
      if (own.length === 0 && borrow) this.#borrow(found);
      return found;
    }
    const known = (): string[] =>
      [...this.entries, ...(this.library()?.entries ?? [])].filter(fits).map((entry) => entry.name);
    const missing = (): string =>
      `Nothing that fits here is named ${quote(name)}.${this.#suggestionsLeft-- > 0 ? suggest(name, known()) : ""}`;
    this.faults.at(
      from.row,
      [...from.path, field],
      found ? `More than one entry is named ${quote(name)}. Give them ids, and use one here.` : missing(),
    );
    return undefined;
  }

  #borrow(entry: Entry): void {
    // The entry's links become plain words, or all that they lead to would have to be borrowed too.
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
    const copies = (text: string): DraftEntry[] =>
      names(text, isItem)
        .flatMap((name) => this.find(name, entry, "items", isItem, false) ?? [])
        .map((item) => ({ ...item, givenId: null, folder: [], fields: { ...item.fields } }));

    const items = entry.givenItems.flatMap((item) => (typeof item === "string" ? copies(item) : [item]));
    for (const { name, type } of items.filter((item) => !HOLDS[entry.type]?.includes(item.type))) {
      this.faults.at(
        entry.row,
        [...entry.path, "items"],
        `The type ${entry.type} cannot hold ${quote(name)}, whose type is ${type}.`,
      );
    }
    entry.items = withIds(items, this.faults, this.#itemIds);

    const isMember = mayJoinTeamOf(entry);
    if (entry.team) {
      entry.team = entry.team
        .flatMap((text) => names(text, isMember))
        .flatMap((name) => this.find(name, entry, "team", isMember)?.id ?? []);
    }
  }
}
