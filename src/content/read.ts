// The one reader of pack sources, spreadsheets and exported files, for the command and for Foundry alike.
import { Catalogue, withIds } from "./catalogue.ts";
import { decode } from "./decode.ts";
import { type Entry, readEntry } from "./entry.ts";
import { ContentError, Faults, LIMITS, type Row } from "./faults.ts";
import { documentNameOf, RICH_TEXT_FIELDS } from "./models.ts";
import { parseYaml } from "./parse.ts";
import { hasActiveContent, resolveLinks, toHtml } from "./rich-text.ts";
import { parseSpreadsheet } from "./spreadsheet.ts";

export interface SourceFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const SOURCE_EXTENSION = /\.(ya?ml|json|csv|tsv)$/i;

/** Throws if `bytes` is over the limit. Call this before reading a file, so that a huge one is refused at once. */
export function assertSize(name: string, bytes: number): void {
  if (bytes > LIMITS.bytes)
    throw new ContentError([`${name}: This comes to more than the limit of ${LIMITS.bytes / 1e6} MB.`]);
}

export function assertCount(name: string, entries: number): void {
  if (entries > LIMITS.entries)
    throw new ContentError([
      `${name}: This comes to more than the limit of ${LIMITS.entries.toLocaleString("en")} entries.`,
    ]);
}

function parseFile({ name, bytes }: SourceFile, faults: Faults): Row[] {
  const text = decode(bytes);
  if (text.includes("\0")) faults.add(name, null, "It is not a text file. Save a spreadsheet as CSV.");
  else if (/\.(ya?ml|json)$/i.test(name)) return parseYaml(name, text, faults);
  else if (/\.(csv|tsv|txt)$/i.test(name)) return parseSpreadsheet(name, text, faults);
  else faults.add(name, null, "Its name should end in .yaml, .json or .csv.");
  return [];
}

export function parseFiles(files: readonly SourceFile[], faults: Faults): Row[] {
  let [size, count] = [0, 0];
  return files.flatMap((file) => {
    assertSize(file.name, (size += file.bytes.length));
    const rows = parseFile(file, faults);
    assertCount(file.name, (count += rows.length));
    return rows;
  });
}

/** Turns one field's Markdown into HTML and resolves its links. Reports a broken link or a script as a fault. */
export function renderText(
  text: string,
  from: Pick<Entry, "row" | "path">,
  field: string,
  catalogue: Catalogue,
  faults: Faults,
): string {
  // Names are looked up first, since Markdown would escape their quotes.
  const ids = text.includes("@[") ? resolveLinks(text, (name) => catalogue.find(name, from, field, () => true)) : text;
  const html = toHtml(ids);
  if (hasActiveContent(html))
    faults.at(from.row, [...from.path, field], "It holds a script, a frame or a style, which shared content may not.");
  return html;
}

function renderTexts(entry: Entry, catalogue: Catalogue, faults: Faults): void {
  for (const field of RICH_TEXT_FIELDS) {
    const text = entry.fields[field];
    if (typeof text === "string") entry.fields[field] = renderText(text, entry, field, catalogue, faults);
  }
  for (const page of entry.pages) page.text = renderText(page.text, entry, "pages", catalogue, faults);
  for (const item of entry.items) renderTexts(item, catalogue, faults);
}

/** Reads rows into entries, gives them ids, and resolves the names by which they refer to each other. */
export function catalogueOf(rows: readonly Row[], faults: Faults, library?: () => Catalogue): Catalogue {
  const read = rows.flatMap((row) => readEntry(row, faults) ?? []);
  const own = withIds(
    read.filter(({ owner }) => !owner),
    faults,
  );
  const catalogue = new Catalogue([...own], faults, library);
  for (const item of read) {
    if (item.owner)
      catalogue.find(item.owner, item, "owner", ({ type }) => documentNameOf(type) === "Actor")?.givenItems.push(item);
  }
  for (const entry of own) catalogue.link(entry);
  for (const entry of own) renderTexts(entry, catalogue, faults);
  return catalogue;
}

/**
 * Reads source files, or throws a ContentError with every fault.
 * `library` holds the system's own entries, which a source may name too.
 */
export function readEntries(files: readonly SourceFile[], library?: () => Catalogue): Entry[] {
  const faults = new Faults();
  const { entries } = catalogueOf(parseFiles(files, faults), faults, library);
  faults.throwIfAny();
  if (entries.length === 0) throw new ContentError(files.map(({ name }) => `${name}: It holds no entries.`));
  return entries;
}
