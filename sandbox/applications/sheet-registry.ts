import { i18n } from "../core/i18n.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import type { ApplicationV2 } from "./application.ts";

interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
  label?: string;
}

const registered: (SheetOptions & { documentName: string; Sheet: typeof ApplicationV2 })[] = [];
const sheets = new WeakMap<ClientDocument, ApplicationV2>();

export function registerSheet(
  documentName: string,
  _scope: string,
  Sheet: typeof ApplicationV2,
  options: SheetOptions = {},
): void {
  registered.push({ ...options, documentName, Sheet });
}

/** Returns the document's sheet. The instance is cached, so its fields keep their values after it is closed. */
export function sheetFor(document: ClientDocument): ApplicationV2 | null {
  const known = sheets.get(document);
  if (known) return known;
  const candidates = registered.filter(
    ({ documentName, types }) =>
      documentName === document.documentName && (types?.includes(document.type ?? "") ?? true),
  );
  const choice = candidates.findLast(({ makeDefault }) => makeDefault) ?? candidates.at(-1);
  if (!choice) return null;
  // Nothing here shows the label, but a missing translation should still be noticed.
  i18n.localize(choice.label ?? "");
  const sheet = new choice.Sheet({ document });
  sheets.set(document, sheet);
  return sheet;
}
