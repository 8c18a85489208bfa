// Reads what a GM offers for import: a source file, a zip of sources, a module's zip, or an Adventure in a pack.
import { isAdventure } from "../../../../content/adventure.ts";
import { iconPath } from "../../../../content/appearance.ts";
import type { Catalogue } from "../../../../content/catalogue.ts";
import { type Entry, withItems } from "../../../../content/entry.ts";
import { assertSize, ContentError, Faults, LIMITS, type Problem } from "../../../../content/faults.ts";
import { isClutter, isSourceName, openWorkbooks } from "../../../../content/files/parse.ts";
import type { ExportedDocument } from "../../../../content/foundry-documents.ts";
import { message } from "../../../../content/message.ts";
import { archiveOf, type Files, filesUnder, unzipFiles } from "../../../../content/module/archive.ts";
import { documentsIn } from "../../../../content/module/database.ts";
import { documentsOf } from "../../../../content/module/unpack.ts";
import { SYSTEM } from "../../../../content/paths.ts";
import {
  type Lookup,
  notFound,
  type Picture,
  type PictureSource,
  placesToLook,
  takePictures,
} from "../../../../content/pictures.ts";
import { libraryOf, readDocuments, readEntries } from "../../../../content/read.ts";
import { writeEntries } from "../../../../content/write.ts";
import { collectDocuments } from "../collect.ts";
import { serverPictures } from "../server-pictures.ts";
import { sourceOf } from "../world-document.ts";
import { uploadAddresses } from "./upload.ts";

/** What an import would bring into the world. */
export interface Offer {
  /** What it is called in the preview. */
  readonly title: string;
  /** Null for a lone file, or a zip of sources. */
  readonly moduleId: string | null;
  readonly entries: readonly Entry[];
  /** The pictures to upload, by the addresses that the entries know them by. */
  readonly pictures: ReadonlyMap<string, Uint8Array>;
  readonly warnings: readonly Problem[];
}

/** The system's own actors and items, which a source may name. */
async function loadLibrary(): Promise<Catalogue> {
  const packs = game.packs.filter(
    ({ collection, documentName }) => collection.startsWith(`${SYSTEM}.`) && ["Actor", "Item"].includes(documentName),
  );
  const documents = await Promise.all(packs.map((pack): Promise<unknown[]> => pack.getDocuments()));
  // A pack for players repeats entries of the GM's pack before it.
  const byId = new Map<unknown, ExportedDocument>();
  for (const one of await collectDocuments(documents.flat(), () => []))
    if (!byId.has(one.source._id)) byId.set(one.source._id, one);
  const rows = writeEntries([...byId.values()]).map((data) => ({ file: SYSTEM, data, lineOf: () => null }));
  return libraryOf(rows, ({ id }) => byId.get(id)?.uuid ?? "");
}

/** Only the `triptych` command can draw a new icon. */
function dropUnshippedIcons(entries: readonly Entry[], library: Catalogue, faults: Faults): void {
  const shipped = new Set(withItems(library.entries).map(({ img }) => img));
  for (const entry of withItems(entries.filter((one) => !isAdventure(one)))) {
    if (!entry.icon || shipped.has(iconPath(entry.icon))) continue;
    faults.warnAt(entry.row, entry.path, message("iconLeft", { icon: entry.icon }));
    delete entry.icon;
  }
}

function zipPictures(name: string, files: Files, moduleId: string | null): PictureSource {
  const find = (address: string, file: string): Lookup => {
    const places = placesToLook(address, moduleId ? "" : file, moduleId);
    const key = places.find((place) => files.has(place));
    const bytes = key && files.get(key);
    return key && bytes ? { key, size: bytes.length, read: async () => bytes } : notFound(address, places, moduleId);
  };
  return { name, find };
}

