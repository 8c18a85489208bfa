import Table from "cli-table3";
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
  if (!(error instanceof Refusal)) return error instanceof Error ? error.message : String(error);
  return t(`Refusal.${error.reason}`, error.values);
}
