import { inEnglish } from "../content/english.ts";
import { nearMiss } from "../content/names.ts";
import type { Translate, Words } from "../lab/words.ts";

/** The command speaks only English. */
export const t: Translate = inEnglish;

export const WORDS: Words = { t, locale: "en" };

/** The ending of a fault's text: " Did you mean …?" for a near miss, and otherwise empty. */
export function suggest(given: string, known: readonly string[]): string {
  const meant = nearMiss(given, known);
  return meant === null ? "" : ` ${t("File.meant", { meant })}`;
}
