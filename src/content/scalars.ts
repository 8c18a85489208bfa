import { normalizeName } from "./names.ts";

const YES = ["true", "yes", "y", "x", "on", "1"];
const NO = ["false", "no", "n", "off", "0"];

export function isScalar(value: unknown): value is string | number | boolean {
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean";
}

/** Null for a word that is neither. */
export function readYesOrNo(text: string): boolean | null {
  const word = normalizeName(text);
  return YES.includes(word) || (NO.includes(word) ? false : null);
}

/** A list as it is, a cell that holds one as JSON, or text split at semicolons, bars and line ends. */
export function splitList(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  if (!isScalar(value)) return [value];
  const text = String(value);
  try {
    if (/^\[\s*[{"\d\]]/.test(text)) return [JSON.parse(text)].flat();
  } catch {
    // It is a name that starts with a bracket.
  }
  return text
    .split(/[;|\n]/)
    .map((name) => name.trim())
    .filter(Boolean);
}
