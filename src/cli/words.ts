import en from "../../lang/en.json";
import { isFields } from "../content/fields.ts";
import type { Translate, Words } from "../lab/words.ts";
import { valueAt } from "../rules/changes.ts";

/** Translates a key of `lang/en.json`, as Foundry would. The command speaks only English. */
export const t: Translate = (key, values = {}) => {
  const found = valueAt(en.TRIPTYCH, key);
  const form = ["zero", "one"][Number(values.count)] ?? "other";
  const sentence = isFields(found) ? (found[form] ?? found.other) : found;
  return typeof sentence === "string"
    ? sentence.replaceAll(/\{(\w+)\}/g, (_, name: string) => String(values[name]))
    : key;
};

export const WORDS: Words = { t, locale: "en" };
