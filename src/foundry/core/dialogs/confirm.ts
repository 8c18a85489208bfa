import { renderTemplate } from "../text/templates.ts";

/** Asks a yes-or-no question. Closing the dialog counts as no. */
export async function confirm(title: string, question: string): Promise<boolean> {
  const content = await renderTemplate("dialogs/confirm", { question });
  return (await foundry.applications.api.DialogV2.confirm({ window: { title }, content })) === true;
}
