import { CONST } from "../core/constants.ts";
import type { User } from "../core/users.ts";
import { HTMLField, StringField } from "../data/fields.ts";
import type { Data } from "../data/plain.ts";
import { ClientDocument } from "./client-document.ts";
import { baseFields, FolderField, numberField, type Schema } from "./fields.ts";
import { type IndexEntry, packs } from "./packs.ts";
import { colorField } from "./value-fields.ts";
import { collectionIn, folders } from "./world.ts";

const TYPES = ["Actor", "Adventure", "Item", "JournalEntry", "Macro", "RollTable", "Scene"];

export class Folder extends ClientDocument {
  static override documentName = "Folder";

  declare name: string;
  declare type: string;
  declare folder: Folder | null;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      name: new StringField({ required: true, blank: false }),
      type: new StringField({ required: true, choices: TYPES }),
      description: new HTMLField(),
      folder: new FolderField(),
      sorting: new StringField({ required: true, choices: ["a", "m"], initial: "a" }),
      sort: numberField(0),
      color: colorField(),
    };
  }

  /** The documents in the folder or, in a pack, their index entries. */
  get contents(): (ClientDocument | IndexEntry)[] {
    if (this.pack) return packs.get(this.pack)?.index.filter(({ folder }) => folder === this.id) ?? [];
    return collectionIn(null, this.type).filter(({ _source }) => _source.folder === this.id);
  }

  /** A pack's folders nest one less deep than the world's. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    const deepest = CONST.FOLDER_MAX_DEPTH - (this.pack ? 1 : 0);
    let depth = 1;
    for (let above = this.folder; above && depth <= deepest; above = above.folder) depth++;
    if (depth > deepest) throw new Error(`You may not nest folders more than ${deepest} levels deep.`);
    return super._preCreate(data, options, user);
  }

  getSubfolders(recursive = false): Folder[] {
    const children = (packs.get(this.pack ?? "")?.folders ?? folders).filter(({ folder }) => folder === this);
    return recursive ? [...children, ...children.flatMap((child) => child.getSubfolders(true))] : children;
  }
}
