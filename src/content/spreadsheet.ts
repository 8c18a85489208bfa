import Papa from "papaparse";
import { type Faults, LIMITS, normalizeName, quote, type Row } from "./faults.ts";
import { type Fields, groupsIn, isFields } from "./fields.ts";

const DELIMITERS = [",", ";", "\t", "|"];
/** A title and some notes may stand above the header, but not more lines than this. */
const HEADER_SEARCH_LINES = 50;
/** A cell that a spreadsheet would run as a formula. An apostrophe in front makes it text. */
const FORMULA = /^'*[\s]*[=+\-@]|^'*[\t\r]/;

interface Header {
  readonly delimiter: string;
  /** The index of the header's line, from 0. */
  readonly line: number;
  readonly names: readonly string[];
}

/** The header is the first row that has a name column, under whichever delimiter makes the most of it. */
function findHeader(lines: readonly string[]): Header | undefined {
  const candidates = lines.slice(0, HEADER_SEARCH_LINES).flatMap((text, line) =>
    DELIMITERS.map((delimiter) => ({
      delimiter,
      line,
      names: Papa.parse<string[]>(text, { delimiter }).data[0]?.map((name) => name.trim()) ?? [],
    }))
      .filter(({ names }) => names.some((name) => normalizeName(name) === "name"))
      .toSorted((one, other) => other.names.length - one.names.length),
  );
  return candidates[0];
}

function readCell(cell: string): string {
  const text = cell.trim();
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

export function parseSpreadsheet(file: string, text: string, faults: Faults): Row[] {
  const lines = text.split("\n");
  const header = findHeader(lines);
  if (!header) {
    faults.add(file, 1, 'It has no header row with a "name" column.');
    return [];
  }
  const { delimiter, names } = header;
  const headerLine = header.line + 1;
  const duplicate = names.find(
    (name, index) => name && names.findIndex((other) => normalizeName(other) === normalizeName(name)) < index,
  );
  if (duplicate) faults.add(file, headerLine, `${duplicate}: There are two columns of this name.`);

  const rows: Row[] = [];
  let next = headerLine + 1;
  Papa.parse<string[]>(lines.slice(headerLine).join("\n"), {
    delimiter,
    newline: "\n",
    step: ({ data: cells, errors }, parser) => {
      const line = next;
      next += cells.join("").split("\n").length;
      const filled = cells
        .map((cell, index) => [names[index] ?? "", readCell(cell)] as const)
        .filter(([name, cell]) => cell !== "" && !name.startsWith("#"));
      const stray = filled.find(([name]) => name === "");
      const repeatsHeader =
        filled.length > 1 && filled.every(([name, cell]) => normalizeName(name) === normalizeName(cell));
      if (errors.length > 0) faults.add(file, line, "A quotation mark is opened and not closed properly.");
      else if (stray)
        faults.add(file, line, `${quote(stray[1])} stands under no heading. Is there a stray ${quote(delimiter)}?`);
      else if (filled.length > 0 && !repeatsHeader)
        rows.push({ file, headerLine, data: Object.fromEntries(filled), lineOf: () => line });
      if (rows.length > LIMITS.entries) parser.abort();
    },
  });
  return rows;
}

function cellsOf(fields: Fields, prefix = ""): [string, unknown][] {
  return Object.entries(fields).flatMap(([key, value]): [string, unknown][] => {
    if (isFields(value)) return cellsOf(value, `${prefix}${key}.`);
    if (groupsIn(value).length > 0) return [[prefix + key, JSON.stringify(value)]];
    const cell: unknown = Array.isArray(value) ? value.join(key === "folder" ? " / " : "; ") : value;
    return [[prefix + key, typeof cell === "string" && FORMULA.test(cell) ? `'${cell}` : cell]];
  });
}

/** Writes entries as CSV. An actor's items follow it as rows of their own, which name it as their owner. */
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
