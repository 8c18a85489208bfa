import { documentOf, IN_WORLD } from "../content/documents.ts";
import type { Entry } from "../content/entry.ts";

/** An actor or an item as Foundry stores it. */
export interface StoredDocument {
  readonly name: string;
  readonly type?: unknown;
  readonly system?: unknown;
  readonly items?: unknown;
}

export function storedFormOf(entry: Entry): StoredDocument {
  return documentOf(entry, IN_WORLD);
}
