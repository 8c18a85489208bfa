/** A plain object whose keys and values are not yet known. */
export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The plain objects in an unchecked list. A lone object counts as a list of one. */
export function groupsIn(list: unknown): Fields[] {
  return [list].flat().filter(isFields);
}

/** Deeply merges `given` over `base` and changes neither. The result shares the objects that only one of them has. */
export function merge(base: Fields, given: Fields): Fields {
  const merged = { ...base };
  for (const [key, value] of Object.entries(given)) {
    const inner = base[key];
    merged[key] = isFields(inner) && isFields(value) ? merge(inner, value) : value;
  }
  return merged;
}
