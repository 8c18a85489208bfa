import type { DocumentCollection } from "../core/collection.ts";
import { constantValue, OWNERSHIP } from "../core/constants.ts";
import { throwFault } from "../core/strict.ts";
import { currentUser, type User, users } from "../core/users.ts";
import { DataModel, type ModelContext } from "../data/data-model.ts";
import { asDataList, type Data, isPlain } from "../data/plain.ts";
import { embeddedListsIn, storageListKey } from "../database/layout.ts";
import type { WriteAction } from "../database/log.ts";
import type { ClientDocument } from "./client-document.ts";
import { EmbeddedField } from "./embedded-field.ts";
import { modelFor } from "./fields.ts";
import { packs } from "./packs.ts";

export interface DocumentContext extends ModelContext {
  pack?: string | null;
}

/** A document's identity, parent, embedded collections and permissions. */
export class BaseDocument extends DataModel {
  static documentName = "";

  declare ["constructor"]: typeof BaseDocument;
  declare readonly parent: ClientDocument | null;
  declare pack: string | null;
  declare _id: string | null;
  declare ownership?: Record<string, number>;
  declare flags: Data;

  // oxlint-disable-next-line no-useless-constructor -- Declared only to widen the type of `context`.
  constructor(data?: Data, context?: DocumentContext) {
    super(data, context);
  }

  static override _migrate(source: Data): Data {
    super._migrate(source);
    if (isPlain(source.system)) modelFor(this.documentName, source)?._migrate(source.system);
    for (const [name, field] of Object.entries(this.schema.fields)) {
      if (field instanceof EmbeddedField)
        for (const inner of asDataList(source[name])) field.documentClass._migrate(inner);
    }
    return source;
  }

  get documentName(): string {
    return this.constructor.documentName;
  }

  /** The id, which is null until the document is stored, including during `_preCreate`. */
  get id(): string | null {
    return this._id;
  }

  get uuid(): string {
    const holder = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    const own = this.id ? `${this.documentName}.${this.id}` : this.documentName;
    return holder ? `${holder}.${own}` : own;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get permission(): number {
    return currentUser().isGM ? OWNERSHIP.OWNER : this.getUserLevel(currentUser());
  }

  get isOwner(): boolean {
    return this.testUserPermission(currentUser(), "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  getUserLevel(user: User = currentUser()): number {
    if (this.parent) return this.parent.getUserLevel(user);
    if (this.pack) return packs.get(this.pack)?.getUserLevel(user) ?? OWNERSHIP.NONE;
    const own = this.ownership?.[user.id] ?? OWNERSHIP.INHERIT;
    return own === OWNERSHIP.INHERIT ? (this.ownership?.default ?? OWNERSHIP.NONE) : own;
  }

  testUserPermission(user: User, permission: string | number, { exact = false } = {}): boolean {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    return exact ? level === constantValue(OWNERSHIP, permission) : level >= constantValue(OWNERSHIP, permission);
  }

  canUserModify(user: User, action: WriteAction, changes: Data = {}): boolean {
    return (
      user.isGM ||
      this._canPlayerModify(
        user,
        action,
        Object.keys(changes).filter((key) => key !== "_id"),
      )
    );
  }

  getEmbeddedCollection(documentName: string): DocumentCollection<ClientDocument> {
    const field = this._embeddedFields().find((candidate) => candidate.documentName === documentName);
    return field?.collectionOf(this) ?? throwFault(`${this.documentName} holds no ${documentName} documents.`);
  }

  getEmbeddedDocument(documentName: string, id: string): ClientDocument | undefined {
    return this.getEmbeddedCollection(documentName).get(id);
  }

  /** Every document that is embedded directly in this one. */
  _children(): ClientDocument[] {
    return this._embeddedFields().flatMap((field) => field.collectionOf(this).contents);
  }

  protected _canPlayerModify(user: User, action: WriteAction, keys: string[]): boolean {
    const allowed = this.isEmbedded || (action === "update" && !keys.includes("ownership"));
    return allowed && this.testUserPermission(user, "OWNER");
  }

  protected override _configure({ pack }: DocumentContext): void {
    this.pack = pack ?? this.parent?.pack ?? null;
  }

  protected override _keyedLists(): string[] {
    return embeddedListsIn(storageListKey(this.documentName));
  }

  private _embeddedFields(): EmbeddedField[] {
    return Object.values(this.schema.fields).filter((field) => field instanceof EmbeddedField);
  }
}
