import { CONFIG } from "../core/config.ts";
import { i18n } from "../core/i18n.ts";
import { pageOptions } from "../core/page-options.ts";
import { throwFault } from "../core/strict.ts";
import type { DataField } from "../data/data-field.ts";
import type { DataModel } from "../data/data-model.ts";
import { BooleanField, SchemaField, StringField } from "../data/fields.ts";
import { asData, asDataList, asText, type Data } from "../data/plain.ts";
import { ClientDocument } from "./client-document.ts";
import { applyChangeTo, applyToField, changesField, type EffectChange, withType } from "./effect-changes.ts";
import { baseFields, type Schema, SetField, textField } from "./fields.ts";

function onlyOn(generation: 13 | 14, name: string): void {
  if ((generation === 14) !== pageOptions.generation >= 14)
    throwFault(`ActiveEffect's ${name} is for v${generation} alone.`);
}

/** An effect with statuses and changes. Durations are not offered. */
export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect";

  declare ["constructor"]: typeof ActiveEffect;
  declare img: string;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare changes: EffectChange[];
  declare system?: { changes: EffectChange[] };

  static override defineSchema(): Schema {
    const changes = { changes: changesField() };
    return {
      ...baseFields(),
      name: new StringField({ required: true, blank: false }),
      img: textField("icons/svg/aura.svg"),
      disabled: new BooleanField(),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(textField()),
      ...(pageOptions.generation < 14 ? changes : { system: new SchemaField(changes) }),
    };
  }

  static override migrateData(source: Data): Data {
    if (pageOptions.generation < 14 || !source.changes) return source;
    source.system = { ...asData(source.system ?? {}), changes: asDataList(source.changes).map(withType) };
    delete source.changes;
    return source;
  }

  static async fromStatusEffect(id: string): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find((candidate) => candidate.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to ActiveEffect.fromStatusEffect.`);
    return new this({ _id: status._id, name: i18n.localize(asText(status.name)), img: status.img, statuses: [id] });
  }

  static applyField(target: DataModel, change: EffectChange, field: DataField): unknown {
    onlyOn(13, "applyField");
    return applyToField(target, change, field);
  }

  static applyChangeField(target: DataModel, change: EffectChange, { field }: { field: DataField }): unknown {
    onlyOn(14, "applyChangeField");
    return applyToField(target, change, field);
  }

  static applyChange(target: DataModel, change: EffectChange): Data {
    onlyOn(14, "applyChange");
    return applyChangeTo(target, change);
  }

  get active(): boolean {
    return !this.disabled;
  }

  /** The actor that it changes: its parent, or the owner of the item that it is transferred from. */
  get target(): ClientDocument | null {
    return this.transfer && this.parent?.documentName === "Item" ? this.parent.parent : this.parent;
  }

  get _changes(): EffectChange[] {
    return this.system?.changes ?? this.changes;
  }

  apply(target: DataModel, change: EffectChange): Data {
    onlyOn(13, "apply");
    return applyChangeTo(target, change);
  }

  override prepareBaseData(): void {
    if (pageOptions.generation >= 14)
      Object.defineProperty(this, "changes", { get: () => onlyOn(13, "changes"), configurable: true });
  }
}
