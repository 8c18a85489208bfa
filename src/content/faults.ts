// Faults, which stop a file from being read, and warnings, which name what is left out.
import type { TextKey, TextValues } from "../rules/text-key.ts";
import { inEnglish } from "./english.ts";
import { type Message, message, type Path } from "./message.ts";

export const LIMITS = { bytes: 50_000_000, moduleBytes: 500_000_000, entries: 50_000, depth: 64 };

/** One entry as it was parsed and before it is checked, with the lines on which its parts stand. */
export interface Row {
  readonly file: string;
  readonly data: unknown;
  /** In a spreadsheet, the number of its row. Null for what came from a document and not from text. */
  lineOf(path: Path): number | null;
  /** In a spreadsheet, the row of the header, which holds the fields' names. */
  readonly headerLine?: number;
  /** In a workbook, the name of its sheet. */
  readonly sheet?: string;
  /** For a row that was put together from several files, the one that a part of it came from. */
  fileOf?(path: Path): string | undefined;
}

export interface Problem {
  /** Where it is, as "file:line: field". */
  readonly place: string;
  /** Only the command, which speaks English, words a problem itself. */
  readonly message: Message | string;
}

type Translate = (key: TextKey, values?: TextValues) => string;

export function describeProblem({ place, message: said }: Problem, t: Translate = inEnglish): string {
  if (typeof said === "string") return `${place}: ${said}`;
  const hint = said.meant ? ` ${t("File.meant", { meant: said.meant })}` : "";
  return `${place}: ${t(said.key, said.values)}${hint}`;
}

/** Thrown for a source with faults. Its message has one line for each, in English. */
export class ContentError extends Error {
  override readonly name = "ContentError";
  readonly faults: readonly string[];

  constructor(readonly problems: readonly Problem[]) {
    const faults = problems.map((problem) => describeProblem(problem));
    super(faults.join("\n"));
    this.faults = faults;
  }

  static of(place: string, said: Problem["message"]): ContentError {
    return new ContentError([{ place, message: said }]);
  }
}

export function placeOf(row: Row, path: Path, line = row.lineOf(path)): string {
  const ownFile = row.fileOf?.(path);
  if (ownFile) return ownFile;
  const file = row.sheet === undefined ? row.file : `${row.file} [${row.sheet}]`;
  const field = path.filter((step) => typeof step === "string").join(".");
  return `${file}${line === null ? "" : `:${line}`}${field && `: ${field}`}`;
}

/** Collects the faults and warnings of some sources, so that all are reported together, and each once. */
export class Faults {
  readonly #faults = new Map<string, Problem>();
  readonly #warnings = new Map<string, Problem>();

  get warnings(): Problem[] {
    return [...this.#warnings.values()];
  }

  add(place: string, said: Problem["message"]): void {
    this.#faults.set(JSON.stringify([place, said]), { place, message: said });
  }

  at(row: Row, path: Path, said: Problem["message"]): void {
    this.add(placeOf(row, path), said);
  }

  warn(place: string, said: Problem["message"]): void {
    this.#warnings.set(JSON.stringify([place, said]), { place, message: said });
  }

  warnAt(row: Row, path: Path, said: Message): void {
    this.warn(placeOf(row, path), said);
  }

  throwIfAny(): void {
    if (this.#faults.size > 0) throw new ContentError([...this.#faults.values()]);
  }
}

/** Throws if `bytes` is over the limit. Call this before reading a file, so that a huge one is refused at once. */
export function assertSize(name: string, bytes: number, limit = LIMITS.bytes): void {
  if (bytes > limit) throw ContentError.of(name, message("tooLarge", { limit: limit / 1e6 }));
}

export function assertCount(name: string, entries: number): void {
  if (entries > LIMITS.entries) throw ContentError.of(name, message("tooMany", { thousands: LIMITS.entries / 1000 }));
}
