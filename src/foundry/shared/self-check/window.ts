import { ask } from "../../core/dialogs/prompt.ts";
import { t } from "../../core/text/translate.ts";
import type { SelfCheckReport } from "./checks.ts";

export type SelfCheck = () => Promise<SelfCheckReport>;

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

export async function offerSelfCheck(selfCheck: SelfCheck): Promise<void> {
  const isWanted = await ask({
    ...WINDOW,
    title: t("Settings.selfCheckWindow.name"),
    button: t("SelfCheck.run"),
    form: (): SelfCheckForm => ({ report: null }),
  });
  if (isWanted) await showReport(selfCheck);
}
