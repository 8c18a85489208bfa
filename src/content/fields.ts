export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The groups in what should be a list of them, and may be anything. */
export function groupsIn(list: unknown): Fields[] {
  return [list].flat().filter(isFields);
}

/** Neither side is changed, and what `given` leaves out is shared with `base`. */
export function merge(base: Fields, given: Fields): Fields {
  const merged = { ...base };
  for (const [key, value] of Object.entries(given)) {
    const inner = base[key];
    merged[key] = isFields(inner) && isFields(value) ? merge(inner, value) : value;
  }
  return merged;
}
