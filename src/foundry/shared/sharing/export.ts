import { describeProblem, Faults } from "../../../content/faults.ts";
import { writeSpreadsheet } from "../../../content/files/spreadsheet.ts";
import { hasModel } from "../../../content/models.ts";
import { fileName } from "../../../content/names.ts";
import { writeEntries, writeExport } from "../../../content/write.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { pickOne } from "../../core/dialogs/pick.ts";
import { warn } from "../../core/text/notices.ts";
import { t } from "../../core/text/translate.ts";
import { collectDocuments, itsActors } from "./collect.ts";
import type { ExportSource } from "./register.ts";

const MOST_NOTICES = 5;

async function contentsOf(selected: ExportSource): Promise<readonly unknown[]> {
  if (selected instanceof Actor) return [selected];
  return selected instanceof Folder
    ? [selected, ...selected.getSubfolders(true)].flatMap(({ contents }): unknown[] => contents)
    : selected.getDocuments();
}

export async function exportToFile(selected: ExportSource): Promise<void> {
  const name = selected instanceof Actor || selected instanceof Folder ? selected.name : selected.title;
  const top = selected instanceof Folder ? selected : undefined;
  const documents = await collectDocuments(await contentsOf(selected), itsActors, top);
  const faults = new Faults();
  const entries = writeEntries(
    selected instanceof Actor ? documents.map((one) => ({ ...one, folder: [] })) : documents,
    { faults },
  );
  if (entries.length === 0) throw new Refusal("nothingToExport", { name });
  const fitsSheet = entries.every(({ type }) => hasModel(String(type)));
  const formats = (fitsSheet ? (["json", "csv"] as const) : (["json"] as const)).map((value) => ({
    value,
    label: t(`Share.Format.${value}`),
  }));
  const legend = t("Share.entries", { count: entries.length });
  const format = await pickOne(
    { game: null, title: t("Share.exportTitle", { name }), legend, button: t("Share.save") },
    formats,
  );
  if (!format) return;

  const { saveDataToFile } = foundry.utils;
  if (format === "csv") saveDataToFile(writeSpreadsheet(entries), "text/csv", `${fileName(name)}.csv`);
  else saveDataToFile(writeExport(entries), "application/json", `${fileName(name)}.triptych.json`);
  const { warnings } = faults;
  for (const warning of warnings.slice(0, MOST_NOTICES)) warn(describeProblem(warning, t));
  if (warnings.length > MOST_NOTICES) warn(t("Share.more", { count: warnings.length - MOST_NOTICES }));
}