/** The files of a zip of sources, without the one folder that zipping a folder puts them all in. */
function sourcesIn(all: Files): Files {
  const files = new Map([...all].filter(([name]) => !isClutter(name)));
  const [top = "", another] = new Set([...files.keys()].map((name) => /^[^/]*\//.exec(name)?.[0] ?? ""));
  return another === undefined ? filesUnder(files, top) : files;
}

async function readZip(
  label: string,
  bytes: Uint8Array,
  library: Catalogue,
  faults: Faults,
): Promise<Omit<Offer, "warnings">> {
  const all = await unzipFiles(label, bytes);
  const found = archiveOf(label, all);
  // A source folder may have the manifest that was written from it.
  const archive =
    found &&
    ([...found.files.keys()].some((name) => name.endsWith("/CURRENT")) || ![...found.files.keys()].some(isSourceName))
      ? found
      : null;
  if (archive?.kind === "system") throw ContentError.of(label, message("isSystem"));
  const files = archive?.files ?? sourcesIn(all);
  let entries: Entry[];
  if (archive) {
    const documents = await documentsOf(
      archive,
      (folder, onRead) => documentsIn(filesUnder(files, `${folder}/`), onRead),
      faults,
    );
    entries = readDocuments(label, documents, [], faults, () => library);
  } else {
    const sources = [...files].filter(([name]) => isSourceName(name));
    if (sources.length === 0) throw ContentError.of(label, message("noEntries"));
    const given = sources.map(([name, content]) => ({ name, bytes: content, isNested: name.includes("/") }));
    entries = readEntries(await openWorkbooks(given), () => library, faults);
  }

  let addresses = new Map<string, string>();
  const place = (pictures: readonly Picture[]): Map<string, string> =>
    (addresses = uploadAddresses(archive?.id ?? "sources", pictures));
  const source = zipPictures(label, files, archive?.id ?? null);
  const pictures = await takePictures(
    entries.filter((one) => !isAdventure(one)),
    source,
    place,
    faults,
  );
  for (const name of archive ? [] : files.keys())
    if (!isSourceName(name) && !addresses.has(name)) faults.warn(name, message("fileLeft"));
  const named = [archive?.manifest.title, archive?.manifest.version].filter((text) => typeof text === "string");
  return {
    title: named.join(" ") || label,
    moduleId: archive?.id ?? null,
    entries,
    pictures: new Map(pictures.map(({ key, bytes: own }) => [addresses.get(key) ?? key, own])),
  };
}

/** A lone file brings no pictures, so those that it names must be on the server already. */
async function warnOfMissingPictures(name: string, entries: readonly Entry[], faults: Faults): Promise<void> {
  const server = serverPictures(name, null);
  const find = async (address: string, file: string): Promise<Lookup> => {
    const lookup = await server.find(address, file);
    return typeof lookup === "string" ? lookup : "link";
  };
  await takePictures(entries, { name, find }, () => new Map(), faults);
}

/** Throws a ContentError. */
export async function readImportFile(file: File): Promise<Offer> {
  const { name, size } = file;
  const isZip = /\.zip$/i.test(name);
  assertSize(name, size, isZip ? LIMITS.moduleBytes : LIMITS.bytes);
  const [library, bytes, faults] = [await loadLibrary(), new Uint8Array(await file.arrayBuffer()), new Faults()];
  if (/\.json$/i.test(name) && !isSourceName(name)) throw ContentError.of(name, message("isManifest"));
  const { entries, ...rest } = isZip
    ? await readZip(name, bytes, library, faults)
    : {
        title: name,
        moduleId: null,
        entries: readEntries(await openWorkbooks([{ name, bytes }]), () => library, faults),
        pictures: new Map(),
      };
  if (!isZip) await warnOfMissingPictures(name, entries, faults);
  dropUnshippedIcons(entries, library, faults);
  return { ...rest, entries, warnings: faults.warnings };
}

/** Its pictures stay where its module has them. */
export function readAdventure(adventure: Adventure.Implementation): Offer {
  const faults = new Faults();
  const document = { uuid: adventure.uuid, source: sourceOf(adventure), folder: [] };
  return {
    title: adventure.name,
    moduleId: adventure.pack?.split(".")[0] ?? null,
    entries: readDocuments(adventure.name, [document], [], faults),
    pictures: new Map(),
    warnings: faults.warnings,
  };
}
