export interface Range {
  readonly min: number;
  readonly max: number;
}

/** A number and where it comes from, so that dialog, odds and card explain it alike. */
export interface Part<Source extends string = string> {
  readonly source: Source;
  readonly amount: number;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function sumParts(parts: readonly Part[]): number {
  return parts.reduce((total, part) => total + part.amount, 0);
}

export function count<T>(list: readonly T[], test: (entry: T) => boolean): number {
  return list.reduce((found, entry) => (test(entry) ? found + 1 : found), 0);
}

export function clamp(number: number, { min, max }: Range): number {
  return Math.min(max, Math.max(min, number));
}

export function within(number: number, { min, max }: Range): boolean {
  return number >= min && number <= max;
}

/** The legal whole number nearest to whatever a person typed. */
export function whole(typed: unknown, range: Range, fallback = 0): number {
  const number = typeof typed === "string" && typed.trim() ? Number(typed) : typed;
  const usable = typeof number === "number" && !Number.isNaN(number);
  return clamp(usable ? Math.round(number) : fallback, range) + 0; // Adding 0 turns -0 into 0.
}

/** One value for each of the keys. */
export function tabulate<Key extends string, T>(keys: readonly Key[], value: (key: Key) => T): Record<Key, T> {
  // fromEntries forgets which keys it was given.
  return Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<Key, T>;
}

/** The keys of a table, with their types. */
export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] {
  // Object.keys forgets which keys there are.
  return Object.keys(table) as Key[];
}
