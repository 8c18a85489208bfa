import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../system.json";
import type { Catalogue } from "../content/catalogue.ts";
import { ContentError, Faults } from "../content/faults.ts";
import { assertSize, catalogueOf, parseFiles, SOURCE_EXTENSION, type SourceFile } from "../content/read.ts";
import { filesIn, ROOT, resolveUserPath } from "./files.ts";

/** Reads files, and the source files below folders. Each keeps the name that the user would know it by. */
export function readSources(paths: readonly string[], locate = resolveUserPath): SourceFile[] {
  const names = paths.flatMap((path) => {
    const found = statSync(locate(path), { throwIfNoEntry: false });
    if (!found) throw new ContentError([`${path}: There is no such file or folder.`]);
    if (!found.isDirectory()) return [path];
    // Skip hidden files and Office's lock files, which start with ~$.
    const inside = filesIn(locate(path)).filter((file) => SOURCE_EXTENSION.test(file) && !/(^|\/)(\.|~\$)/.test(file));
    if (inside.length === 0) throw new ContentError([`${path}: It holds no .yaml, .json or .csv file.`]);
    return inside.map((file) => `${path.replace(/[\\/]$/, "")}/${file}`);
  });
  const unique = [...new Map(names.map((name) => [locate(name), name]))];
  let size = 0;
  for (const [path, name] of unique) assertSize(name, (size += statSync(path).size));
  return unique.map(([path, name]) => ({ name, bytes: readFileSync(path) }));
}

/** The sources of the system's own packs that hold these kinds of document. */
export function systemSources(...documentNames: readonly string[]): SourceFile[] {
  const folders = manifest.packs.filter(({ type }) => documentNames.includes(type)).map(({ path }) => path);
  return readSources(folders, (path) => join(ROOT, path));
}

let library: Catalogue | undefined;

/** The system's own actors and items, which anyone's sources may name. */
export function systemLibrary(): Catalogue {
  const faults = new Faults();
  return (library ??= catalogueOf(parseFiles(systemSources("Actor", "Item"), faults), faults));
}
