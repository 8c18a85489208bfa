import type { Collection } from "../core/collection.ts";
import { OWNERSHIP } from "../core/constants.ts";
import type { User } from "../core/users.ts";
import { BooleanField, HTMLField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import { ClientDocument } from "./client-document.ts";
import { EmbeddedField } from "./embedded-field.ts";
import { baseFields, numberField, type Schema, sidebarDocumentFields } from "./fields.ts";

export class JournalEntry extends ClientDocument {
  static override documentName = "JournalEntry";

  declare name: string;
  declare pages: Collection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...sidebarDocumentFields(), pages: new EmbeddedField("JournalEntryPage") };
  }
}

/** A journal page. The sandbox offers only the "text" type. */
export class JournalEntryPage extends ClientDocument {
  static override documentName = "JournalEntryPage";

  declare readonly parent: JournalEntry | null;
  declare name: string;
  declare title: { show: boolean };
  declare text: { content: string };
  declare sort: number;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      name: new StringField({ required: true, blank: false }),
      type: new StringField({ required: true, choices: ["text"], initial: "text" }),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: numberField(1) }),
      text: new SchemaField({ content: new HTMLField(), format: numberField(1) }),
      sort: numberField(0),
      ownership: new ObjectField({ initial: { default: OWNERSHIP.INHERIT } }),
    };
  }

  /** Unlike other embedded documents, a page may have an ownership of its own. */
  override getUserLevel(user: User): number {
    const own = this.ownership?.[user.id] ?? this.ownership?.default ?? OWNERSHIP.INHERIT;
    return this.pack || own === OWNERSHIP.INHERIT ? super.getUserLevel(user) : own;
  }

  override async _onClickDocumentLink(): Promise<unknown> {
    const sheet = await this.parent?.sheet?.render({ force: true });
    return sheet?.element?.querySelector(`[data-page-id="${this.id}"]`)?.scrollIntoView();
  }
}
