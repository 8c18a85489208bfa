// Helpers for plain data of unknown shape. Each `as` function returns an empty value for input of the wrong type.

export type Data = Record<string, unknown>;

export function isPlain(value: unknown): value is Data {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

export function asData(value: unknown): Data {
  return isPlain(value) ? value : {};
}

export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function asDataList(value: unknown): Data[] {
  return asList(value).filter(isPlain);
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** An object with the same keys, and what `change` makes of each value. Every load and write runs this, so it is a loop. */
export function mapValues<Value>(object: Record<string, Value>, change: (value: Value, key: string) => unknown): Data {
  const mapped: Data = { ...object };
  // Each key is one of the object's own.
  for (const key in object) mapped[key] = change(object[key] as Value, key);
  return mapped;
}

/** Copies a value through JSON, as the network would: classes, Sets, functions and `undefined` are lost. */
export function jsonClone(value: unknown): unknown {
  return value === undefined ? undefined : JSON.parse(JSON.stringify(value));
}

/** Replaces an object's properties in place, so that existing references to it see the new ones. */
export function replaceContents(target: Data, contents: Data): Data {
  for (const key of Object.keys(target)) if (!(key in contents)) delete target[key];
  return Object.assign(target, contents);
}
