import { groupsIn } from "../../../content/fields.ts";
import { writeSpreadsheet } from "../../../content/spreadsheet.ts";
import { fileName, writeEntries, writeExport } from "../../../content/write.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { pickOne } from "../../core/dialogs/pick.ts";
import { warn } from "../../core/text/notices.ts";
import { t } from "../../core/text/translate.ts";
import { collectDocuments, type ExportSource } from "./collect.ts";

async function contentsOf(selected: ExportSource): Promise<readonly unknown[]> {
  if (selected instanceof Actor) return [selected];
  return selected instanceof Folder
    ? [selected, ...selected.getSubfolders(true)].flatMap(({ contents }): unknown[] => contents)
    : selected.getDocuments();
}

export async function exportToFile(selected: ExportSource): Promise<void> {
  const name = selected instanceof Actor || selected instanceof Folder ? selected.name : selected.title;
  const documents = await collectDocuments(await contentsOf(selected), selected);
  if (documents.length === 0) throw new Refusal("nothingToExport", { name });
  const pages = documents.flatMap(({ source }) => groupsIn(source.pages));
  const formats = (pages.length > 0 ? (["json"] as const) : (["json", "csv"] as const)).map((value) => ({
    value,
    label: t(`Share.Format.${value}`),
  }));
  const legend = t("Share.entries", { count: documents.length });
  const format = await pickOne(
    { game: null, title: t("Share.exportTitle", { name }), legend, button: t("Share.save") },
    formats,
  );
  if (!format) return;

  const { saveDataToFile } = foundry.utils;
  if (format === "csv") saveDataToFile(writeSpreadsheet(writeEntries(documents)), "text/csv", `${fileName(name)}.csv`);
  else saveDataToFile(writeExport(documents), "application/json", `${fileName(name)}.triptych.json`);
  const count = pages.filter(({ type }) => type !== "text").length;
  if (count > 0) warn(t("Share.pagesLeft", { count }));
}
