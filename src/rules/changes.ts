// Turns the difference between two states into a list of changes, which can be stored, written and undone.
import { clamp } from "./numbers.ts";

/** One field of one subject, before and after. */
export interface Change {
  readonly who: string;
  /** A dotted path. In a list whose entries have ids, an entry goes by its id, and an absent entry is null. */
  readonly field: string;
  readonly before: unknown;
  readonly after: unknown;
  /** Undo passes this change over unless another field of the subject still has this value, such as the turn's key. */
  readonly onlyWhile?: { readonly field: string; readonly value: unknown };
  /**
   * Marks a counter's change, which is never in conflict: it moves the number by its amount from wherever that now stands,
   * between 0 and this limit. A text names the field that holds the limit.
   */
  readonly upTo?: number | string;
  /** Whether only a GM may be told of it. */
  readonly secret?: boolean;
}

/** Whatever the rules can change. Its fields are named as they are stored. */
export interface Subject {
  readonly id: string;
  readonly turn?: { readonly key: string | null };
}

/** Gives the value that a field holds now. */
export type FieldReader = (who: string, field: string) => unknown;

/** A change whose field does not hold the value that the change starts from. */
export interface Conflict {
  readonly change: Change;
  readonly found: unknown;
}

export interface WritePlan {
  /** The values to store, by subject and field. Changes that are in conflict are left out. */
  readonly writes: ReadonlyMap<string, ReadonlyMap<string, unknown>>;
  readonly conflicts: readonly Conflict[];
}

type Difference = Pick<Change, "field" | "before" | "after">;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isListWithIds(value: unknown): value is { id: string }[] {
  return Array.isArray(value) && value.every((entry) => isRecord(entry) && typeof entry.id === "string");
}

/** Deep equality of plain data. */
export function same(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((entry, index) => same(entry, other[index]));
  }
  return isRecord(one) && isRecord(other) && Object.keys({ ...one, ...other }).every((k) => same(one[k], other[k]));
}

/** The value at a change's `field` in some data. */
export function valueAt(data: unknown, field: string): unknown {
  return field.split(".").reduce<unknown>((holder, key) => {
    if (isListWithIds(holder)) return holder.find(({ id }) => id === key) ?? null;
    return isRecord(holder) ? holder[key] : undefined;
  }, data);
}

/** The list with the entry of this id replaced where it is, added at the end, or for null removed. */
function withEntry(list: readonly { id: string }[], id: string, value: unknown): unknown[] {
  const index = list.findIndex((entry) => entry.id === id);
  const entries: readonly unknown[] = list;
  return entries.toSpliced(index < 0 ? list.length : index, 1, ...(value ? [value] : []));
}

/** A copy of some data with this value at the end of a path. */
function withValue(data: unknown, [name, ...rest]: readonly string[], value: unknown): unknown {
  if (name === undefined) return value;
  const inner = withValue(valueAt(data, name), rest, value);
  return isListWithIds(data) ? withEntry(data, name, inner) : Object.assign({}, data, { [name]: inner });
}

/** The same writes as paths that can be stored: those to the entries of a list become one of the whole list. */
export function toStoredPaths(data: unknown, fields: ReadonlyMap<string, unknown>): Map<string, unknown> {
  const paths = new Map<string, unknown>();
  for (const [field, value] of fields) {
    const names = field.split(".");
    const pathTo = (depth: number): string => names.slice(0, depth).join(".");
    const depth = names.findIndex((_, index) => isListWithIds(valueAt(data, pathTo(index))));
    const path = pathTo(depth < 0 ? names.length : depth);
    paths.set(path, depth < 0 ? value : withValue(paths.get(path) ?? valueAt(data, path), names.slice(depth), value));
  }
  return paths;
}

function differences(path: string[], before: unknown, after: unknown): Difference[] {
  if (same(before, after)) return [];
  if (isRecord(before) && isRecord(after))
    return Object.keys(after).flatMap((key) => differences([...path, key], before[key], after[key]));
  if (!isListWithIds(before) || !isListWithIds(after)) return [{ field: path.join("."), before, after }];
  return [...new Set([...before, ...after].map(({ id }) => id))]
    .map((id) => ({ field: [...path, id].join("."), before: valueAt(before, id), after: valueAt(after, id) }))
    .filter((entry) => !same(entry.before, entry.after));
}

/**
 * The changes that lead from one list of subjects to the other, which has the same subjects in the same order.
 * A change to a subject's `turn` gets an `onlyWhile`, so that what a turn spent is given back only during that turn.
 */
export function changesBetween(before: readonly Subject[], after: readonly Subject[]): Change[] {
  return after.flatMap((next, index) =>
    differences([], before[index], next).map((difference) => ({
      who: next.id,
      ...difference,
      ...(next.turn && difference.field.startsWith("turn.")
        ? { onlyWhile: { field: "turn.key", value: next.turn.key } }
        : {}),
    })),
  );
}

/** Whether a change adds to a number or takes from it, where another would set a flag, a name or a list. */
export function isAmount(change: Change): change is Change & { before: number; after: number } {
  return typeof change.before === "number" && typeof change.after === "number";
}

/**
 * Works out what to store for some changes. Each field must hold the value that its change starts from. One that already
 * holds the new value is skipped, unless it is an amount, which something else may have brought to that number.
 * With `exact`, none is skipped.
 */
export function planWrite(changes: readonly Change[], read: FieldReader, { exact = false } = {}): WritePlan {
  const writes = new Map<string, Map<string, unknown>>();
  const conflicts: Conflict[] = [];
  for (const change of changes) {
    const { who, field, before, after, upTo } = change;
    const fields = writes.get(who) ?? new Map<string, unknown>();
    const found = fields.has(field) ? fields.get(field) : read(who, field);
    if (upTo !== undefined && isAmount(change)) {
      const max = typeof upTo === "string" ? Number(read(who, upTo)) : upTo;
      // A counter that has been deleted is passed over.
      if (typeof found === "number")
        writes.set(who, fields.set(field, clamp(found + change.after - change.before, { min: 0, max })));
    } else if (same(found, before)) writes.set(who, fields.set(field, after));
    else if (exact || isAmount(change) || !same(found, after)) conflicts.push({ change, found });
  }
  return { writes, conflicts };
}

/** Whether it is too late to take a change back, by its `onlyWhile`. */
export function hasLapsed({ who, onlyWhile }: Change, read: FieldReader): boolean {
  return onlyWhile !== undefined && !same(read(who, onlyWhile.field), onlyWhile.value);
}

/** The same changes, with each that goes on from the last change to its field merged into that one. */
export function netChanges(changes: readonly Change[]): Change[] {
  const net: Change[] = [];
  for (const change of changes) {
    const index = net.findLastIndex(({ who, field }) => who === change.who && field === change.field);
    const last = net[index];
    if (last && same(last.after, change.before) && same(last.onlyWhile, change.onlyWhile))
      net[index] = { ...last, after: change.after };
    else net.push(change);
  }
  return net;
}

/** The changes that take these back, last first. */
export function reversed(changes: readonly Change[]): Change[] {
  return changes.map((change) => ({ ...change, before: change.after, after: change.before })).toReversed();
}
