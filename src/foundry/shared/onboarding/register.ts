import { registerSettingsWindow } from "../../core/dialogs/settings-window.ts";

/** Shows the welcome once in each world. The settings can reopen it. */
export function registerWelcome(): void {
  const open = async (): Promise<void> => (await import("./welcome.ts")).welcome();
  registerSettingsWindow("welcomeWindow", "fa-solid fa-door-open", open);
  Hooks.once("ready", () => {
    if (game.users.activeGM?.isSelf && game.settings.get("triptych", "games").length === 0) void open();
  });
}
