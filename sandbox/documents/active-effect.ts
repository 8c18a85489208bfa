import { BooleanField, StringField } from "../data/fields.ts";
import { ClientDocument } from "./client-document.ts";
import { baseFields, type Schema, SetField, textField } from "./fields.ts";

/** An effect that only carries statuses. `changes` and durations differ between v13 and v14, and are not offered. */
export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect";

  declare img: string;
  declare disabled: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      name: new StringField({ required: true, blank: false }),
      img: textField("icons/svg/aura.svg"),
      disabled: new BooleanField(),
      statuses: new SetField(textField()),
    };
  }
}
