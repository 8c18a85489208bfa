// Turns source files of any kind into rows.
import { assertCount, assertSize, type Faults, type Row } from "../faults.ts";
import { message } from "../message.ts";
import { decode } from "./decode.ts";
import { journalsOf, type MarkdownFile } from "./markdown.ts";
import { hasHeader, parseCsv, rowsOfSheet, type Sheet } from "./spreadsheet.ts";
import { parseYaml } from "./yaml.ts";

export interface SourceFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Whether it was found in a folder inside a source folder. */
  readonly isNested?: boolean;
  /** A workbook's contents, which `openWorkbooks` fills in. */
  readonly sheets?: readonly Sheet[];
}

export const SOURCE_EXTENSION = /\.(ya?ml|json|csv|tsv|xlsx|md|markdown)$/i;

/** Whether a Markdown file is nothing but one fenced block of entries. */
function isFencedEntries(text: string): boolean {
  const block = text.trim();
  return /^```(ya?ml|json)[ \t]*\n/i.test(block) && block.indexOf("\n```") === block.length - "\n```".length;
}

/** Hidden files, and those that Office and macOS leave beside a file. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.|~\$|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/i.test(path);
}

/** Whether a file in a source folder is one to read. A module's manifest may lie among them. */
export function isSourceName(path: string): boolean {
  return SOURCE_EXTENSION.test(path) && !/(^|[/.])module\.json$/.test(path);
}

/** Reading a workbook takes a library that is loaded on demand, so it is a step of its own. */
export function openWorkbooks(files: readonly SourceFile[]): Promise<SourceFile[]> {
  const open = async (file: SourceFile): Promise<SourceFile> => {
    if (!/\.xlsx$/i.test(file.name)) return file;
    assertSize(file.name, file.bytes.length);
    return { ...file, sheets: await (await import("./workbook.ts")).readSheets(file.name, file.bytes) };
  };
  return Promise.all(files.map(open));
}

/** Like a column, a sheet whose name starts with # is skipped. */
function parseWorkbook(name: string, sheets: readonly Sheet[], faults: Faults): Row[] {
  const filled = sheets.filter(({ sheet = "", cells }) => !sheet.startsWith("#") && cells.length > 0);
  if (!filled.some(hasHeader)) faults.add(name, message("noHeader"));
  for (const { sheet } of filled.filter((one) => !hasHeader(one)))
    faults.warn(`${name} [${sheet}]`, message("sheetLeft"));
  return filled.filter(hasHeader).flatMap((sheet) => rowsOfSheet(sheet, faults));
}

export function parseFiles(files: readonly SourceFile[], faults: Faults): Row[] {
  const pages: MarkdownFile[] = [];
  function parse({ name, bytes, sheets, isNested = false }: SourceFile): Row[] {
    if (sheets) return parseWorkbook(name, sheets, faults);
    const text = decode(bytes);
    const isMarkdown = /\.(md|markdown)$/i.test(name);
    if (/\.zip$/i.test(name)) faults.add(name, message("isZip"));
    else if (text.includes("\0")) faults.add(name, message("notText"));
    else if (/\.(ya?ml|json)$/i.test(name) || (isMarkdown && isFencedEntries(text)))
      return parseYaml(name, text, faults);
    else if (/\.(csv|tsv|txt)$/i.test(name)) return parseCsv(name, text, faults);
    else if (isMarkdown) pages.push({ name, text, isLoose: !isNested });
    else faults.add(name, message("extension"));
    return [];
  }

  let [size, count] = [0, 0];
  const rows = files.flatMap((file) => {
    assertSize(file.name, (size += file.bytes.length));
    const own = parse(file);
    assertCount(file.name, (count += own.length));
    return own;
  });
  return [...rows, ...journalsOf(pages, faults)];
}
