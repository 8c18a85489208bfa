// Gives entries their ids, and finds the ones that others name.
import { copyOf, type DraftEntry, type Entry, pathTo } from "./entry.ts";
import { type Faults, placeOf, type Row } from "./faults.ts";
import { isId, stableId } from "./ids.ts";
import { idIn, isUuid } from "./links.ts";
import { message, type Path } from "./message.ts";
import { nearMiss, quote } from "./names.ts";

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
    if (first) {
      const values = { id: quote(draft.givenId ?? id), name: first.name, place: placeOf(first.row, first.path) };
      faults.at(draft.row, pathTo(draft, ["id"]), message("sameId", values));
    }
    taken.set(id, first ?? draft);
    return { ...draft, id, items: [], holds: [] };
  });
}

/** The id of an entry that gives none. `namesakes` counts the earlier such entries of that type and name. */
export function derivedId(type: string, name: string, namesakes = 0): string {
  return stableId(type, nameKey(name), ...(namesakes > 0 ? [String(namesakes)] : []));
}

export type Fits = (entry: Entry) => boolean;

/** A set of entries that can be looked up by name, by id or by uuid. */
export class Catalogue {
  readonly #byKey = new Map<string, Entry[]>();
  /** The copies of the library's entries, by the originals' ids. */
  readonly #copies = new Map<string, Entry>();
  #suggestionsLeft = MAX_SUGGESTIONS;

  constructor(
    readonly entries: Entry[],
    private readonly faults: Faults,
    /** Entries that may be named without being given: the system's own. */
    readonly library: () => Catalogue | null = () => null,
    /** The id that a copy of one of those gets. */
    private readonly copyId: (id: string) => string = (id) => id,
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

  /** The entries with this name, id or uuid for which `fits` is true. The library is not searched. */
  named(name: string, fits: Fits): Entry[] {
    const key = isUuid(name) ? idIn(name) : name;
    const found = this.#byKey.get(key) ?? this.#byKey.get(nameKey(name)) ?? this.#byKey.get(stableId(name)) ?? [];
    return found.filter(fits);
  }

  /** The one entry with this name, here or else in the library. Reports a fault if there is none, or several. */
  find(name: string, row: Row, path: Path, fits: Fits): Entry | undefined {
    const own = this.named(name, fits).filter(({ borrowed }) => !borrowed);
    const [found, second] = own.length > 0 ? own : (this.library()?.named(name, fits) ?? []);
    if (found && !second) return found;
    const known = (): string[] =>
      [...this.entries, ...(this.library()?.entries ?? [])].filter(fits).map((entry) => entry.name);
    const meant = !found && this.#suggestionsLeft-- > 0 ? nearMiss(name, known()) : null;
    const key = found ? "twoNamed" : isUuid(name) ? "notInSources" : "noneNamed";
    this.faults.at(row, path, message(key, { name: quote(name) }, meant));
    return undefined;
  }

  /** What stands here for an entry: itself if it is not the library's, or else its copy, if it has one yet. */
  ownFor(entry: Entry): Entry | undefined {
    const same = this.#byKey.get(entry.id)?.find(({ id, type }) => id === entry.id && type === entry.type);
    return same ?? this.#copies.get(entry.id);
  }

  /** The same, but makes the copy, with copies of its team. */
  borrow(entry: Entry): Entry {
    const known = this.ownFor(entry);
    if (known) return known;
    const copy = copyOf(entry, { id: this.copyId(entry.id), borrowed: true });
    this.#copies.set(entry.id, copy);
    this.entries.push(copy);
    this.#index(copy);
    const members = entry.team?.flatMap((id) => this.library()?.named(id, () => true) ?? []);
    if (members) copy.team = members.map((member) => this.borrow(member).id);
    return copy;
  }
}
