// When a part is redrawn, Foundry restores only the focus. This keeps what was being typed, and the selection.
import { inputOf } from "../../core/elements.ts";

const TYPING = "data-typing";

/** Marks an input from the first key typed in it until its change is sent. */
export function watchTyping(element: HTMLElement): void {
  for (const type of ["input", "change"]) {
    element.addEventListener(type, ({ target }) => inputOf(target)?.toggleAttribute(TYPING, type === "input"));
  }
}

/** Call while `prior` is still in the page, and call the returned function once `next` has the focus. */
export function keepTyping(next: HTMLElement, prior: HTMLElement): () => void {
  const typed = inputOf(prior.querySelector(":focus:is([type=text], [type=number])"));
  const redrawn = [...next.querySelectorAll("input")].find(({ name }) => name === typed?.name);
  if (!typed || !redrawn) return () => undefined;
  const { value, selectionStart, selectionEnd } = typed;
  const unsent = typed.hasAttribute(TYPING);
  // Chrome reports a change when an edited input is taken out of the page, and half a word is not to be saved.
  typed.addEventListener("change", (event) => event.stopPropagation());
  return () => {
    if (unsent) {
      redrawn.value = "";
      redrawn.value = value;
      redrawn.toggleAttribute(TYPING, true);
      // No change is reported for a value that a script has set, so send one on blur.
      redrawn.addEventListener("blur", () => {
        if (redrawn.hasAttribute(TYPING)) redrawn.dispatchEvent(new Event("change", { bubbles: true }));
      });
    }
    // A number input does not report its selection. If nothing was typed, select it all, as Tab did.
    if (selectionStart !== null) redrawn.setSelectionRange(selectionStart, selectionEnd);
    else if (!unsent) redrawn.select();
  };
}
