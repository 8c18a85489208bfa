import { same } from "../rules/changes.ts";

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

/** The parts of `value` that differ from `base`. A group for which `isWhole` is true is kept whole if any part differs. */
export function differences(
  value: Fields,
  base: Fields,
  isWhole: (key: string, group: Fields) => boolean = () => false,
): Fields {
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, own]): [string, unknown][] => {
      const other = base[key];
      if (!isFields(own) || !isFields(other) || isWhole(key, own)) return same(own, other) ? [] : [[key, own]];
      const inner = differences(own, other, isWhole);
      return Object.keys(inner).length > 0 ? [[key, inner]] : [];
    }),
  );
}

/** For `JSON.stringify`, so that the order in which keys were given makes no difference. */
export function inKeyOrder(_key: string, value: unknown): unknown {
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([one], [other]) => (one < other ? -1 : 1)));
}
