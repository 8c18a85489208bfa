import { StringField } from "../data/fields.ts";
import { ClientDocument } from "./client-document.ts";
import { baseFields, FolderField, numberField, type Schema } from "./fields.ts";
import { type IndexEntry, packs } from "./packs.ts";
import { collectionIn, folders } from "./world.ts";

const TYPES = ["Actor", "Adventure", "Item", "JournalEntry", "Macro", "Scene"];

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
      folder: new FolderField(),
      sorting: new StringField({ required: true, choices: ["a", "m"], initial: "a" }),
      sort: numberField(0),
      color: new StringField({ required: true, nullable: true, initial: null }),
    };
  }

  /** The documents in the folder or, in a pack, their index entries. */
  get contents(): (ClientDocument | IndexEntry)[] {
    if (this.pack) return packs.get(this.pack)?.index.filter(({ folder }) => folder === this.id) ?? [];
    return collectionIn(null, this.type).filter(({ _source }) => _source.folder === this.id);
  }

  getSubfolders(recursive = false): Folder[] {
    const children = (packs.get(this.pack ?? "")?.folders ?? folders).filter(({ folder }) => folder === this);
    return recursive ? [...children, ...children.flatMap((child) => child.getSubfolders(true))] : children;
  }
}
