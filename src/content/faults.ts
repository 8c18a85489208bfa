import { closest, distance } from "fastest-levenshtein";

export const LIMITS = { bytes: 50_000_000, entries: 50_000, depth: 64 };

/** The keys and indexes that lead to a value inside a row. */
export type Path = readonly (string | number)[];

/** One entry as it was parsed and before it is checked, with the lines on which its parts stand. */
export interface Row {
  readonly file: string;
  readonly data: unknown;
  lineOf(path: Path): number;
  /** In a spreadsheet, the line of the header, which holds the fields' names. */
  readonly headerLine?: number;
}

/** Thrown for a source with faults. Its message has one line for each. */
export class ContentError extends Error {
  override readonly name = "ContentError";

  constructor(readonly faults: readonly string[]) {
    super(faults.join("\n"));
  }
}

/** Collects the faults of some sources, so that all are reported together. */
export class Faults {
  readonly #found = new Set<string>();

  add(file: string, line: number | null, text: string): void {
    this.#found.add(`${file}${line === null ? "" : `:${line}`}: ${text}`);
  }

  at(row: Row, path: Path, text: string, line = row.lineOf(path)): void {
    const field = path.filter((step) => typeof step === "string").join(".");
    this.add(row.file, line, field ? `${field}: ${text}` : text);
  }

  throwIfAny(): void {
    if (this.#found.size > 0) throw new ContentError([...this.#found]);
  }
}

/** A value as a fault shows it: quoted, and cut short if it is long. */
export function quote(value: unknown): string {
  const text = typeof value === "object" && value !== null ? "a list or a group" : JSON.stringify(value ?? "");
  return text.length > 60 ? `${text.slice(0, 57)}…"` : text;
}

/** Lowers the case and drops spaces and separators, so that "Soul Agent" matches "soulAgent". */
export function normalizeName(word: string): string {
  return /^[a-z]*$/.test(word) ? word : word.toLowerCase().replaceAll(/[\s_.-]+/g, "");
}

/** The known word that was most likely meant, if any is near enough. */
export function nearMiss(given: string, known: readonly string[]): string | null {
  const typed = normalizeName(given).slice(0, 100);
  const words = known.map(normalizeName);
  if (words.length === 0) return null;
  // Swapped letters count as two edits, though they are the likeliest slip.
  const letters = (word: string): string => word.split("").toSorted().join("");
  const nearest =
    words.find((word) => word.length === typed.length && letters(word) === letters(typed)) ?? closest(typed, words);
  return distance(typed, nearest) <= Math.max(2, typed.length / 3) ? (known[words.indexOf(nearest)] ?? null) : null;
}

/** The ending of a fault's text: " Did you mean …?" for a near miss, and otherwise empty. */
export function suggest(given: string, known: readonly string[]): string {
  const meant = nearMiss(given, known);
  return meant === null ? "" : ` Did you mean "${meant}"?`;
}
