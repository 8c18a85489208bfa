import { cleanHTML, parseHTML, toElement } from "../core/html.ts";
import { reportFault } from "../core/strict.ts";
import type { Data } from "../data/plain.ts";
import { ApplicationV2, type Configuration } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";
import { mergeOptions } from "./options.ts";
import { renderSandboxTemplate } from "./templates.ts";

interface Button {
  action: string;
  label: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends Data {
  buttons?: Button[];
  content?: string | HTMLDivElement;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  yes?: Partial<Button>;
  no?: Partial<Button>;
  ok?: Partial<Button>;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "dialog-{id}", tag: "dialog", classes: ["dialog"] };

  declare readonly options: Configuration & DialogOptions;

  /** Opens a dialog, and resolves to the chosen button's result, or to null if the dialog is dismissed. */
  static wait({ render, close, rejectClose, ...options }: DialogOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without a choice."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    return this.wait({
      ...mergeOptions({ position: { width: 400 } }, options),
      buttons: [
        { action: "yes", label: "Yes", callback: () => true, ...yes },
        { action: "no", label: "No", default: !yes?.default, callback: () => false, ...no },
        ...buttons,
      ],
    });
  }

  static prompt({ ok, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", default: true, ...ok };
    return this.wait({ ...mergeOptions({ position: { width: 400 } }, options), buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...options }: DialogOptions = {}): Promise<unknown> {
    const callback: Button["callback"] = (_, { form }) => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }

  /** Draws the form. String content is sanitised; an element is copied as unsanitised markup, without its listeners. */
  protected override async _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.options;
    if (buttons.length === 0) throw new Error("A dialog needs at least one button.");
    const html = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    if (parseHTML(html).querySelector("form")) reportFault("A dialog's content has a form inside the dialog's own.");
    const form = toElement(renderSandboxTemplate("dialog", { content: html, buttons }));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (event.submitter instanceof HTMLButtonElement) void this._onSubmit(event.submitter, event);
    });
    return form;
  }

  protected override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  protected override async _onFirstRender(): Promise<void> {
    const frame = this.element;
    if (!(frame instanceof HTMLDialogElement)) return;
    frame.addEventListener("keydown", ({ key }) => key === "Escape" && void this.close());
    if (this.options.modal) frame.showModal();
    else frame.show();
    this.setPosition();
  }

  protected override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (!(target instanceof HTMLButtonElement) || !target.closest(".form-footer") || event.button !== 0) return;
    // This skips the browser's form validation, so `min` and `required` are not enforced.
    event.preventDefault();
    void this._onSubmit(target, event);
  }

  /**
   * Runs the button's callback and closes. If the callback returns null or nothing, the result is the action's name.
   */
  protected async _onSubmit(target: HTMLButtonElement, event: Event): Promise<void> {
    const button = this.options.buttons?.find(({ action }) => action === target.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    await this.close({ submitted: true });
  }
}
