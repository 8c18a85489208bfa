import { closestToTarget, requireElement } from "../core/html.ts";
import { recordWidgetCall } from "../core/recorders.ts";
import { renderSandboxTemplate } from "./templates.ts";

/**
 * Stands for Foundry's rich-text editor: it shows its children, and edits its value as plain text. An open editor
 * that leaves the page loses its text, which is the harsher reading. A closed one shows its first children whatever it has saved.
 */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  #value: string | undefined;
  #preview: string | undefined;

  constructor() {
    super();
    this.addEventListener("click", (event) => {
      if (closestToTarget(event, "button.toggle")) this.#edit();
      else if (closestToTarget(event, "button.save")) this.#save();
    });
    // Hide the text area's change events from the form, which gets one only when the editor is saved.
    this.addEventListener("change", (event) => event.target !== this && event.stopPropagation());
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get open(): boolean {
    return this.hasAttribute("open") || !this.hasAttribute("toggled");
  }

  /** While the editor is open, this is its unsaved text. */
  get value(): string {
    return this.querySelector("textarea")?.value ?? this.#value ?? this.getAttribute("value") ?? "";
  }

  connectedCallback(): void {
    this.#preview ??= this.innerHTML;
    this.#value ??= this.value;
    this.removeAttribute("value");
    this.#draw(this.open);
  }

  disconnectedCallback(): void {
    if (this.hasAttribute("open")) this.#draw(!this.hasAttribute("toggled"));
  }

  #draw(open: boolean): void {
    this.toggleAttribute("open", open);
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", open);
    this.classList.toggle("inactive", !open);
    this.innerHTML = renderSandboxTemplate("editor", { open, value: this.#value, preview: this.#preview });
  }

  #edit(): void {
    if (this.matches(":disabled")) return;
    recordWidgetCall("editor", "open", { name: this.name, value: this.value });
    this.#draw(true);
    requireElement("textarea", this).focus();
  }

  #save(): void {
    this.dispatchEvent(new Event("save", { bubbles: true, cancelable: true }));
    const changed = this.value !== this.#value;
    this.#value = this.value;
    recordWidgetCall("editor", "save", { name: this.name, value: this.value });
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
    this.#draw(!this.hasAttribute("toggled"));
  }
}

customElements.define("prose-mirror", ProseMirrorElement);
