import { type Prompt, PromptDialog } from "../../core/dialogs/prompt.ts";
import { inputOf } from "../../core/elements.ts";

const STOPS = ":is(input:not([type=radio], [type=hidden]), :checked[type=radio], select, [type=submit]):enabled";

/** Enter in a field would submit the form, with the later questions unanswered. It moves to the next one instead. */
function moveOnAtEnter(event: KeyboardEvent): void {
  const input = inputOf(event.target);
  if (!input?.form || event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const follows = (stop: Node): number => input.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING;
  const next = [...input.form.querySelectorAll<HTMLElement>(STOPS)].find(follows);
  next?.focus();
  inputOf(next)?.select();
}

/** Resolves to the choices, or to null if the guide is dismissed. */
export function askInGuide<Choices, Form>(prompt: Prompt<Choices, Form>): Promise<Choices | null> {
  return new Promise((resolve, reject) => {
    new PromptDialog(prompt, resolve).render({ force: true }).then(({ element }) => {
      element.addEventListener("keydown", moveOnAtEnter);
      inputOf(element.querySelector("[autofocus]"))?.select();
    }, reject);
  });
}
