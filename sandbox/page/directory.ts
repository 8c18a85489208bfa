// One list of the sidebar, or the contents of one pack: its rows, and the hooks that a system may join it by.
import { markup } from "../applications/templates.ts";
import { Hooks } from "../core/hooks.ts";
import { strict } from "../core/strict.ts";
import { me } from "../core/users.ts";
import type { Data } from "../data/plain.ts";
import type { Folder } from "../documents/folder.ts";
import { OWNERSHIP_ENTRY } from "./ownership.ts";

export interface Listed {
  _id: string | null;
  name?: string;
  /** A document gives its folder, and an entry of an index gives the id. */
  folder?: unknown;
}

interface Row {
  depth: number;
  folder?: Folder;
  entry?: Listed;
}

function byName(a: Listed, b: Listed): number {
  return (a.name ?? "").localeCompare(b.name ?? "");
}

/** A folder's contents are the rows after it. A player sees only the folders that hold something for them. */
function rowsIn(parent: Folder | undefined, folders: Folder[], entries: Listed[], depth = 0): Row[] {
  const isHere = ({ folder }: Listed): boolean => folders.find((one) => one === folder || one.id === folder) === parent;
  const nested = folders
    .filter(isHere)
    .sort(byName)
    .flatMap((folder) => {
      const rows = rowsIn(folder, folders, entries, depth + 1);
      return rows.length > 0 || me().isGM ? [{ depth, folder }, ...rows] : [];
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
    this.app = strict(`${documentName}Directory`, { collection, documentName });
  }

  /** `tools` names the buttons that each row has. */
  rows(folders: Folder[], entries: Listed[], tools: Data): string {
    return markup("rows", { rows: rowsIn(undefined, folders, entries), tools });
  }

  /** As in Foundry, the hook is called only once, so whatever may change belongs in an entry's condition. */
  menu(kind: string): Data[] {
    const known = this.#menus.get(kind);
    if (known) return known;
    const entries = kind === "Actor" ? [OWNERSHIP_ENTRY] : [];
    this.#menus.set(kind, entries);
    Hooks.callAll(`get${kind}ContextOptions`, this.app, entries);
    return entries;
  }
}
