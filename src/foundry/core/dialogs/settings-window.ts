import type { SettingKey } from "../settings.ts";
import { type Prompt, PromptDialog } from "./prompt.ts";

/** Adds a GM's button to Foundry's settings, which opens a dialog and saves what is chosen in it. */
export function registerSettingsWindow<Choices, Form>(
  key: SettingKey,
  icon: string,
  prompt: () => Prompt<Choices, Form>,
  save: (choices: Choices) => Promise<unknown>,
): void {
  class SettingsWindow extends PromptDialog<Choices, Form> {
    constructor() {
      super(prompt(), (choices) => void (choices && save(choices)));
    }
  }
  const text = (part: string): string => `TRIPTYCH.Settings.${key}.${part}`;
  game.settings.registerMenu("triptych", key, {
    name: text("name"),
    label: text("label"),
    hint: text("hint"),
    icon,
    type: SettingsWindow,
    restricted: true,
  });
}
