import type { Collection } from "../core/collection.ts";
import { OWNERSHIP } from "../core/constants.ts";
import type { User } from "../core/users.ts";
import { BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import { ClientDocument } from "./client-document.ts";
import { EmbeddedField } from "./embedded-field.ts";
import { baseFields, IdField, numberField, type Schema, sidebarDocumentFields } from "./fields.ts";
import { choiceField, OptionalTextField, rangeField } from "./value-fields.ts";

export class JournalEntry extends ClientDocument {
  static override documentName = "JournalEntry";

  declare name: string;
  declare pages: Collection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return {
      ...sidebarDocumentFields(),
      pages: new EmbeddedField("JournalEntryPage"),
      categories: new EmbeddedField("JournalEntryCategory"),
    };
  }
}

export class JournalEntryCategory extends ClientDocument {
  static override documentName = "JournalEntryCategory";

  static override defineSchema(): Schema {
    return { ...baseFields(), name: new StringField({ required: true }), sort: numberField(0) };
  }
}

/** A journal page. The sandbox draws text and pictures, and only stores a video or a PDF. */
export class JournalEntryPage extends ClientDocument {
  static override documentName = "JournalEntryPage";

  declare readonly parent: JournalEntry | null;
  declare name: string;
  declare title: { show: boolean };
  declare text: { content?: string };
  declare sort: number;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      name: new StringField({ required: true, blank: false }),
      type: new StringField({ required: true, choices: ["text", "image", "pdf", "video"], initial: "text" }),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: rangeField(1, 1, 6) }),
      system: new ObjectField(),
      text: new SchemaField({
        content: new HTMLField({ required: false }),
        markdown: new StringField(),
        format: choiceField([1, 2], 1),
      }),
      image: new SchemaField({ caption: new StringField() }),
      video: new SchemaField({
        controls: new BooleanField({ initial: true }),
        loop: new BooleanField({ required: false, initial: undefined }),
        autoplay: new BooleanField({ required: false, initial: undefined }),
        volume: rangeField(0.5),
        timestamp: new NumberField({ min: 0 }),
        width: new NumberField({ integer: true, positive: true }),
        height: new NumberField({ integer: true, positive: true }),
      }),
      src: new OptionalTextField(),
      category: new IdField(),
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
