import { closestToTarget, requireElement } from "../core/html.ts";
import { recordWidgetCall } from "../core/recorders.ts";
import { renderSandboxTemplate } from "./templates.ts";

/** Stands for Foundry's rich-text editor: it shows its children, and edits its value as plain text. */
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

  get value(): string {
    return this.#value ?? this.getAttribute("value") ?? "";
  }

  connectedCallback(): void {
    if (this.#preview !== undefined) return;
    this.#preview = this.innerHTML;
    this.#draw(false);
  }

  #draw(editing: boolean): void {
    const open = editing || !this.hasAttribute("toggled");
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", open);
    this.classList.toggle("inactive", !open);
    this.innerHTML = renderSandboxTemplate("editor", { open, value: this.value, preview: this.#preview });
  }

  #edit(): void {
    if (this.matches(":disabled")) return;
    recordWidgetCall("editor", "open", { name: this.name, value: this.value });
    this.#draw(true);
    requireElement("textarea", this).focus();
  }

  #save(): void {
    this.#value = this.querySelector("textarea")?.value;
    recordWidgetCall("editor", "save", { name: this.name, value: this.value });
    this.#draw(false);
    this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
  }
}

customElements.define("prose-mirror", ProseMirrorElement);
