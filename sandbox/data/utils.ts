// The part of `foundry.utils` that the sandbox offers. Everything exported here is visible to the system.
import { type Data, isPlain, mapValues } from "./plain.ts";

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

function child(parent: unknown, key: string): unknown {
  return typeof parent === "object" && parent !== null ? Reflect.get(parent, key) : undefined;
}

export function getProperty(object: object, path: string): unknown {
  return path in object ? child(object, path) : path.split(".").reduce<unknown>(child, object);
}

export function hasProperty(object: object, path: string): boolean {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  const parent = keys.reduce<unknown>(child, object);
  return path in object || (typeof parent === "object" && parent !== null && last in parent);
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const [key = "", ...rest] = path.split(".");
  if (key === "__proto__") return false;
  if (rest.length === 0) return child(object, key) !== value && Reflect.set(object, key, value);
  if (!(key in object)) Reflect.set(object, key, {});
  const inner = child(object, key);
  if (typeof inner !== "object" || inner === null) throw new TypeError(`Cannot set "${path}": ${key} is no object.`);
  return setProperty(inner, rest.join("."), value);
}

function expandValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expandValue);
  return isPlain(value) ? expandObject(value) : value;
}

export function expandObject(object: Data): Data {
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expandValue(value));
  return expanded;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || Object.keys(value).length === 0) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

/** Copies plain objects and arrays. Instances of classes, Sets among them, are shared and not copied. */
export function deepClone<T>(original: T): T;
export function deepClone(original: unknown): unknown {
  if (typeof original !== "object") return original;
  if (Array.isArray(original)) return original.map<unknown>(deepClone);
  return isPlain(original) ? mapValues(original, deepClone) : original;
}

/** Changes `original` unless told otherwise. Objects merge; arrays are replaced. */
export function mergeObject(original: Data, other: Data = {}, { inplace = true, overwrite = true } = {}): Data {
  const merged = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    const current = merged[key];
    if (isPlain(current) && isPlain(value)) mergeObject(current, value, { overwrite });
    else if (overwrite || current === undefined) merged[key] = value;
  }
  return merged;
}

export function randomID(length = 16): string {
  return Array.from({ length }, () => ID_CHARACTERS.charAt(Math.random() * ID_CHARACTERS.length)).join("");
}

export function escapeHTML(value: unknown): string {
  return String(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}
