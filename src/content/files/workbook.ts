// Reads every sheet of an .xlsx workbook.
import { strFromU8, strToU8, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { ContentError } from "../faults.ts";
import { message } from "../message.ts";
import type { Cell, Sheet } from "./spreadsheet.ts";
import { unzip } from "./zip.ts";

/** The library fills every row out to the widest, so one far cell could take all the memory that there is. */
const MAX_CELLS = 20_000_000;
/** A cell that is not empty: its tag's prefix, its attributes, and what it holds. */
const CELL = /<(\w+:|)c\b([^<>]*[^<>/])>([^]*?)<\/\1c>/g;
const NO_VALUE = "#NO-VALUE!";

/** The library reads an error, or a formula that was never worked out, as an empty cell. This marks each as text. */
function withErrorsMarked(xml: string): string {
  return xml.replaceAll(CELL, (cell, prefix: string, attributes: string, inside: string) => {
    const isUncomputed = inside.includes(`<${prefix}f`) && !/v>[^<]/.test(inside) && !attributes.includes('t="str"');
    if (!isUncomputed && !attributes.includes('t="e"')) return cell;
    const address = /\br="\w+"/.exec(attributes)?.[0] ?? "";
    return `<${prefix}c ${address} t="str"><${prefix}v>${NO_VALUE}</${prefix}v></${prefix}c>`;
  });
}

function areaOf(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, row] of xml.matchAll(/row\b[^<>]*\br="(\d+)"/g)) rows = Math.max(rows, Number(row));
  for (const [, letters = "", row] of xml.matchAll(/c\b[^<>]*\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g)) {
    columns = Math.max(
      columns,
      Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0),
    );
    rows = Math.max(rows, Number(row));
  }
  return rows * columns;
}

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return message("dateCell");
  if (value === NO_VALUE) return message("errorCell");
  // A formula's 0.30000000000000004 is shown as 0.3.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  const text = typeof value === "string" || typeof value === "boolean" ? String(value) : "";
  return text.replaceAll(/\r\n?/g, "\n").normalize("NFC");
}

export async function readSheets(file: string, bytes: Uint8Array): Promise<Sheet[]> {
  const damaged = message("damagedWorkbook");
  const files = await unzip(file, bytes, { damaged });
  let area = 0;
  for (const [name, content] of files) {
    if (!name.endsWith(".xml")) continue;
    const xml = strFromU8(content);
    area += areaOf(xml);
    if (area > MAX_CELLS) throw ContentError.of(file, message("farCell"));
    files.set(name, strToU8(withErrorsMarked(xml)));
  }
  try {
    const sheets = await readWorkbook(zipSync(Object.fromEntries(files), { level: 0 }), { trim: false });
    return sheets.map(({ sheet, data }) => ({ file, sheet, cells: data.map((row) => row.map(cellOf)) }));
  } catch {
    throw ContentError.of(file, damaged);
  }
}
