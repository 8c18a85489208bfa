import type { SettingKey } from "../settings.ts";

type ShowDialog = () => Promise<unknown>;

/** Adds a GM's button to Foundry's settings. `load` fetches the function that shows its dialog. */
export function registerSettingsWindow(key: SettingKey, icon: string, load: () => Promise<ShowDialog>): void {
  let isLoading = false;
  // Foundry wants a class of window at the start. This one draws nothing, so that the dialog can be loaded later.
  class SettingsWindow extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      if (isLoading) return this;
      isLoading = true;
      const show = await load().finally(() => (isLoading = false));
      void show();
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
