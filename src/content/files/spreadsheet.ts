// Reads and writes spreadsheets as CSV, and turns the cells of any spreadsheet into rows.
import Papa from "papaparse";
import { type Faults, LIMITS, type Row } from "../faults.ts";
import { type Fields, groupsIn, isFields } from "../fields.ts";
import { type Message, message } from "../message.ts";
import { normalizeName, quote } from "../names.ts";

const DELIMITERS = [",", ";", "\t", "|"];
/** A title and some notes may stand above the header, but not more rows than this. */
const HEADER_SEARCH_ROWS = 50;
/** A cell that a spreadsheet would run as a formula. An apostrophe in front makes it text. */
const FORMULA = /^'*[\s]*[=+\-@]|^'*[\t\r]/;

/** A cell's text, or why it has none that can be used. */
export type Cell = string | Message;

export interface Sheet {
  readonly file: string;
  readonly sheet?: string;
  /** Every row from the first, with the empty ones, so that each has the number that a spreadsheet shows. */
  readonly cells: readonly (readonly Cell[])[];
}

const isHeader = (cells: readonly Cell[]): boolean =>
  cells.some((cell) => typeof cell === "string" && normalizeName(cell) === "name");

export function hasHeader({ cells }: Sheet): boolean {
  return cells.slice(0, HEADER_SEARCH_ROWS).some(isHeader);
}

function readCell(cell: string): string {
  const text = cell.trim();
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

/** The sheet must have a header. */
export function rowsOfSheet({ cells: table, ...source }: Sheet, faults: Faults): Row[] {
  const headerLine = table.findIndex(isHeader) + 1;
  const rowAt = (line: number, data: Fields = {}): Row => ({ ...source, headerLine, data, lineOf: () => line });
  const names = (table[headerLine - 1] ?? []).map((cell) => (typeof cell === "string" ? cell.trim() : ""));
  const seen = new Set<string>();
  for (const name of names.filter((one) => one && !one.startsWith("#"))) {
    if (seen.has(normalizeName(name))) faults.at(rowAt(headerLine), [name], message("twoColumns"));
    seen.add(normalizeName(name));
  }

  return table.slice(headerLine).flatMap((cells, index) => {
    const line = headerLine + 1 + index;
    const filled = cells.flatMap((cell, column) => {
      const name = names[column] ?? "";
      if (name.startsWith("#")) return [];
      if (typeof cell === "string") return readCell(cell) ? [[name, readCell(cell)] as const] : [];
      faults.at(rowAt(line), [name], cell);
      return [];
    });
    const stray = filled.find(([name]) => name === "");
    if (stray) faults.at(rowAt(line), [], message("noHeading", { given: quote(stray[1]) }));
    const repeatsHeader =
      filled.length > 1 && filled.every(([name, cell]) => normalizeName(name) === normalizeName(cell));
    return stray || repeatsHeader || filled.length === 0 ? [] : [rowAt(line, Object.fromEntries(filled))];
  });
}

/** The header is the first line that has a name column, under whichever delimiter makes the most of it. */
function findHeader(lines: readonly string[]): { delimiter: string; line: number } | undefined {
  const candidates = lines.slice(0, HEADER_SEARCH_ROWS).flatMap((text, line) =>
    DELIMITERS.map((delimiter) => ({ delimiter, line, names: Papa.parse<string[]>(text, { delimiter }).data[0] ?? [] }))
      .filter(({ names }) => isHeader(names))
      .toSorted((one, other) => other.names.length - one.names.length),
  );
  return candidates[0];
}

export function parseCsv(file: string, text: string, faults: Faults): Row[] {
  // What was copied from a chat may be in a Markdown fence, whose first line passes for a title.
  const lines = (/^\s*```/.test(text) ? text.trimEnd().replace(/\n```$/, "") : text).split("\n");
  const header = findHeader(lines);
  if (!header) {
    faults.add(`${file}:1`, message("noHeader"));
    return [];
  }
  // A spreadsheet takes a first line such as "sep=;" as an instruction, and does not show it.
  const cells: string[][] = lines.slice(/^"?sep=/i.test(text) ? 1 : 0, header.line).map(() => []);
  let filled = 0;
  Papa.parse<string[]>(lines.slice(header.line).join("\n"), {
    delimiter: header.delimiter,
    newline: "\n",
    step: ({ data, errors }, parser) => {
      const line = cells.push(errors.length > 0 ? [] : data);
      if (errors.length > 0) faults.add(`${file}:${line}`, message("openQuote"));
      if (data.some(Boolean) && filled++ > LIMITS.entries) parser.abort();
    },
  });
  return rowsOfSheet({ file, cells }, faults);
}

function cellsOf(fields: Fields, prefix = ""): [string, unknown][] {
  return Object.entries(fields).flatMap(([key, value]): [string, unknown][] => {
    if (isFields(value)) return cellsOf(value, `${prefix}${key}.`);
    if (groupsIn(value).length > 0) return [[prefix + key, JSON.stringify(value)]];
    const cell: unknown = Array.isArray(value) ? value.join(key === "folder" ? " / " : "; ") : value;
    return [[prefix + key, typeof cell === "string" && FORMULA.test(cell) ? `'${cell}` : cell]];
  });
}

/** Writes actors and items as CSV. An actor's items follow it as rows of their own, which name it as their owner. */
export function writeSpreadsheet(entries: readonly Fields[]): string {
  const rows = entries
    .flatMap(({ items, prototypeToken: _token, ...entry }) => [
      entry,
      ...groupsIn(items).map((item) => ({ ...item, owner: entry.id ?? entry.name })),
    ])
    .map((entry) => Object.fromEntries(cellsOf(entry)));
  const columns = [...new Set(["name", "type", ...rows.flatMap((row) => Object.keys(row))])];
  // The byte-order mark is how Excel knows that a file is UTF-8.
  return `\uFEFF${Papa.unparse(rows, { columns })}\r\n`;
}
