import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { migrateSystem } from "../../../content/format.ts";

/** Marks an update that stores a document as it already is, and so needs no correcting. */
export const AS_IT_IS = "triptychAsItIs";

/** The base of every data model: an actor's, an item's or a card's `system`. */
export abstract class SystemModel<
  Schema extends foundry.data.fields.DataSchema,
  Parent extends foundry.abstract.Document.Any,
> extends foundry.abstract.TypeDataModel<Schema, Parent> {
  /** The sub-type that the model is for, as `system.json` declares it. */
  static readonly TYPE: string;

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateSystem(source, this.TYPE));
  }

  /** Edits an update in place so that it leaves the fields fitting together, such as a value within its most. */
  correctUpdate(_changes: object): void {}

  protected override async _preUpdate(changes: object, options: object): Promise<boolean | void> {
    if (!(AS_IT_IS in options)) this.correctUpdate(changes);
  }
}
