// Finds the pictures of a module's sources on the disk.
import { readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative } from "node:path";
import { type Lookup, notFound, type PictureSource, placesToLook } from "../content/pictures.ts";
import { iconFault } from "./icons.ts";
import type { ListedFile } from "./sources.ts";

/** The name of the picture that `pack` drew, if the address is that of one in this module. */
export function iconAt(address: unknown, moduleId: string): string | null {
  const [, owner, icon = ""] = /^modules\/([\w-]+)\/icons\/([\w-]+\/[\w-]+)\.svg$/.exec(String(address)) ?? [];
  return owner === moduleId && !iconFault(icon) ? icon : null;
}

/** Null for a path with no file, or one that no file could have. */
function realFile(path: string): string | null {
  try {
    // A Mac may store a name's accents apart from their letters.
    const form = [path, path.normalize("NFD")].find((one) => statSync(one, { throwIfNoEntry: false })?.isFile());
    return form ? realpathSync(form) : null;
  } catch {
    return null;
  }
}

export class DiskPictures implements PictureSource {
  /** The real paths of the files that are wanted, by their keys. */
  readonly paths = new Map<string, string>();
  /** The pictures that are wanted and that `pack` draws itself. */
  readonly icons = new Set<string>();
  readonly #files: ReadonlyMap<string, ListedFile>;

  constructor(
    /** The module's id. */
    readonly name: string,
    files: readonly ListedFile[],
  ) {
    this.#files = new Map(files.map((file) => [file.name, file]));
  }

  find(address: string, file: string): Lookup {
    const icon = iconAt(address, this.name);
    if (icon) this.icons.add(icon);
    const from = this.#files.get(file);
    if (icon || !from) return "link";
    const places = placesToLook(address, from.inside, this.name);
    for (const place of places) {
      const path = realFile(join(from.top, place));
      if (!path) continue;
      const inside = relative(realpathSync(from.top), path);
      if (/^\.\.[\\/]/.test(inside) || isAbsolute(inside)) return "outside";
      return { key: this.#keyFor(place, path), size: statSync(path).size, read: async () => readFileSync(path) };
    }
    return notFound(address, places, this.name);
  }

  /** Two source folders may each have a picture at one path. */
  #keyFor(place: string, path: string): string {
    const known = this.paths.get(place) ?? path;
    if (known !== path) return this.#keyFor(place.replace(/\.\w+$/, "-other$&"), path);
    this.paths.set(place, path);
    return place;
  }
}
