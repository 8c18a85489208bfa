import { DocumentCollection } from "../core/collection.ts";
import { configFor } from "../core/config.ts";
import { DataField } from "../data/data-field.ts";
import type { DataModel } from "../data/data-model.ts";
import { asDataList, asList, asText, type Data, jsonClone } from "../data/plain.ts";
import { randomID } from "../data/utils.ts";
import type { ClientDocument } from "./client-document.ts";

/** Stores a list of documents, and initialises to a Collection whose instances are reused across updates. */
export class EmbeddedField extends DataField {
  readonly #collections = new WeakMap<DataModel, DocumentCollection<ClientDocument>>();

  constructor(readonly documentName: string) {
    super({ required: true, initial: [] });
  }

  get documentClass(): typeof ClientDocument {
    return configFor(this.documentName).documentClass;
  }

  collectionOf(parent: DataModel): DocumentCollection<ClientDocument> {
    const collection = this.#collections.get(parent) ?? new DocumentCollection();
    this.#collections.set(parent, collection);
    return collection;
  }

  override initialize(value: unknown, parent: DataModel): DocumentCollection<ClientDocument> {
    const collection = this.collectionOf(parent);
    const documents = asDataList(value).map((source) => {
      const known = collection.get(asText(source._id));
      known?._load(source);
      return known ?? new this.documentClass(source, { parent });
    });
    collection.clear();
    for (const document of documents) collection.set(asText(document.id), document);
    asList(value).splice(0, Infinity, ...documents.map(({ _source }) => _source));
    return collection;
  }

  protected override _cleanType(value: unknown): Data[] {
    return asDataList(jsonClone(value)).map((data) =>
      this.documentClass.cleanData({ ...data, _id: data._id ?? randomID() }),
    );
  }

  protected override _validateType(value: unknown): Error | undefined {
    return asDataList(value)
      .map((source) => this.documentClass._failure(source))
      .find(Boolean);
  }
}
