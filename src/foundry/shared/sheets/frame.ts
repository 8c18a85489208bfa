// What actor and item sheets do alike. Foundry gives them different base classes, so they share it by composition.
import { isAntagonist } from "../../../content/appearance.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { elementOf } from "../../core/elements.ts";
import { enrich } from "../../core/text/enrich.ts";
import { componentsLoaded } from "../../core/text/templates.ts";
import { fieldHint, fieldLabel, typeName } from "../../core/text/translate.ts";
import { type InputGroup, inputsOf } from "./inputs.ts";
import { pressLinksByKey } from "./links.ts";
import { SheetSaver } from "./saver.ts";

/** One rich-text field, as `sheets/texts` reads it. */
interface RichText {
  readonly field: string;
  readonly value: string;
  readonly label: string;
  readonly hint: string | null;
  readonly html: string;
}

/** What every template of a sheet may read, besides Foundry's own context. */
interface SheetContext {
  readonly editing: boolean;
  /** The document's data model. */
  readonly system: unknown;
  readonly typeName: string;
  /** Empty in play mode. */
  readonly inputs: InputGroup;
  readonly texts: readonly RichText[];
}

interface FramedSheet {
  readonly document: Actor.Implementation | Item.Implementation;
  readonly isEditable: boolean;
  readonly element: HTMLElement;
  render(): Promise<unknown>;
}

export class SheetFrame {
  #unlocked = false;
  #drawnTexts = "";
  readonly #saver = new SheetSaver(() => this.sheet.document);

  constructor(private readonly sheet: FramedSheet) {}

  get editing(): boolean {
    return this.#unlocked && this.sheet.isEditable;
  }

  setEditing(editing: boolean): void {
    this.#unlocked = editing;
    this.#saver.forget();
  }

  toggleMode(): Promise<unknown> {
    this.setEditing(!this.editing);
    return this.sheet.render();
  }

  /** Sheets open in play mode, except that of a document that was just created. */
  chooseMode({ renderContext }: { renderContext?: unknown }): void {
    if (renderContext === `create${this.sheet.document.documentName}`) this.#unlocked = true;
  }

  /** The rich texts are redrawn only when they change, so that a reader keeps their place in them. */
  skipUnchangedEditors(options: { parts?: unknown; isFirstRender?: unknown }): void {
    const { document, isEditable } = this.sheet;
    const texts = JSON.stringify([this.#texts(), isEditable, document.isOwner, document.limited]);
    if (!options.isFirstRender && texts === this.#drawnTexts && Array.isArray(options.parts)) {
      options.parts = options.parts.filter((part) => part !== "texts");
    }
    this.#drawnTexts = texts;
  }

  async context(): Promise<SheetContext> {
    await componentsLoaded();
    const { document } = this.sheet;
    const texts = this.#texts().map(async ([field, value]) => ({
      field,
      value,
      label: fieldLabel(field),
      hint: document.documentName === "Actor" ? fieldHint(field) : null,
      html: await enrich(value, document, { secrets: document.isOwner }),
    }));
    return {
      editing: this.editing,
      system: document.system,
      typeName: typeName(document.documentName, document.type),
      inputs:
        this.editing && document.system instanceof foundry.abstract.TypeDataModel ? inputsOf(document.system) : {},
      texts: await Promise.all(texts),
    };
  }

  /** Saves a change of the form with `write`, and then redraws the field, which was left as it was typed meanwhile. */
  async save(event: Event, changes: object, write: () => Promise<void>): Promise<void> {
    const field = elementOf(event.target, "[name]");
    if (!field) return withWriteLock(write);
    try {
      await this.#saver.save(field, changes, write);
    } finally {
      await (field.matches("prose-mirror") ? this.#redrawAll() : this.sheet.render());
    }
  }

  listen(): void {
    // An editor is not redrawn while it is open, and reports no change if it closes with the text that it had.
    this.sheet.element.addEventListener("save", () => void this.#redrawAll());
    pressLinksByKey(this.sheet.element);
  }

  #redrawAll(): Promise<unknown> {
    this.#drawnTexts = "";
    return this.sheet.render();
  }

  #texts(): (readonly [string, string])[] {
    const { document } = this.sheet;
    const tactics = isAntagonist(document.system) ? ["tactics"] : [];
    return (document.limited ? ["description"] : [...tactics, "description", "notes"]).flatMap((field) => {
      const value = foundry.utils.getProperty(document, `system.${field}`);
      return typeof value === "string" ? [[field, value] as const] : [];
    });
  }
}
