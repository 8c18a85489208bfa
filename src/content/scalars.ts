import { normalizeName } from "./faults.ts";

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
