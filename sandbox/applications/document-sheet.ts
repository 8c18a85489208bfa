import { OWNERSHIP } from "../core/constants.ts";
import { i18n } from "../core/i18n.ts";
import { notifications } from "../core/notifications.ts";
import { recordWidgetCall } from "../core/recorders.ts";
import { reportFault, throwFault } from "../core/strict.ts";
import { currentUser } from "../core/users.ts";
import type { Data } from "../data/plain.ts";
import { expandObject, getProperty } from "../data/utils.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { packs } from "../documents/packs.ts";
import { ApplicationV2, type Configuration, type RenderOptions } from "./application.ts";
import type { FormDataExtended } from "./form-data.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: OWNERSHIP.LIMITED,
    editPermission: OWNERSHIP.OWNER,
    form: {
      async handler(this: DocumentSheetV2, event: Event, form: HTMLFormElement, data: FormDataExtended): Promise<void> {
        if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data));
      },
    },
    actions: {
      editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): void {
        const field = target.matches("img") ? target.dataset.edit : undefined;
        if (!field) throwFault("The editImage action works only on an img with data-edit.");
        recordWidgetCall("filePicker", "editImage", { uuid: this.document.uuid, field });
        notifications.info("Foundry would open its file picker here.");
      },
    },
  };

  declare readonly options: Configuration & {
    document: ClientDocument;
    viewPermission: number;
    editPermission: number;
  };

  get document(): ClientDocument {
    return this.options.document;
  }

  override get id(): string {
    return this.options.id.replace("{id}", `${this.constructor.name}-${this.document.uuid.replaceAll(".", "-")}`);
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return `${i18n.localize(`TYPES.${documentName}.${type}`)}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(currentUser(), this.options.viewPermission);
  }

  /** Whether the user may edit the document. False in a locked pack, even for a GM. */
  get isEditable(): boolean {
    return (
      !packs.get(this.document.pack ?? "")?.locked &&
      this.document.testUserPermission(currentUser(), this.options.editPermission)
    );
  }

  protected override _canRender(): false | void {
    if (this.isVisible) return undefined;
    notifications.warn(`You do not have permission to view this ${this.document.documentName} sheet.`);
    return false;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      rootId,
      user: currentUser(),
    };
    return { ...(await super._prepareContext(options)), ...own };
  }

  /** Registers the sheet to be redrawn when its document changes. An override must call `super`. */
  protected override async _onFirstRender(): Promise<void> {
    this.document.apps[this.id] = this;
  }

  protected override async _onRender(): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
    for (const { name, value } of this.element?.querySelectorAll<HTMLInputElement>("input[name^='system.']:enabled") ??
      []) {
      const [stored, prepared] = [this.document._source, this.document].map((data) => String(getProperty(data, name)));
      if (value === prepared && value !== stored)
        reportFault(`The input ${name} shows a derived value, which a submit would save.`);
    }
  }

  protected override _onClose(): void {
    delete this.document.apps[this.id];
  }

  /** Disables or enables every form control, buttons included. Links that have an action still work. */
  protected _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  protected _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  /** Returns the form's changes. Throws if any field is invalid, so that nothing is saved. */
  protected _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended): Data {
    const changes = this._processFormData(event, form, data);
    this.document.updateSource(changes, { dryRun: true });
    return changes;
  }

  protected async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    changes: Data,
    options: Data = {},
  ): Promise<void> {
    await this.document.update(changes, options);
  }
}
