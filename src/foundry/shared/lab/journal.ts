import type { GameId } from "../../../content/games.ts";
import type { Report } from "../../../lab/report.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { renderTemplate } from "../../core/text/templates.ts";
import { t } from "../../core/text/translate.ts";

/** Foundry would turn a name such as "[[/r 1d6]]" into a roll. An invisible word joiner prevents that. */
function escapeEnrichers(html: string): string {
  return html.replaceAll(/@|\[(?=\[)/g, "$&\u2060");
}

export async function saveAsJournal(report: Report, game: GameId): Promise<void> {
  const content = escapeEnrichers(await renderTemplate("lab/journal", { report, game }));
  const name = t("Lab.journal", { title: report.title });
  const pages = [{ name, type: "text" as const, title: { show: false }, text: { content } }];
  const entry = await JournalEntry.implementation.create({ name, pages }, { renderSheet: true });
  if (!entry) throw new Refusal("notCreated", { name });
}
