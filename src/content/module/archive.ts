// Reads the zip of a module or a system.
import { assertSize, ContentError, LIMITS } from "../faults.ts";
import { type Fields, isFields } from "../fields.ts";
import { decode } from "../files/decode.ts";
import { isClutter } from "../files/parse.ts";
import { unzip } from "../files/zip.ts";
import { message } from "../message.ts";
import { MEDIA_PATH } from "../paths.ts";
import { isPackageId } from "./details.ts";

export type Files = ReadonlyMap<string, Uint8Array>;

export interface Archive {
  /** The name of the zip. */
  readonly label: string;
  readonly kind: "system" | "module";
  readonly id: string;
  readonly manifest: Fields;
  readonly files: Files;
}

export function unzipFiles(label: string, bytes: Uint8Array): Promise<Files> {
  assertSize(label, bytes.length, LIMITS.moduleBytes);
  const isBulky = (name: string): boolean => MEDIA_PATH.test(name) || /\.(log|ldb)$/.test(name);
  return unzip(label, bytes, { damaged: message("damagedZip"), isBulky });
}

function parseManifest(bytes: Uint8Array = new Uint8Array()): unknown {
  try {
    return JSON.parse(decode(bytes));
  } catch {
    return null;
  }
}

/** The files below a folder, by their paths from it. */
export function filesUnder(files: Files, folder: string): Files {
  const inside = [...files].filter(([name]) => name.startsWith(folder));
  return new Map(inside.map(([name, bytes]) => [name.slice(folder.length), bytes]));
}

/** Null if the files have no manifest at all. */
export function archiveOf(label: string, all: Files): Archive | null {
  // Zipping a folder by hand puts everything one level down.
  const [found, folder = "", kind] =
    [...all.keys()]
      .map((name) => !isClutter(name) && /^([^/]+\/)?(system|module)\.json$/.exec(name))
      .filter((match) => match !== null && match !== false)
      .toSorted((one, other) => one[0].length - other[0].length)[0] ?? [];
  if (!found) return null;
  const manifest = parseManifest(all.get(found));
  if (!isFields(manifest) || !isPackageId(manifest.id)) throw ContentError.of(label, message("noManifest"));
  return {
    label,
    kind: kind === "system" ? "system" : "module",
    id: manifest.id,
    manifest,
    files: filesUnder(all, folder),
  };
}
