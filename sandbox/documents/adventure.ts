import { DialogV2 } from "../applications/dialog.ts";
import { configFor } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { pageOptions } from "../core/page-options.ts";
import { manifest } from "../core/release.ts";
import { settings } from "../core/settings.ts";
import { throwFault } from "../core/strict.ts";
import { HTMLField, ObjectField } from "../data/fields.ts";
import { asData, asDataList, asList, asText, type Data } from "../data/plain.ts";
import { storageListKey } from "../database/layout.ts";
import { ClientDocument } from "./client-document.ts";
import { type Schema, SetField, sidebarDocumentFields, textField } from "./fields.ts";
import { collectionIn } from "./world.ts";

/** The document types that an Adventure holds, in the order of import. Folders come after their contents. */
const CONTENTS = ["Actor", "Combat", "Item", "JournalEntry", "Scene", "RollTable", "Macro", "Folder"];
const NOT_OFFERED = ["cards", "playlists"];

type ByName<Member> = Record<string, Member[]>;
type ImportResult = Record<"created" | "updated", ByName<ClientDocument>>;

interface ImportData {
  toCreate: ByName<Data>;
  toUpdate: ByName<Data>;
  documentCount: number;
}

interface ImportOptions extends Data {
  preImport?: ((data: ImportData, options: Data) => unknown)[];
  postImport?: ((result: ImportResult, options: Data) => unknown)[];
}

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
  async import(options: ImportOptions = {}): Promise<ImportResult> {
    const nothing = { created: {}, updated: {} };
    const data = await this.prepareImport(options);
    for (const callback of options.preImport ?? []) await callback(data, options);
    if (!Hooks.call("preImportAdventure", this, options, data.toCreate, data.toUpdate)) return nothing;
    if (options.dialog !== false && Object.keys(data.toUpdate).length > 0) {
      const content = "This will overwrite documents that are already in the world. Are you sure?";
      if (!(await DialogV2.confirm({ window: { title: "Import Adventure" }, content }))) return nothing;
    }
    const result = await this.importContent(data);
    for (const callback of options.postImport ?? []) await callback(result, options);
    await this.#noteImport();
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }

  /** Sorts the contents by whether the world has them. `importFields` may name the lists to take, such as "actors". */
  async prepareImport({ importFields }: Data = {}): Promise<ImportData> {
    for (const list of NOT_OFFERED)
      if (asDataList(this._source[list]).length > 0) throwFault(`The sandbox cannot import an Adventure's ${list}.`);
    const chosen = asList(importFields);
    const takesAll = chosen.length === 0 || chosen.includes("all");
    const names = CONTENTS.filter((name) => takesAll || chosen.includes(storageListKey(name)));
    const [toCreate, toUpdate] = [this.#contents(names, false), this.#contents(names, true)];
    const documentCount = [toCreate, toUpdate].flatMap((lists) => Object.values(lists).flat()).length;
    return { toCreate, toUpdate, documentCount };
  }

  /** Writes what `prepareImport` gave, with no hooks of the Adventure's and no prompt. */
  async importContent({ toCreate, toUpdate, documentCount }: ImportData): Promise<ImportResult> {
    if (!Number.isFinite(documentCount)) throwFault("importContent needs a documentCount.");
    const { created, updated }: ImportResult = { created: {}, updated: {} };
    for (const [name, data] of Object.entries(toCreate))
      created[name] = await configFor(name).documentClass.createDocuments(data, { keepId: true });
    for (const [name, data] of Object.entries(toUpdate))
      updated[name] = await configFor(name).documentClass.updateDocuments(data, { diff: false, recursive: false });
    return { created, updated };
  }

  async #noteImport(): Promise<void> {
    const note = pageOptions.generation < 14 ? true : { systemVersion: manifest.version };
    const earlier = asData(settings.get("core", "adventureImports"));
    await settings.set("core", "adventureImports", { ...earlier, [this.uuid]: note });
  }

  #contents(names: string[], inWorld: boolean): ByName<Data> {
    const source = this.toObject();
    const lists = names.map((name): [string, Data[]] => [
      name,
      asDataList(source[storageListKey(name)]).filter(
        ({ _id }) => collectionIn(null, name).has(asText(_id)) === inWorld,
      ),
    ]);
    return Object.fromEntries(lists.filter(([, data]) => data.length > 0));
  }
}
