import Table from "cli-table3";
import { describeProblem, type Faults } from "../content/faults.ts";
import { Refusal } from "../rules/refusal.ts";
import { t } from "./words.ts";

export type Cell = string | number;

/** Draws a table for the terminal, with the first column aligned left and the rest right. */
export function formatTable(head: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const drawn = new Table({
    head: [...head],
    colAligns: head.map((_, column) => (column === 0 ? "left" : "right")),
    style: { head: [], border: [], compact: true },
  });
  for (const row of rows) drawn.push([...row]);
  return drawn.toString();
}

/** The sentence to print for anything that was thrown. */
export function errorMessage(error: unknown): string {
  if (
    error instanceof Error &&
    /ENOSPC|EDQUOT|No space left|not enough space on the disk|quota exceeded/.test(
      `${error.message} ${String(error.cause)}`,
    )
  )
    return "The disk is full. Make some room, and try again.";
  if (!(error instanceof Refusal)) return error instanceof Error ? error.message : String(error);
  return t(`Refusal.${error.reason}`, error.values);
}

export function printWarnings({ warnings }: Faults): void {
  for (const warning of warnings) console.error(`warning: ${describeProblem(warning)}`);
}

/** A folder's colour is kept in an entry, which nobody would count as one. */
export function countEntries(entries: readonly { readonly type?: unknown }[]): string {
  const { length } = entries.filter(({ type }) => type !== "folder");
  return `${length} ${length === 1 ? "entry" : "entries"}`;
}
