// Adds the menu entries that export and the button that imports. The code behind them is loaded on first use.
import { contextMenuEntry, type ContextMenuEntry } from "../../core/compat.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { fullKey } from "../../core/text/translate.ts";
import { addDirectoryButton } from "../shortcuts/directory-button.ts";
import type { ExportSource } from "./collect.ts";

interface Directory {
  readonly collection?: unknown;
}

export interface SharingHooks {
  getActorContextOptions: (directory: Directory, entries: ContextMenuEntry[]) => void;
  getFolderContextOptions: (directory: Directory, entries: ContextMenuEntry[]) => void;
  getCompendiumContextOptions: (directory: Directory, entries: ContextMenuEntry[]) => void;
}

const SHARED_DOCUMENTS = new Set(["Actor", "Item", "JournalEntry"]);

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

export function registerSharing(): void {
  const dataOf = (row: HTMLElement, key: string): string =>
    row.closest(`[data-${key}]`)?.getAttribute(`data-${key}`) ?? "";
  offerExport("getActorContextOptions", (row) =>
    [game.actors.get(dataOf(row, "entry-id"))].find((actor) => actor?.isOwner),
  );
  offerExport("getFolderContextOptions", (row) =>
    [game.folders.get(dataOf(row, "folder-id"))].find(
      (folder) => game.user.isGM && SHARED_DOCUMENTS.has(folder?.type ?? ""),
    ),
  );
  offerExport("getCompendiumContextOptions", (row) =>
    [game.packs.get(dataOf(row, "pack"))].find((pack) => SHARED_DOCUMENTS.has(pack?.documentName ?? "")),
  );
  addDirectoryButton("renderCompendiumDirectory", "Share.import", () =>
    runOrWarn(async () => (await import("./import-dialog.ts")).askImport()),
  );
}
