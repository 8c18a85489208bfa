import { PATH_FLAG } from "../../../../content/baseline.ts";
import { type Entry, folderStyles } from "../../../../content/entry.ts";
import type { Fields } from "../../../../content/fields.ts";
import { documentNameOf } from "../../../../content/models.ts";
import { SYSTEM } from "../../../../content/paths.ts";
import { splitList } from "../../../../content/scalars.ts";
import { same, valueAt } from "../../../../rules/changes.ts";
import { isSharedKind, type SharedDocument } from "../world-document.ts";

/** The names that led to a folder when an import made it. Null for a folder of the GM's own. */
function importedPath(folder: Folder.Implementation): string[] | null {
  const path = valueAt(folder, `flags.${SYSTEM}.${PATH_FLAG}`);
  return typeof path === "string" ? splitList(path).map(String) : null;
}

/** The names of the folders above a document, as an import knows them. Renaming or moving an imported folder changes nothing. */
export function folderPath({ folder }: Pick<SharedDocument, "folder">): string[] {
  return folder ? (importedPath(folder) ?? [...folderPath(folder), folder.name]) : [];
}

/** Finds the world's folders by their paths, and makes those that are missing. */
export class WorldFolders {
  readonly #styleOf: ReturnType<typeof folderStyles>;
  readonly #ids = new Map<string, string | null>();

  constructor(entries: readonly Entry[]) {
    this.#styleOf = folderStyles(entries);
  }

  async idFor({ type: entryType, folder: names }: Entry): Promise<string | null> {
    const type = documentNameOf(entryType);
    const key = JSON.stringify([type, names]);
    let parent = this.#ids.get(key) ?? null;
    if (parent) return parent;
    for (const [depth, name] of names.entries()) {
      if (!isSharedKind(type)) break;
      const path = names.slice(0, depth + 1);
      const known = game.folders.find((folder) => folder.type === type && same(folderPath({ folder }), path));
      const own: Fields = { ...this.#styleOf(type, path), flags: { [SYSTEM]: { [PATH_FLAG]: JSON.stringify(path) } } };
      parent = (known ?? (await Folder.implementation.create({ ...own, name, type, folder: parent })))?.id ?? null;
    }
    this.#ids.set(key, parent);
    return parent;
  }
}
