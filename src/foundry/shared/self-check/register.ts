import { registerSettingsWindow } from "../../core/dialogs/settings-window.ts";
import type { GameDeclaration } from "../declaration.ts";
import type { SelfCheck } from "./window.ts";

/** Adds the button to the settings, and returns what it runs. The checks are loaded only then. */
export function registerSelfCheck(games: readonly GameDeclaration[]): SelfCheck {
  const selfCheck: SelfCheck = async () => (await import("./checks.ts")).runChecks(games);
  registerSettingsWindow("selfCheckWindow", "fa-solid fa-stethoscope", async () => {
    const { offerSelfCheck } = await import("./window.ts");
    return () => offerSelfCheck(selfCheck);
  });
  return selfCheck;
}
