import { groupsIn, isFields } from "../../content/fields.ts";
import { ENTRY_TYPES } from "../../content/models.ts";
import { writeSpreadsheet } from "../../content/spreadsheet.ts";
import { type ExportedDocument, fileName, writeEntries, writeExport } from "../../content/write.ts";
import { Refusal } from "../../rules/refusal.ts";
import { pickOne } from "../dialogs/pick.ts";
import { warn } from "../text/notices.ts";
import { t } from "../text/translate.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;
export type Shareable = Actor.Implementation | Folder.Implementation | Pack;
type Shared = Actor.Implementation | Item.Implementation | JournalEntry.Implementation;

function isShared(document: unknown): document is Shared {
  return (
    document instanceof JournalEntry ||
    ((document instanceof Actor || document instanceof Item) && ENTRY_TYPES.includes(document.type))
  );
}

/** The names of the folders down to a document, from `top` if it is inside that one. */
function foldersAbove({ folder }: { folder: Folder.Implementation | null }, top?: Shareable): string[] {
  if (!folder) return [];
  return folder === top ? [folder.name] : [...foldersAbove(folder, top), folder.name];
}

/** Documents with the whole team of each Agent among them, wherever its members are. */
export async function gather(documents: readonly unknown[], top?: Shareable): Promise<ExportedDocument[]> {
  const own = documents.filter(isShared);
  const teams = own.flatMap((document) => [foundry.utils.getProperty(document, "system.team") ?? []].flat());
  const members = await Promise.all(teams.filter((uuid) => typeof uuid === "string").map((uuid) => fromUuid(uuid)));
  return [...new Set([...own, ...members.filter(isShared)])].map((document) => {
    const source: unknown = JSON.parse(JSON.stringify(document));
    return {
      uuid: document.uuid,
      source: isFields(source) ? source : {},
      folder: top instanceof Actor ? [] : foldersAbove(document, top),
    };
  });
}

async function contentsOf(what: Shareable): Promise<readonly unknown[]> {
  if (what instanceof Actor) return [what];
  return what instanceof Folder
    ? [what, ...what.getSubfolders(true)].flatMap(({ contents }): unknown[] => contents)
    : what.getDocuments();
}

export async function exportToFile(what: Shareable): Promise<void> {
  const name = what instanceof Actor || what instanceof Folder ? what.name : what.title;
  const documents = await gather(await contentsOf(what), what);
  if (documents.length === 0) throw new Refusal("nothingToExport", { name });
  const pages = documents.flatMap(({ source }) => groupsIn(source.pages));
  const formats = (pages.length > 0 ? ["json"] : ["json", "csv"]).map((value) => ({
    value,
    label: t(`Share.Format.${value}`),
  }));
  const legend = t("Share.entries", { count: documents.length });
  const format = await pickOne(
    { game: "none", title: t("Share.exportTitle", { name }), legend, button: t("Share.save") },
    formats,
  );
  if (!format) return;

  const { saveDataToFile } = foundry.utils;
  if (format === "csv") saveDataToFile(writeSpreadsheet(writeEntries(documents)), "text/csv", `${fileName(name)}.csv`);
  else saveDataToFile(writeExport(documents), "application/json", `${fileName(name)}.triptych.json`);
  const count = pages.filter(({ type }) => type !== "text").length;
  if (count > 0) warn(t("Share.pagesLeft", { count }));
}
