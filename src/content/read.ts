// The one reader of pack sources, spreadsheets and exported files, for the command and for Foundry alike.
import { isAdventure, withAdventuresFilled } from "./adventure.ts";
import { Catalogue, withIds } from "./catalogue.ts";
import { type Entry, withItems } from "./entry.ts";
import { assertCount, ContentError, Faults, type Row } from "./faults.ts";
import type { Fields } from "./fields.ts";
import { parseFiles, type SourceFile } from "./files/parse.ts";
import type { ExportedDocument } from "./foundry-documents.ts";
import { withFoundryFilesRead } from "./foundry-files.ts";
import { stableId } from "./ids.ts";
import { linkEntries } from "./link-entries.ts";
import { message } from "./message.ts";
import { readEntry } from "./read-entry.ts";
import { writeEntries } from "./write.ts";

/** Gives the system's own entries, which a source may name too. It is called only if one does. */
export type Library = () => Catalogue;

/** Reads rows into entries, gives them ids, and resolves the names by which they refer to each other. */
export function catalogueOf(rows: readonly Row[], faults: Faults, library?: Library): Catalogue {
  const all = withFoundryFilesRead(rows, faults);
  assertCount(all.at(-1)?.file ?? "", all.length);
  const drafts = all.flatMap((row) => readEntry(row, faults) ?? []);
  const own = withIds(
    drafts.filter(({ owner }) => !owner),
    faults,
  );
  // An Adventure's copies get ids of their own, so that importing it never overwrites an actor from the system's packs.
  const adventure = own.find(isAdventure);
  const catalogue = new Catalogue(own, faults, library, adventure && ((id) => stableId(adventure.name, id)));
  linkEntries(
    catalogue,
    drafts.filter(({ owner }) => owner),
    faults,
  );
  return catalogue;
}

/** The system's own entries as a library. `uuidOf` gives the address of each in the system's packs. */
export function libraryOf(rows: readonly Row[], uuidOf: (entry: Entry) => string, faults = new Faults()): Catalogue {
  const catalogue = catalogueOf(rows, faults);
  for (const entry of catalogue.entries) for (const one of withItems([entry])) one.uuid = uuidOf(entry);
  return catalogue;
}

/** Throws a ContentError with every fault. `names` are those of the files that the rows came from. */
function readRows(rows: readonly Row[], names: readonly string[], faults: Faults, library?: Library): Entry[] {
  const { entries } = catalogueOf(rows, faults, library);
  faults.throwIfAny();
  if (entries.length === 0)
    throw new ContentError([...faults.warnings, ...names.map((place) => ({ place, message: message("noEntries") }))]);
  return withAdventuresFilled(entries);
}

/** Reads source files, or throws a ContentError with every fault. What is left out is named in `faults.warnings`. */
export function readEntries(files: readonly SourceFile[], library?: Library, faults = new Faults()): Entry[] {
  const names = files.map(({ name }) => name);
  return readRows(parseFiles(files, faults), names, faults, library);
}

/** Reads Foundry's documents, and `more` entries with them, as if they had been exported to a file and read back. */
export function readDocuments(
  label: string,
  documents: readonly ExportedDocument[],
  more: readonly Fields[],
  faults: Faults,
  library?: Library,
): Entry[] {
  const rows = [...writeEntries(documents, { faults }), ...more].map((data) => ({
    file: String(data.name),
    data,
    lineOf: () => null,
  }));
  return readRows(rows, [label], faults, library);
}
