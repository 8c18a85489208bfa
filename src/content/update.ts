// Works out how an entry differs from the document that a world has for it, and whose doing each difference is.
import { same } from "../rules/changes.ts";
import {
  type Baseline,
  checksumOf,
  type Child,
  type Flat,
  flatten,
  KEYED_LISTS,
  keyOf,
  type Leaves,
  note,
  noteChild,
} from "./baseline.ts";
import { mergeCounters } from "./counters.ts";
import { documentOf, givenFields, imageOf, IN_WORLD, reconciled } from "./documents.ts";
import type { Entry } from "./entry.ts";
import { type Fields, groupsIn, isFields, merge } from "./fields.ts";
import { documentNameOf, hasModel } from "./models.ts";
import { inSortOrder } from "./records/write.ts";

/** A document as a world has it, in v13's form. */
export interface Stored {
  readonly source: Fields;
  /** The names of the folders above it. */
  readonly folder: readonly string[];
  readonly baseline: Baseline | null;
}

export interface Difference {
  /** `order` is that of a journal's pages, and `reset` places an unlinked token afresh, without its wounds. */
  readonly kind: "change" | "add" | "remove" | "order" | "reset";
  /** The item, page or the like that it concerns, if it is not the document itself. */
  readonly child?: Pick<Child, "list" | "document">;
  /** The field's path, with slashes. Empty for a child that is added or removed whole. */
  readonly path: string;
  readonly before?: unknown;
  readonly after?: unknown;
  /** Whether the GM has edited this since it was imported. Null if that cannot be told. */
  readonly isEdited: boolean | null;
}

export interface Update {
  readonly differences: readonly Difference[];
  /** What to store as the baseline, whichever differences are applied. */
  readonly baseline: Baseline;
}

/** The keys of `shape`, at any depth, with the values that `values` has for them. */
function shapedLike(shape: Fields, values: Fields): Fields {
  return Object.fromEntries(
    Object.entries(shape).map(([key, own]) => {
      const value = values[key] ?? own;
      return [key, isFields(own) && isFields(value) ? shapedLike(own, value) : value];
    }),
  );
}

/** The part of an actor or an item that its entry gives, as it would be stored. An update touches nothing else. */
function givenPart(entry: Entry, stored: Fields): Fields {
  const { id: _id, name, type, token = {} } = entry;
  const system = isFields(stored.system) ? stored.system : {};
  const given = givenFields(entry, IN_WORLD);
  const fitted = shapedLike(given, reconciled(type, merge(system, given), given));
  const counters = mergeCounters(system.counters, given.counters).filter(
    (counter) =>
      !groupsIn(system.counters).some((old) => same(old, counter)) ||
      groupsIn(given.counters).some(({ id }) => id === counter.id),
  );
  const img = (entry.img ?? entry.icon) ? imageOf(entry, IN_WORLD) : undefined;
  const part = { _id, name, type, img, system: given.counters ? { ...fitted, counters } : fitted };
  if (documentNameOf(type) === "Item") return part;

  // The token follows the actor's name and picture, unless it had its own.
  const { name: tokenName, texture } = groupsIn(stored.prototypeToken)[0] ?? {};
  const follows = {
    ...(tokenName === stored.name && { name }),
    ...(groupsIn(texture)[0]?.src === stored.img && { texture: { src: img } }),
  };
  const held = new Map(groupsIn(stored.items).map((item) => [item._id, item]));
  const items = entry.items.map((item) => givenPart(item, held.get(item.id) ?? {}));
  return { ...part, prototypeToken: merge(follows, token), ...(entry.givenItems && { items }) };
}

/** Whether an unlinked token has stored anything of its actor's that the entry's token does not. */
function hasOwnState({ document, leaves }: Child, wanted: Child): boolean {
  return (
    !document.actorLink &&
    [...leaves.keys()].some((path) => path.startsWith("delta/system/") && !wanted.leaves.has(path))
  );
}

class Comparison implements Update {
  readonly differences: Difference[] = [];
  readonly baseline: Baseline;

  constructor(private readonly old: Baseline | null) {
    this.baseline = { ...old };
  }

