import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";

function findPackageRoot(folder: string): string {
  return existsSync(join(folder, "package.json")) ? folder : findPackageRoot(dirname(folder));
}

/** The folder of the checkout, or of the installed package. */
export const ROOT = findPackageRoot(import.meta.dirname);
export const ZIP = join(ROOT, "release/triptych.zip");
/** The folders of a checkout that the build reads. */
export const BUILD_INPUTS = ["src", "templates", "styles", "lang", "packs", "assets", "docs"];

/** Resolves a path that the user typed from where they were, even if `npm run` has moved to the package's folder. */
export function resolveUserPath(path: string): string {
  const viaScript = process.env.npm_package_json === join(ROOT, "package.json") && process.cwd() === ROOT;
  return resolve((viaScript && process.env.INIT_CWD) || ".", path);
}

/** The files below a folder, sorted, by their paths from it, with forward slashes. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
    .toSorted();
}

/** Reads a text file of this package, by its path from ROOT. */
export function readPackageFile(...path: string[]): string {
  return readFileSync(join(ROOT, ...path), "utf8");
}

/** Writes a file, and creates the folders above it. */
export function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** The same, but a full disk leaves the file as it was. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  try {
    write(`${path}.part`, content);
    renameSync(`${path}.part`, path);
  } finally {
    if (existsSync(`${path}.part`)) rmSync(`${path}.part`);
  }
}

/** Resolves a folder that the user named for new files. Throws if it has any already. */
export function newFolder(given: string): string {
  const folder = resolveUserPath(given);
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new Error(`${given} is not empty. Give a new folder, so that nothing is overwritten.`);
  return folder;
}
