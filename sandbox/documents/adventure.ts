import { DialogV2 } from "../applications/dialog.ts";
import { configFor } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { throwFault } from "../core/strict.ts";
import { HTMLField, ObjectField } from "../data/fields.ts";
import { asDataList, asText, type Data } from "../data/plain.ts";
import { storageListKey } from "../database/layout.ts";
import { ClientDocument } from "./client-document.ts";
import { type Schema, SetField, sidebarDocumentFields, textField } from "./fields.ts";
import { collectionIn } from "./world.ts";

/** The document types that an Adventure holds, in the order of import. Folders come after their contents. */
const CONTENTS = ["Actor", "Combat", "Item", "JournalEntry", "Scene", "Macro", "Folder"];
const NOT_OFFERED = ["tables", "cards", "playlists"];

type ByName<Member> = Record<string, Member[]>;

export class Adventure extends ClientDocument {
  static override documentName = "Adventure";

  declare name: string;
  declare description: string;

  static override defineSchema(): Schema {
    const { ownership: _, ...fields } = sidebarDocumentFields();
    const lists = [...CONTENTS.map(storageListKey), ...NOT_OFFERED];
    return {
      ...fields,
      ...Object.fromEntries(lists.map((list) => [list, new SetField(new ObjectField())])),
      img: textField(),
      caption: new HTMLField(),
      description: new HTMLField(),
    };
  }

  /**
   * Imports the contents with their ids. Existing documents are overwritten, after a prompt unless `dialog` is false.
   */
  async import(options: Data = {}): Promise<Record<"created" | "updated", ByName<ClientDocument>>> {
    const [toCreate, toUpdate] = [this.#contents(false), this.#contents(true)];
    const created: ByName<ClientDocument> = {};
    const updated: ByName<ClientDocument> = {};
    for (const list of NOT_OFFERED)
      if (asDataList(this._source[list]).length > 0) throwFault(`The sandbox cannot import an Adventure's ${list}.`);
    if (!Hooks.call("preImportAdventure", this, options, toCreate, toUpdate)) return { created, updated };
    if (options.dialog !== false && Object.keys(toUpdate).length > 0) {
      const content = "This will overwrite documents that are already in the world. Are you sure?";
      if (!(await DialogV2.confirm({ window: { title: "Import Adventure" }, content }))) return { created, updated };
    }
    for (const [name, data] of Object.entries(toCreate))
      created[name] = await configFor(name).documentClass.createDocuments(data, { keepId: true });
    for (const [name, data] of Object.entries(toUpdate))
      updated[name] = await configFor(name).documentClass.updateDocuments(data, { diff: false, recursive: false });
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }

  #contents(inWorld: boolean): ByName<Data> {
    const source = this.toObject();
    const lists = CONTENTS.map((name): [string, Data[]] => [
      name,
      asDataList(source[storageListKey(name)]).filter(
        ({ _id }) => collectionIn(null, name).has(asText(_id)) === inWorld,
      ),
    ]);
    return Object.fromEntries(lists.filter(([, data]) => data.length > 0));
  }
}
