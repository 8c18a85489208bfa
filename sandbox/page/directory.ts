// One list in the sidebar, or the contents of one pack: its rows and its context menus.
import { renderSandboxTemplate } from "../applications/templates.ts";
import { Hooks } from "../core/hooks.ts";
import { strictNamespace } from "../core/strict.ts";
import { currentUser } from "../core/users.ts";
import type { Data } from "../data/plain.ts";
import type { Folder } from "../documents/folder.ts";
import { OWNERSHIP_ENTRY } from "./ownership.ts";

export interface DirectoryEntry {
  _id: string | null;
  name?: string;
  /** The Folder for a document, or the folder's id for an index entry. */
  folder?: unknown;
}

interface Row {
  depth: number;
  folder?: Folder;
  entry?: DirectoryEntry;
}

function byName(a: DirectoryEntry, b: DirectoryEntry): number {
  return (a.name ?? "").localeCompare(b.name ?? "");
}

/** Flattens a folder tree into rows, each folder before its contents. Players do not see empty folders. */
function rowsIn(parent: Folder | undefined, folders: Folder[], entries: DirectoryEntry[], depth = 0): Row[] {
  const isHere = ({ folder }: DirectoryEntry): boolean =>
    folders.find((one) => one === folder || one.id === folder) === parent;
  const nested = folders
    .filter(isHere)
    .sort(byName)
    .flatMap((folder) => {
      const rows = rowsIn(folder, folders, entries, depth + 1);
      return rows.length > 0 || currentUser().isGM ? [{ depth, folder }, ...rows] : [];
    });
  return [
    ...nested,
    ...entries
      .filter(isHere)
      .sort(byName)
      .map((entry) => ({ depth, entry })),
  ];
}

export class Directory {
  readonly app: object;
  readonly #menus = new Map<string, Data[]>();

  constructor(readonly collection: { documentName: string }) {
    const { documentName } = collection;
    this.app = strictNamespace(`${documentName}Directory`, { collection, documentName });
  }

  /** Renders the rows. `tools` names the buttons that each row has. */
  rows(folders: Folder[], entries: DirectoryEntry[], tools: Data): string {
    return renderSandboxTemplate("rows", { rows: rowsIn(undefined, folders, entries), tools });
  }

  /** A context menu's entries. As in Foundry, the hook is called once, and only each entry's condition is run again. */
  menu(kind: string): Data[] {
    const known = this.#menus.get(kind);
    if (known) return known;
    const entries = kind === "Actor" ? [OWNERSHIP_ENTRY] : [];
    this.#menus.set(kind, entries);
    Hooks.callAll(`get${kind}ContextOptions`, this.app, entries);
    return entries;
  }
}
