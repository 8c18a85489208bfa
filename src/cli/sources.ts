import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import manifest from "../../system.json";
import type { Catalogue } from "../content/catalogue.ts";
import { assertSize, ContentError, Faults, type Row } from "../content/faults.ts";
import { isClutter, isSourceName, openWorkbooks, parseFiles, type SourceFile } from "../content/files/parse.ts";
import { documentNameOf } from "../content/models.ts";
import { SYSTEM } from "../content/paths.ts";
import { libraryOf } from "../content/read.ts";
import { filesIn, ROOT, resolveUserPath } from "./files.ts";

/** A file that the user named, or that lies in a folder which they named. */
export interface ListedFile {
  /** As the user would know it. */
  readonly name: string;
  readonly path: string;
  /** The folder that was named, or else the file's own. */
  readonly top: string;
  /** Its path from there, with forward slashes. */
  readonly inside: string;
  readonly isSource: boolean;
}

function listFolder(given: string, top: string): ListedFile[] {
  const files = readdirSync(top, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => {
      const path = join(entry.parentPath, entry.name);
      const inside = relative(top, path).replaceAll("\\", "/");
      // A symbolic link could lead out of the folder.
      const isSource = entry.isFile() && isSourceName(inside);
      return { name: `${given.replace(/[\\/]$/, "")}/${inside}`, path, top, inside, isSource };
    })
    .filter(({ inside }) => !isClutter(inside));
  if (!files.some(({ isSource }) => isSource))
    throw ContentError.of(given, "It holds no .yaml, .json, .csv, .xlsx or .md file.");
  return files.toSorted((one, other) => (one.inside < other.inside ? -1 : 1));
}

export function listFiles(paths: readonly string[]): ListedFile[] {
  const files = paths.flatMap((name): ListedFile[] => {
    const path = resolveUserPath(name);
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) throw ContentError.of(name, "There is no such file or folder.");
    const top = dirname(path);
    return found.isDirectory()
      ? listFolder(name, path)
      : [{ name, path, top, inside: relative(top, path), isSource: true }];
  });
  return [...new Map(files.map((file) => [file.path, file])).values()];
}

export function readListed(files: readonly ListedFile[]): SourceFile[] {
  const sources = files.filter(({ isSource }) => isSource);
  // A zip is refused by its name, whatever its size.
  const isRead = ({ name }: ListedFile): boolean => !/\.zip$/i.test(name);
  let size = 0;
  for (const { name, path } of sources.filter(isRead)) assertSize(name, (size += statSync(path).size));
  return sources.map((file) => ({
    name: file.name,
    bytes: isRead(file) ? readFileSync(file.path) : new Uint8Array(),
    isNested: file.inside.includes("/"),
  }));
}

/** Reads files, and the source files below folders. */
export function readSources(paths: readonly string[]): Promise<SourceFile[]> {
  return openWorkbooks(readListed(listFiles(paths)));
}

/** The sources of the system's own packs that hold these kinds of document. */
export function systemSources(...documentNames: readonly string[]): SourceFile[] {
  return (
    manifest.packs
      .filter(({ type }) => documentNames.includes(type))
      // A pack for players is made from another, and has no folder.
      .filter(({ path }) => existsSync(join(ROOT, path)))
      .flatMap(({ path }) => filesIn(join(ROOT, path)).map((file) => `${path}/${file}`))
      .filter(isSourceName)
      .map((name) => ({ name, bytes: readFileSync(join(ROOT, name)), isNested: name.split("/").length > 3 }))
  );
}

/** The name of the system's pack that a row is a source of. */
export function packOf({ file }: Row): string {
  return file.split("/")[1] ?? "";
}

/** The system's own actors and items, and any `more` rows, as a library. */
export function readSystemLibrary(faults = new Faults(), more: readonly Row[] = []): Catalogue {
  return libraryOf(
    [...parseFiles(systemSources("Actor", "Item"), faults), ...more],
    ({ id, type, row }) => `Compendium.${SYSTEM}.${packOf(row)}.${documentNameOf(type)}.${id}`,
    faults,
  );
}

let library: Catalogue | undefined;

/** The system's own actors and items, which anyone's sources may name. */
export function systemLibrary(): Catalogue {
  return (library ??= readSystemLibrary());
}
