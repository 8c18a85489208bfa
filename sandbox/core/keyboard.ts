import { runOrReportFault } from "./strict.ts";

interface Keybinding {
  editable?: { key: string }[];
  /** Returns true if it has used the key. */
  onDown?: () => unknown;
}

const bindings: Keybinding[] = [];

/** `game.keyboard`, which knows the codes of the keys that are held down. */
export const keyboard = { downKeys: new Set<string>() };

/** `game.keybindings`. Only keys with no modifier are bound. */
export const keybindings = {
  register(_namespace: string, _action: string, binding: Keybinding): void {
    bindings.push(binding);
  },
};

/** As in Foundry, no binding fires while a field, or a button of a form, has the focus. */
function runBindings(event: KeyboardEvent): void {
  const isModified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
  const hasFocus = document.activeElement?.matches("input, select, textarea, form button, [data-keyboard-focus=true]");
  if (isModified || hasFocus || event.repeat) return;
  for (const { editable = [], onDown } of bindings)
    if (editable.some(({ key }) => key === event.code)) runOrReportFault(() => onDown?.() && event.preventDefault());
}

addEventListener("keydown", runBindings);
addEventListener("keydown", ({ code }) => keyboard.downKeys.add(code));
addEventListener("keyup", ({ code }) => keyboard.downKeys.delete(code));
