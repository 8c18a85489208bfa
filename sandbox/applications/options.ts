import { type Data, isPlain } from "../data/plain.ts";
import { deepClone } from "../data/utils.ts";

/** A class and its ancestors, the base class first. */
export function classChain(start: object): object[] {
  const parent = Reflect.getPrototypeOf(start);
  return parent && parent !== Function.prototype ? [...classChain(parent), start] : [start];
}

/** Merges application options. Unlike `mergeObject`, it concatenates arrays, so a subclass adds to `classes`. */
export function mergeOptions(options: Data, more: Data): Data {
  for (const [key, value] of Object.entries(more)) {
    const current = options[key];
    if (Array.isArray(current) && Array.isArray(value)) options[key] = [...new Set<unknown>([current, value].flat())];
    else if (isPlain(current) && isPlain(value)) mergeOptions(current, value);
    else options[key] = deepClone(value);
  }
  return options;
}
