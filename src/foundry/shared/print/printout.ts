// What a type of actor puts on its printed page, besides the header, the counters and the texts that all have.
import { valueAt } from "../../../rules/changes.ts";
import { enrich } from "../../core/text/enrich.ts";

/** With more than this, a number has no boxes. */
const MOST_BOXES = 30;

export interface PrintedBox {
  readonly full: boolean;
  readonly struck?: boolean;
}

export interface PrintedNumber {
  readonly label: string;
  readonly value: string | number;
  readonly boxes?: readonly PrintedBox[];
  readonly note?: string | null;
}

export interface PrintedRow {
  readonly name: string;
  readonly tag?: string | null;
  readonly boxes?: readonly PrintedBox[];
  /** What it does. */
  readonly text?: string | null;
  /** Its description, as enriched text. */
  readonly html?: string;
}

/** One with no rows and no boxes is left out. */
export interface PrintedList {
  readonly title: string;
  readonly note?: string;
  readonly boxes?: readonly PrintedBox[];
  readonly rows: readonly PrintedRow[];
}

export interface Printout {
  /** Each group is one band across the page. */
  readonly numbers: readonly (readonly PrintedNumber[])[];
  readonly lists: readonly PrintedList[];
}

export function boxesOf(value: number, max: number): PrintedBox[] {
  return Array.from({ length: max > MOST_BOXES ? 0 : max }, (_, index) => ({ full: index < value }));
}

export function gauge(label: string, { value, max }: { readonly value: number; readonly max: number }): PrintedNumber {
  return { label, value: `${value} / ${max}`, boxes: boxesOf(value, max) };
}

/** A list of items, each with its description and with what `say` adds. */
export async function printedItems<Model extends { readonly parent: Item.Implementation }>(
  title: string,
  models: readonly Model[],
  say: (model: Model) => Omit<PrintedRow, "name" | "html">,
): Promise<PrintedList> {
  const rows = models.map(async (model) => {
    const { parent: item } = model;
    const text = valueAt(item.system, "description");
    const html = typeof text === "string" ? await enrich(text, item, { secrets: item.isOwner }) : "";
    return { name: item.name, html, ...say(model) };
  });
  return { title, rows: await Promise.all(rows) };
}
