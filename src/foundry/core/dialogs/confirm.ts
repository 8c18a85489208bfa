import { renderTemplate } from "../text/templates.ts";
import { t } from "../text/translate.ts";

/** Asks a yes-or-no question. Closing the dialog counts as no. */
export async function confirm(title: string, question: string): Promise<boolean> {
  const content = await renderTemplate("dialogs/confirm", { question });
  const options = { window: { title }, classes: ["triptych-question"], content };
  return (await foundry.applications.api.DialogV2.confirm(options)) === true;
}

export function confirmDeletion(name: string): Promise<boolean> {
  return confirm(t("Sheet.delete", { name }), t("Sheet.deleteQuestion", { name }));
}
