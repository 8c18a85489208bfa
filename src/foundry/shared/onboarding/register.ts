import { isActiveGM } from "../../core/active-gm.ts";
import { registerSettingsWindow } from "../../core/dialogs/settings-window.ts";

/** Shows the welcome once in each world. The settings can reopen it. */
async function welcomeFirstGM(): Promise<void> {
  if (!isActiveGM() || game.settings.get("triptych", "games").length > 0) return;
  await (await import("./welcome.ts")).welcome();
}

export function registerWelcome(): void {
  registerSettingsWindow("welcomeWindow", "fa-solid fa-door-open", async () => (await import("./welcome.ts")).welcome);
  Hooks.once("ready", () => void welcomeFirstGM());
}
