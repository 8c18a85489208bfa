import type { SettingKey } from "../settings.ts";

/** Adds a GM's button to Foundry's settings. `open` shows its dialog, and resolves once that is done with. */
export function registerSettingsWindow(key: SettingKey, icon: string, open: () => Promise<unknown>): void {
  // Foundry wants a class of window at the start. This one draws nothing, so that the dialog can be loaded later.
  class SettingsWindow extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      void open();
      return this;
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
