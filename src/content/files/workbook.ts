// Reads every sheet of an .xlsx workbook.
import { strFromU8, strToU8, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { assertSize, ContentError } from "../faults.ts";
import { message } from "../message.ts";
import { NO_VALUE, surveySheet } from "./sheet-xml.ts";
import type { Cell, Sheet } from "./spreadsheet.ts";
import { unzip } from "./zip.ts";

/** One far cell could otherwise take all the memory that there is. */
const MAX_CELLS = 20_000_000;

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
  let [area, characters] = [0, 0];
  // Any number of cells may share one long text.
  const counted = (value: unknown): Cell => {
    if (typeof value === "string") assertSize(file, (characters += value.length));
    return value === null ? "" : cellOf(value);
  };
  try {
    for (const [name, content] of files) {
      // The library takes a sheet from a file with either ending.
      const xml = /\.xml(\.rels)?$/.test(name) ? strFromU8(content) : "";
      if (!xml.includes("sheetData")) continue;
      const sheet = surveySheet(xml);
      if ((area += sheet.area) > MAX_CELLS) throw ContentError.of(file, message("farCell"));
      files.set(name, strToU8(sheet.xml));
    }
    const sheets = await readWorkbook(zipSync(Object.fromEntries(files), { level: 0 }), { trim: false });
    // A sheet that is listed twice has had its cells counted only once. The library gives both listings the same rows.
    if (new Set(sheets.map(({ data }) => data)).size < sheets.length) throw ContentError.of(file, damaged);
    return sheets.map(({ sheet, data }) => ({ file, sheet, cells: data.map((row) => row.map(counted)) }));
  } catch (error) {
    throw error instanceof ContentError ? error : ContentError.of(file, damaged);
  }
}
