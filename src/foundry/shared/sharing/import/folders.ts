import { type Entry, folderStyles } from "../../../../content/entry.ts";
import { documentNameOf } from "../../../../content/models.ts";
import { isSharedKind } from "../world-document.ts";

/** Finds the world's folders by their names, and makes those that are missing. */
export class WorldFolders {
  readonly #styleOf: ReturnType<typeof folderStyles>;

  constructor(entries: readonly Entry[]) {
    this.#styleOf = folderStyles(entries);
  }

  async idFor({ type: entryType, folder: names }: Entry): Promise<string | null> {
    const type = documentNameOf(entryType);
    let parent: string | null = null;
    for (const [depth, name] of names.entries()) {
      if (!isSharedKind(type)) break;
      const above: string | null = parent;
      const known: Folder.Implementation | undefined = game.folders.find(
        (one) => one.type === type && one.name === name && (one.folder?.id ?? null) === above,
      );
      const style = this.#styleOf(type, names.slice(0, depth + 1));
      parent = (known ?? (await Folder.implementation.create({ ...style, name, type, folder: above })))?.id ?? null;
    }
    return parent;
  }
}
