// Foundry's own widgets and Dice So Nice are not imitated. Calls to them are recorded for tests to read.
import type { Data } from "../data/plain.ts";

type Widget = "clipboard" | "dice3d" | "editor" | "filePicker" | "manualDice" | "tour";

export const recorded: Data[] = [];

export function recordWidgetCall(widget: Widget, action: string, details: Data): void {
  recorded.push({ widget, action, ...details });
}

export const clipboard = {
  async copyPlainText(text: string): Promise<void> {
    recordWidgetCall("clipboard", "copyPlainText", { text });
  },
};
