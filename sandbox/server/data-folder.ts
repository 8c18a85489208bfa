// Foundry's Data folder: the site's own files, and in memory whatever one browser has uploaded beside them.
import { posix } from "node:path";
import { MEDIA_TYPES, typeOfFile, UPLOADABLE_TYPES } from "../core/file-types.ts";

/** Characters that Windows refuses in a name, and names that would leave the directory. */
const BAD_NAME = /[<>:"\\|?*]|^\.{0,2}$/;

function encodePath(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

/** In a pattern, `*` stands for any run of characters. */
function matches(name: string, pattern: string): boolean {
  return new RegExp(`^${pattern.replaceAll(/[$()+.?[\\\]^{|}]/g, "\\$&").replaceAll("*", ".*")}$`).test(name);
}

function ancestors(path: string): string[] {
  const parent = posix.dirname(path);
  return parent === "." ? [parent] : [parent, ...ancestors(parent)];
}

/** Each method throws the refusal that a user would be shown. Paths are given plain, and returned encoded. */
export class DataFolder {
  readonly uploads = new Map<string, Uint8Array>();
  readonly #directories: Set<string>;
  readonly #shipped: string[];

  constructor(shipped: string[]) {
    this.#shipped = shipped.filter((path) => /^(systems|modules)\//.test(path));
    this.#directories = new Set([...this.#shipped.flatMap(ancestors), "worlds"]);
  }

  addWorld(id: string): void {
    this.#directories.add(`worlds/${id}`);
  }

  createDirectory(path: string): void {
    if (this.#directories.has(path) || this.uploads.has(path))
      throw new Error(`EEXIST: file already exists, mkdir '${path}'`);
    if (!this.#directories.has(posix.dirname(path)))
      throw new Error(`ENOENT: no such file or directory, mkdir '${path}'`);
    this.#checkWritable(path);
    this.#directories.add(path);
  }

  upload(directory: string, name: string, bytes: Uint8Array): string {
    const path = `${directory}/${name}`;
    if (!this.#directories.has(directory)) throw new Error(`Target directory ${directory} does not exist.`);
    if (directory === "." || name.includes("/")) throw new Error("You may not upload files to this location.");
    this.#checkWritable(path);
    if (!typeOfFile(name, UPLOADABLE_TYPES)) throw new Error(`The file ${name} has a disallowed extension.`);
    if (this.uploads.has(path) && !typeOfFile(name, MEDIA_TYPES))
      throw new Error(`You may not overwrite ${name}, which is not a media file.`);
    this.uploads.set(path, bytes);
    return encodePath(path);
  }

  /** With `wildcard`, the last part of the path is a pattern for the names of files. */
  browse(path: string, wildcard: boolean): { target: string; dirs: string[]; files: string[] } {
    const target = wildcard ? posix.dirname(path) : path;
    if (!this.#directories.has(target)) throw new Error(`Directory ${target} does not exist or is not accessible.`);
    const within = (paths: string[]): string[] =>
      paths
        .filter((each) => each !== "." && posix.dirname(each) === target)
        .filter((each) => !wildcard || matches(posix.basename(each), posix.basename(path)))
        .sort()
        .map(encodePath);
    return { target, dirs: within([...this.#directories]), files: within([...this.#shipped, ...this.uploads.keys()]) };
  }

  #checkWritable(path: string): void {
    if (/^(systems|modules)\/|^worlds\/[^/]*$/.test(path)) throw new Error("You may not write to this location.");
    if (BAD_NAME.test(posix.basename(path))) throw new Error(`${path} is not a valid name.`);
  }
}
