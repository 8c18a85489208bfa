// Turns Foundry's documents into the plain data that `src/content` writes.
import { isFields } from "../../../content/fields.ts";
import { ENTRY_TYPES } from "../../../content/models.ts";
import type { ExportedDocument } from "../../../content/write.ts";
import { withoutSecretCounters } from "../counters/secrets.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;
/** What a user can export from the sidebar. */
export type ExportSource = Actor.Implementation | Folder.Implementation | Pack;
type ExportableDocument = Actor.Implementation | Item.Implementation | JournalEntry.Implementation;

function isExportable(document: unknown): document is ExportableDocument {
  return (
    document instanceof JournalEntry ||
    ((document instanceof Actor || document instanceof Item) && ENTRY_TYPES.includes(document.type))
  );
}

/** The names of the folders down to a document, from `top` if it is inside that one. */
function foldersAbove({ folder }: { folder: Folder.Implementation | null }, top?: ExportSource): string[] {
  if (!folder) return [];
  return folder === top ? [folder.name] : [...foldersAbove(folder, top), folder.name];
}

/** The exportable ones among `documents`, and the actors that their `system.team` lists, wherever those are. */
export async function collectDocuments(documents: readonly unknown[], top?: ExportSource): Promise<ExportedDocument[]> {
  const own = documents.filter(isExportable);
  const teams = own.flatMap((document) => [foundry.utils.getProperty(document, "system.team") ?? []].flat());
  const members = await Promise.all(teams.filter((uuid) => typeof uuid === "string").map((uuid) => fromUuid(uuid)));
  return [...new Set([...own, ...members.filter(isExportable)])].map((document) => {
    const source: unknown = JSON.parse(JSON.stringify(document));
    const whole = isFields(source) ? source : {};
    return {
      uuid: document.uuid,
      source: game.user.isGM ? whole : withoutSecretCounters(whole),
      folder: top instanceof Actor ? [] : foldersAbove(document, top),
    };
  });
}