  /** `above` is the start of the leaves' paths. */
  #isEdited(leaves: Leaves, path: string, above: string, blank = leaves.get(path)?.blank): boolean | null {
    return (
      this.old && checksumOf(path, leaves.get(path)?.value) !== (this.old[above + path] ?? checksumOf(path, blank))
    );
  }

  compareLeaves(wanted: Leaves, stored: Leaves, above = "", child?: Child): void {
    for (const [path, { value: after, blank }] of wanted) {
      const before = stored.get(path)?.value;
      // A key that has a default and is not stored is one that this version of Foundry lacks.
      if (before === after || (before === undefined && blank !== undefined)) continue;
      if (checksumOf(path, before) === checksumOf(path, after)) continue;
      // Half of one place and half of another would be neither.
      const partner = child && { x: "y", y: "x" }[path];
      const isEdited =
        this.#isEdited(stored, path, above, blank) ||
        (partner ? this.#isEdited(stored, partner, above) : this.old && false);
      const kind = before === undefined ? "add" : "change";
      this.differences.push({ kind, path, before, after, isEdited, ...(child && { child }) });
    }
    note(this.baseline, wanted, above);
  }

  /** Takes back those of `paths` that the entry no longer has. Each goes back to its value in `whole`, or is removed. */
  dropLeaves(paths: readonly string[], wanted: Leaves, stored: Leaves, whole: Leaves): void {
    for (const path of paths.filter((one) => !wanted.has(one))) {
      const [before, after] = [stored.get(path)?.value, whole.get(path)?.value ?? stored.get(path)?.blank];
      const isEdited = this.#isEdited(stored, path, "");
      delete this.baseline[path];
      note(this.baseline, new Map([...whole].filter(([one]) => one === path)));
      if (before !== undefined && checksumOf(path, before) !== checksumOf(path, after))
        this.differences.push({ kind: after === undefined ? "remove" : "change", path, before, after, isEdited });
    }
  }

  compareChildren(wanted: Flat, stored: Flat, whole: Flat): void {
    for (const [key, { leaves }] of wanted.children) {
      const [old, complete] = [stored.children.get(key), whole.children.get(key)];
      if (old) this.compareLeaves(leaves, old.leaves, `${key}/`, old);
      else if (complete)
        this.differences.push({ kind: "add", child: complete, path: "", isEdited: this.old && key in this.old });
      if (old && complete && hasOwnState(old, complete))
        this.differences.push({ kind: "reset", child: complete, path: "", isEdited: this.old && true });
      noteChild(this.baseline, key, old || !complete ? new Map() : complete.leaves);
    }
  }

  /** Only what an earlier import made is removed. */
  dropChildren(lists: readonly string[], wanted: Flat, stored: Flat): void {
    const isDropped = (path: string): boolean => {
      const [list = "", id] = path.split("/");
      return lists.includes(list) && !wanted.children.has(`${list}/${id}`);
    };
    const dropped = Object.keys(this.baseline).filter(isDropped);
    const kept = new Set<string>();
    for (const path of dropped) {
      const child = stored.children.get(path);
      if (!child) continue;
      const isKnown = ([own, { blank }]: [string, { blank: unknown }]): boolean =>
        blank !== undefined || `${path}/${own}` in (this.old ?? {});
      const isEdited = [...child.leaves].filter(isKnown).some(([own]) => this.#isEdited(child.leaves, own, `${path}/`));
      this.differences.push({ kind: "remove", child, path: "", isEdited });
      if (isEdited) kept.add(path);
    }
    // One that the GM may keep stays noted, so that a later import can still remove it.
    for (const path of dropped) if (!kept.has(path.split("/", 2).join("/"))) delete this.baseline[path];
  }

  /** The pages are put in the entry's order only if that is new, so that a GM's own order lasts. */
  comparePageOrder(pages: readonly Fields[], stored: Fields): void {
    const keys = pages.map((page) => `pages/${keyOf(page)}`);
    const before = this.old ? Object.keys(this.old) : inSortOrder(stored.pages).map((page) => `pages/${keyOf(page)}`);
    const known = before.filter((key) => keys.includes(key));
    const present = inSortOrder(stored.pages)
      .map((page) => `pages/${keyOf(page)}`)
      .filter((key) => keys.includes(key));
    if (![known, present].some((order) => same(order, keys.slice(0, order.length))))
      this.differences.push({ kind: "order", path: "", after: pages, isEdited: this.old && false });
    // The order of a baseline's keys is that of the pages.
    for (const key of keys) {
      delete this.baseline[key];
      this.baseline[key] = "";
    }
  }
}

/** The whole document that an entry makes in a world. That of a setting is its fields. */
export function newDocument(entry: Entry): Fields {
  if (documentNameOf(entry.type) !== "Setting") return documentOf(entry, IN_WORLD);
  return entry.type === "counter" ? { name: entry.name, ...entry.fields } : entry.fields;
}

/** The paths that an entry takes back by leaving them out: members, token settings, and rules other than conditions. */
function pathsThatFollow({ type, team, spelt }: Entry, { baseline }: Stored, stored: Leaves): string[] {
  const noted = Object.keys(baseline ?? {});
  if (!hasModel(type))
    return documentNameOf(type) === "Setting" && type !== "counter" ? noted.filter((path) => !path.includes("/")) : [];
  const members = team ? (baseline ? noted : [...stored.keys()]).filter((path) => path.startsWith("system/team/")) : [];
  const settings = spelt.has("prototypetoken")
    ? noted.filter((path) => /^prototypeToken\/(?!name$|texture\/src$)/.test(path))
    : [];
  return [...members, ...settings];
}

export function planUpdate(entry: Entry, stored: Stored): Update {
  const { type } = entry;
  const document = newDocument(entry);
  const given = hasModel(type) ? givenPart(entry, stored.source) : document;
  // An export names folders from the one that was exported, so the world's may have more above them.
  const isInPlace = entry.folder.length > 0 && same(stored.folder.slice(-entry.folder.length), entry.folder);
  const old = flatten(type, stored.source, isInPlace ? entry.folder : stored.folder);
  const [wanted, whole] = [flatten(type, given, entry.folder), flatten(type, document, entry.folder)];

  const comparison = new Comparison(stored.baseline);
  comparison.compareLeaves(wanted.leaves, old.leaves);
  comparison.dropLeaves(pathsThatFollow(entry, stored, old.leaves), wanted.leaves, old.leaves, whole.leaves);
  comparison.compareChildren(wanted, old, whole);
  comparison.dropChildren(
    Object.keys(given).filter((key) => Array.isArray(given[key])),
    wanted,
    old,
  );
  if (type === "journal") comparison.comparePageOrder(groupsIn(given.pages), stored.source);
  return { differences: comparison.differences, baseline: comparison.baseline };
}

/** A copy of `holder` with a value at the end of `steps`, or without it if it is undefined. */
function withValue(holder: unknown, [step = "", ...rest]: readonly string[], value: unknown): unknown {
  const next = (old: unknown): unknown => (rest.length > 0 ? withValue(old, rest, value) : value);
  if (!Array.isArray(holder)) {
    const { [step]: old, ...others } = isFields(holder) ? holder : {};
    // A setting's list may not be there yet.
    const inner = next(old ?? (KEYED_LISTS.has(step) && isFields(value) ? [] : undefined));
    return inner === undefined ? others : { ...others, [step]: inner };
  }
  const list: unknown[] = holder;
  const place = list.findIndex((element) => keyOf(element) === step);
  const inner = next(list[place]);
  return list.toSpliced(place < 0 ? list.length : place, 1, ...(inner === undefined ? [] : [inner]));
}

/** The document with some differences applied. Its folder is not among its keys, and is left to the caller. */
export function withDifferences(source: Fields, differences: readonly Difference[]): Fields {
  const lists = new Map<string, Map<unknown, unknown>>();
  const listOf = (name: string): Map<unknown, unknown> =>
    lists.get(name) ??
    lists.set(name, new Map(groupsIn(source[name]).map((one) => [one._id, one]))).get(name) ??
    new Map();
  let own: unknown = source;
  for (const { kind, child, path, after } of differences) {
    if (kind === "order") {
      const pages = listOf("pages");
      for (const { _id, sort } of groupsIn(after))
        if (pages.has(_id)) pages.set(_id, withValue(pages.get(_id), ["sort"], sort));
    } else if (child) {
      const [list, { _id }] = [listOf(child.list), child.document];
      if (path) list.set(_id, withValue(list.get(_id), path.split("/"), after));
      else if (kind === "remove") list.delete(_id);
      else list.set(_id, child.document);
    } else if (path !== "folder") own = withValue(own, path.split("/"), after);
  }
  return { ...groupsIn(own)[0], ...Object.fromEntries([...lists].map(([name, list]) => [name, [...list.values()]])) };
}
