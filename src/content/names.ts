// Matches names as people type them, and quotes them in messages.
import { closest, distance } from "fastest-levenshtein";

/** A value as a fault shows it: quoted, and cut short if it is long. */
export function quote(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "[…]" : "{…}";
  const text = JSON.stringify(value ?? "");
  return text.length > 60 ? `${text.slice(0, 57)}…"` : text;
}

/** Lowers the case and drops spaces and separators, so that "Soul Agent" matches "soulAgent". */
export function normalizeName(word: string): string {
  return /^[a-z]*$/.test(word) ? word : word.toLowerCase().replaceAll(/[\s_.-]+/g, "");
}

/** The same for two words that differ only by swapped letters. A swap is the likeliest slip, yet counts as two edits. */
export function sortedLetters(word: string): string {
  return word.split("").toSorted().join("");
}

/** The known word that was most likely meant, if any is near enough. */
export function nearMiss(given: string, known: readonly string[]): string | null {
  const typed = normalizeName(given).slice(0, 100);
  const words = known.map(normalizeName);
  if (words.length === 0) return null;
  const nearest =
    words.find((word) => word.length === typed.length && sortedLetters(word) === sortedLetters(typed)) ??
    closest(typed, words);
  return distance(typed, nearest) <= Math.max(2, typed.length / 3) ? (known[words.indexOf(nearest)] ?? null) : null;
}

/** Names that Windows keeps for devices. */
export const WINDOWS_DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A file name that is legal on every platform, stays in its folder, and is not among those `taken`. */
export function fileName(name: string, taken = new Set<string>()): string {
  const words = name
    .toLowerCase()
    .normalize("NFC")
    .replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, "-");
  const slug = /[\p{L}\p{N}].{0,49}/u.exec(words)?.[0].replace(/-$/, "") ?? "entry";
  const base = WINDOWS_DEVICE_NAME.test(slug) ? `${slug}-entry` : slug;
  let unique = base;
  for (let number = taken.has(base) ? taken.size : 0; taken.has(unique); number++) unique = `${base}-${number + 1}`;
  taken.add(unique);
  return unique;
}
