// The fields that only Foundry's own documents use.
import { configFor } from "../core/config.ts";
import { IMAGE_TYPES, typeOfFile } from "../core/file-types.ts";
import { declaredTypes } from "../core/release.ts";
import type { DataField, FieldContext } from "../data/data-field.ts";
import type { DataModel } from "../data/data-model.ts";
import { ArrayField, NumberField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import { asData, asList, asText, type Data } from "../data/plain.ts";
import type { TypeDataModel } from "../data/type-data-model.ts";
import { deepClone } from "../data/utils.ts";
import type { ClientDocument } from "./client-document.ts";
import { EmbeddedField } from "./embedded-field.ts";
import { packs } from "./packs.ts";
import { folders } from "./world.ts";

export type Schema = Record<string, DataField>;

export function modelFor(documentName: string, source: Data = {}): typeof TypeDataModel | undefined {
  return configFor(documentName).dataModels[asText(source.type) || "base"];
}

export class IdField extends StringField {
  constructor() {
    super({ required: true, nullable: true, initial: null, validate: (id) => /^[a-zA-Z0-9]{16}$/.test(asText(id)) });
  }

  protected override _cleanType(value: unknown): string {
    return asText(value instanceof Object && "id" in value ? value.id : value);
  }
}

/** Stores an id, and initialises to the document with that id. */
export class ReferenceField extends IdField {
  constructor(private readonly collection: { get(id: string): unknown }) {
    super();
  }

  override initialize(id: unknown): unknown {
    return this.collection.get(asText(id)) ?? null;
  }
}

/** Stores a folder's id, and resolves it in the document's pack if it has one, or else in the world. */
export class FolderField extends IdField {
  override initialize(id: unknown, { pack }: ClientDocument): () => unknown {
    return () => (pack ? packs.get(pack)?.folders : folders)?.get(asText(id)) ?? null;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown): Set<unknown> {
    return new Set(deepClone(asList(value)));
  }
}

/** The `system` field. Delegates to the model registered for the document's type, if there is one. */
class SystemField extends ObjectField {
  constructor(private readonly documentName: string) {
    super();
  }

  override initialize(value: unknown, parent?: DataModel): unknown {
    const Model = modelFor(this.documentName, parent?._source);
    return Model && parent ? new Model(asData(value), { parent }) : super.initialize(value);
  }

  protected override _cleanType(value: unknown, context: FieldContext): unknown {
    return modelFor(this.documentName, context.source)?.cleanData(asData(value)) ?? super._cleanType(value, context);
  }

  protected override _validateType(value: unknown, { source }: FieldContext): Error | undefined {
    return modelFor(this.documentName, source)?._failure(asData(value));
  }
}

export function numberField(initial: number, integer = true): NumberField {
  return new NumberField({ required: true, nullable: false, integer, initial });
}

export function textField(initial = ""): StringField {
  return new StringField({ required: true, initial });
}

export function baseFields(): Schema {
  const text = (): StringField => new StringField({ required: true, nullable: true, initial: null });
  const _stats = new SchemaField({
    coreVersion: text(),
    systemId: text(),
    systemVersion: text(),
    createdTime: new NumberField({ required: true }),
    modifiedTime: new NumberField({ required: true }),
    lastModifiedBy: text(),
    compendiumSource: text(),
    duplicateSource: text(),
    exportSource: new ObjectField({ nullable: true, initial: null }),
  });
  return { _id: new IdField(), flags: new ObjectField(), _stats };
}

/** `type` and `system`. Actors and items have no "base" type to fall back on. */
export function typeFields(documentName: string, { base }: { base: boolean }): Schema {
  const choices = (): string[] => [...declaredTypes(documentName), ...(base ? ["base"] : [])];
  const type = new StringField({ required: true, choices, initial: base ? "base" : undefined });
  return { type, system: new SystemField(documentName) };
}

/** The fields shared by every document that is listed in the sidebar. */
export function sidebarDocumentFields(): Schema {
  return {
    ...baseFields(),
    name: new StringField({ required: true, blank: false }),
    folder: new FolderField(),
    sort: numberField(0),
    ownership: new ObjectField({ initial: { default: 0 } }),
  };
}

/** The fields shared by actors and items. */
export function actorOrItemFields(documentName: string, image: (source: Data) => string): Schema {
  return {
    ...sidebarDocumentFields(),
    ...typeFields(documentName, { base: false }),
    img: new StringField({
      required: true,
      blank: false,
      initial: image,
      validate: (path) => typeOfFile(asText(path), IMAGE_TYPES) !== undefined,
    }),
    effects: new EmbeddedField("ActiveEffect"),
  };
}
