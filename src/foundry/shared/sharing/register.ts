// Adds the menu entries that export, and the buttons that import and publish. The code behind them is loaded on first use.
import { groupsIn } from "../../../content/fields.ts";
import { valueAt } from "../../../rules/changes.ts";
import { contextMenuEntry, type ContextMenuEntry } from "../../core/compat.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { fullKey } from "../../core/text/translate.ts";
import { addDirectoryButton } from "../shortcuts/directory-button.ts";
import { isSharedKind, worldDocument } from "./world-document.ts";

/** What a user can export from the sidebar. */
export type ExportSource =
  | Actor.Implementation
  | Folder.Implementation
  | foundry.documents.collections.CompendiumCollection.Any;

interface Directory {
  readonly collection?: unknown;
}

export interface SharingHooks {
  getActorContextOptions: (directory: Directory, entries: ContextMenuEntry[]) => void;
  getFolderContextOptions: (directory: Directory, entries: ContextMenuEntry[]) => void;
  getCompendiumContextOptions: (directory: Directory, entries: ContextMenuEntry[]) => void;
}

const importDialog = (): Promise<typeof import("./import/dialog.ts")> => import("./import/dialog.ts");

function offerExport(hook: keyof SharingHooks, find: (row: HTMLElement) => ExportSource | null | undefined): void {
  Hooks.on(hook, (directory: Directory, entries: ContextMenuEntry[]) => {
    // A compendium's window fires the same hooks, and its rows can share their ids with imported documents.
    if (directory.collection instanceof foundry.documents.collections.CompendiumCollection) return;
    const run = async (row: HTMLElement): Promise<void> => {
      const found = find(row);
      if (found) await (await import("./export.ts")).exportToFile(found);
    };
    const visible = (row: HTMLElement): boolean => Boolean(find(row));
    entries.push(
      contextMenuEntry(
        fullKey("Share.export"),
        "fa-solid fa-share-nodes",
        visible,
        (row) => void runOrWarn(() => run(row)),
      ),
    );
  });
}

/** Whether the world has any of these from an import that noted a baseline, and so can tell the GM's edits. */
function hasBaseline(toUpdate: object): boolean {
  return Object.entries(toUpdate).some(
    ([kind, all]) =>
      isSharedKind(kind) &&
      groupsIn(all).some(({ _id }) => valueAt(worldDocument(kind, String(_id)), "flags.triptych.baseline")),
  );
}

/** Only an Adventure that Triptych has made has the flag `settings`, if only as an empty list. */
function watchAdventures(): void {
  const settingsOf = (adventure: unknown): unknown => valueAt(adventure, "flags.triptych.settings");
  Hooks.on("preImportAdventure", (adventure, options, toCreate, toUpdate) => {
    // A macro that asks for no dialog gets Foundry's own import, which overwrites.
    if (!settingsOf(adventure) || valueAt(options, "dialog") === false || !hasBaseline(toUpdate)) return true;
    void runOrWarn(async () =>
      (await importDialog()).updateAdventure(adventure, Object.keys({ ...toCreate, ...toUpdate })),
    );
    return false;
  });
  Hooks.on("importAdventure", (adventure) => {
    if (groupsIn(settingsOf(adventure)).length > 0)
      void runOrWarn(async () => (await importDialog()).importSettingsOf(adventure));
  });
}

export function registerSharing(): void {
  for (const key of ["published", "baselines"] as const)
    game.settings.register("triptych", key, { scope: "world", config: false, type: Object, default: {} });
  watchAdventures();
  const dataOf = (row: HTMLElement, key: string): string =>
    row.closest(`[data-${key}]`)?.getAttribute(`data-${key}`) ?? "";
  offerExport("getActorContextOptions", (row) =>
    [game.actors.get(dataOf(row, "entry-id"))].find((actor) => actor?.isOwner),
  );
  offerExport("getFolderContextOptions", (row) =>
    [game.folders.get(dataOf(row, "folder-id"))].find((folder) => game.user.isGM && isSharedKind(folder?.type)),
  );
  offerExport("getCompendiumContextOptions", (row) =>
    [game.packs.get(dataOf(row, "pack"))].find((pack) => isSharedKind(pack?.documentName)),
  );
  addDirectoryButton("renderCompendiumDirectory", "Share.import", () =>
    runOrWarn(async () => (await importDialog()).askImport()),
  );
  addDirectoryButton("renderCompendiumDirectory", "Publish.button", () =>
    runOrWarn(async () => (await import("./publish/dialog.ts")).askPublish()),
  );
}
