import type { ApplicationV2, RenderOptions } from "../applications/application.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { sheetFor } from "../applications/sheet-registry.ts";
import { renderSandboxTemplate } from "../applications/templates.ts";
import { configFor } from "../core/config.ts";
import { i18n } from "../core/i18n.ts";
import { notifications } from "../core/notifications.ts";
import { pageOptions } from "../core/page-options.ts";
import { declaredTypes } from "../core/release.ts";
import { runOrReportFault } from "../core/strict.ts";
import { currentUser, type User } from "../core/users.ts";
import { asData, asText, type Data } from "../data/plain.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import { deepClone, escapeHTML, mergeObject } from "../data/utils.ts";
import { generationOf, migrateRecord } from "../database/core-migration.ts";
import { BaseDocument, type DocumentContext } from "./base-document.ts";
import { requestCreate, requestDelete, requestUpdate, type WriteOptions } from "./requests.ts";
import { collectionIn } from "./world.ts";

/** Documents that are being reset. Their embedded documents skip preparation, since the parent will prepare them. */
const resetting = new WeakSet<object>();

/** Adds data preparation, create, update and delete, lifecycle methods and sheets to a document. */
export class ClientDocument extends BaseDocument {
  declare ["constructor"]: typeof ClientDocument;
  declare apps: Record<string, ApplicationV2>;
  declare name?: string;
  declare type?: string;
  declare system?: object;

  static get implementation(): typeof ClientDocument {
    return configFor(this.documentName).documentClass;
  }

  static defaultName({ type, parent = null }: { type?: string; parent?: ClientDocument | null } = {}): string {
    const base = type ? i18n.localize(`TYPES.${this.documentName}.${type}`) : this.documentName;
    const siblings = collectionIn(parent, this.documentName);
    let name = base;
    for (let count = 2; siblings.getName(name); count++) name = `${base} (${count})`;
    return name;
  }

  static get TYPES(): string[] {
    return ["base", ...declaredTypes(this.documentName)];
  }

  static async createDialog(
    data: Data = {},
    options: WriteOptions = {},
    { types = this.TYPES } = {},
  ): Promise<ClientDocument | null | undefined> {
    const labels = types
      .filter((type) => type !== "base")
      .map((value) => ({ value, label: `TYPES.${this.documentName}.${value}` }));
    const content = renderSandboxTemplate("create", { types: labels });
    const answer = await DialogV2.input({
      window: { title: `Create ${this.documentName}` },
      content,
      ok: { label: "Create" },
    });
    if (!answer) return null;
    const [name, type] = [asText(asData(answer).name), asText(asData(answer).type)];
    return this.create(
      { ...data, name: name.trim() || this.defaultName({ type }), type },
      { renderSheet: true, ...options },
    );
  }

  /** An unsaved document from a whole record, which an earlier generation may have written. */
  static async fromImport(source: Data): Promise<ClientDocument> {
    if (generationOf(source) > pageOptions.generation)
      throw new Error("Documents from a core version newer than the running version cannot be migrated.");
    return new this.implementation(deepClone(migrateRecord(this.documentName, source)));
  }

  static async create(data: object, options: WriteOptions = {}): Promise<ClientDocument | undefined> {
    return (await this.createDocuments([data], options))[0];
  }

  static createDocuments(data: object[], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return requestCreate(this.implementation, data, options);
  }

  static updateDocuments(updates: Data[], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return requestUpdate(this.implementation, updates, options);
  }

  static deleteDocuments(ids: string[], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return requestDelete(this.implementation, ids, options);
  }

  get sheet(): ApplicationV2 | null {
    return sheetFor(this);
  }

  private get _typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  override reset(): void {
    resetting.add(this);
    try {
      super.reset();
    } finally {
      resetting.delete(this);
    }
    if (!this.parent || !resetting.has(this.parent)) runOrReportFault(() => this.prepareData());
  }

  prepareData(): void {
    this._typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const child of this._children()) runOrReportFault(() => child.prepareData());
  }

  prepareDerivedData(): void {}

  /** Resolves to undefined if the update was invalid, was vetoed or changed nothing. */
  async update(changes: Data = {}, options: WriteOptions = {}): Promise<ClientDocument | undefined> {
    return (
      await this.constructor.updateDocuments([{ ...changes, _id: this.id }], this._withParentAndPack(options))
    )[0];
  }

  async delete(options: WriteOptions = {}): Promise<ClientDocument | undefined> {
    return (await this.constructor.deleteDocuments([asText(this.id)], this._withParentAndPack(options)))[0];
  }

  /** An unsaved copy with these changes. */
  clone(changes: Data = {}, { keepId = false } = {}): ClientDocument {
    const data = mergeObject({ ...this.toObject(), ...(keepId ? {} : { _id: null }) }, deepClone(changes));
    return new this.constructor(data, { parent: this.parent, pack: this.pack });
  }

  /** Foundry's Import Data, which replaces the document whole but for where it is filed and who owns it. */
  async importFromJSON(json: string): Promise<this> {
    const { folder, sort, ownership } = this.toObject();
    const data = new this.constructor(asData(JSON.parse(json))).toObject();
    await this.update({ ...data, folder, sort, ownership }, { diff: false, recursive: false });
    return this;
  }

  deleteDialog(): Promise<unknown> {
    return DialogV2.confirm({
      window: { title: `Delete ${this.documentName}` },
      content: `${escapeHTML(this.name ?? "It")} will be deleted for good. Are you sure?`,
      yes: { callback: () => this.delete() },
    });
  }

  createEmbeddedDocuments(name: string, data: object[], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return configFor(name).documentClass.createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(name: string, updates: Data[], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return configFor(name).documentClass.updateDocuments(updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(name: string, ids: string[], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return configFor(name).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  render(force = false, options: RenderOptions = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  async _onClickDocumentLink(): Promise<unknown> {
    return this.sheet?.render({ force: true }) ?? notifications.info(`Foundry would open this ${this.documentName}.`);
  }

  // The `_pre` methods run on the requester's client alone, and the `_on` methods on every client.

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this._typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this._typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this._typeModel?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === currentUser().id) {
      void this.sheet?.render({ force: true, renderContext: `create${this.documentName}`, renderData: data });
    }
    this._typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    this._typeModel?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this._closeApps();
    this._typeModel?._onDelete(options, userId);
  }

  /** Runs on every client after a write to a document that is embedded in this one. */
  _onChildrenChanged(renderContext: string, options: Data): void {
    if (options.render !== false) this.render(false, { renderContext });
  }

  _closeApps(): void {
    for (const app of Object.values(this.apps)) void app.close();
    for (const child of this._children()) child._closeApps();
  }

  protected override _configure(context: DocumentContext): void {
    super._configure(context);
    Object.defineProperty(this, "apps", { value: {} });
  }

  /** As in Foundry, the caller's own object is written to. */
  private _withParentAndPack(options: WriteOptions): WriteOptions {
    return Object.assign(options, { parent: this.parent, pack: this.pack });
  }
}
