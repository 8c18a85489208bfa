import { ask } from "../../core/dialogs/prompt.ts";
import { registerSettingsWindow } from "../../core/dialogs/settings-window.ts";
import { t } from "../../core/text/translate.ts";
import type { GameDeclaration } from "../declaration.ts";
import type { SelfCheckReport } from "./checks.ts";

type SelfCheck = () => Promise<SelfCheckReport>;

/** The context of `self-check/window`. There is no report before the checks have run. */
interface SelfCheckForm {
  readonly report: SelfCheckReport | null;
}

const WINDOW = { game: null, template: "self-check/window", initial: true, read: () => true } as const;

async function showReport(selfCheck: SelfCheck): Promise<void> {
  ui.notifications.info(t("SelfCheck.running"));
  const report = await selfCheck();
  const copy = await ask({
    ...WINDOW,
    title: t("Settings.selfCheckWindow.name"),
    button: t("SelfCheck.copy"),
    form: (): SelfCheckForm => ({ report }),
  });
  if (copy) await game.clipboard.copyPlainText(report.text);
}

/** Adds the button to the settings, and returns what it runs. The checks are loaded only then. */
export function registerSelfCheck(games: readonly GameDeclaration[]): SelfCheck {
  const selfCheck: SelfCheck = async () => (await import("./checks.ts")).runChecks(games);
  registerSettingsWindow(
    "selfCheckWindow",
    "fa-solid fa-stethoscope",
    () => ({
      ...WINDOW,
      title: t("Settings.selfCheckWindow.name"),
      button: t("SelfCheck.run"),
      form: (): SelfCheckForm => ({ report: null }),
    }),
    () => showReport(selfCheck),
  );
  return selfCheck;
}
