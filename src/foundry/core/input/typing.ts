// Knows which fields hold something that is not stored yet.
import { elementOf } from "../elements.ts";

export const TEXT_FIELDS = ":is([type=text], [type=number], textarea):not(prose-mirror *)";

/** Fields that have been typed in since their last change event. */
const unsent = new WeakSet<Element>();
/** How many of each field's saves are under way. */
const saving = new WeakMap<Element, number>();

/** Foundry's rich-text editor has `open` while it is being edited. */
export function isUnsaved(control: Element): boolean {
  return unsent.has(control) || Boolean(saving.get(control)) || control.matches("prose-mirror[open]");
}

/** Keeps a field as the user left it until `save` is over. */
export async function whileSaving<T>(field: Element, save: () => Promise<T>): Promise<T> {
  saving.set(field, (saving.get(field) ?? 0) + 1);
  try {
    return await save();
  } finally {
    saving.set(field, (saving.get(field) ?? 1) - 1);
  }
}

/** Whether a change or a blur is to be acted on. Chrome also reports both as it takes a field out of the page. */
export async function isMeant(control: Element): Promise<boolean> {
  const wasOut = !control.isConnected;
  await Promise.resolve();
  return wasOut || control.isConnected;
}

function send(field: Element): void {
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Reports a change for each half-typed field under an element that has left the page for good. */
export function sendUnsent(root: Element): void {
  for (const field of root.querySelectorAll(TEXT_FIELDS)) if (unsent.has(field)) send(field);
}

export function watchTyping(root: Element): void {
  root.addEventListener("input", ({ target }) => {
    const field = elementOf(target, TEXT_FIELDS);
    if (field) unsent.add(field);
  });
  const onField = (type: string, run: (field: HTMLElement, event: Event) => unknown): void =>
    root.addEventListener(type, async (event) => {
      const field = elementOf(event.target, TEXT_FIELDS);
      if (field && (await isMeant(field)) && unsent.has(field)) run(field, event);
    });
  onField("change", (field) => unsent.delete(field));
  // A browser reports no change for a field that was put back into the page, or was typed back to its old text.
  onField("focusout", send);
  onField("keyup", (field, event) => Reflect.get(event, "key") === "Enter" && send(field));
}
