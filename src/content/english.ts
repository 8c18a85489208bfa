import en from "../../lang/en.json";
import { valueAt } from "../rules/changes.ts";
import type { TextKey, TextValues } from "../rules/text-key.ts";
import { isFields } from "./fields.ts";

/** Translates a key of `lang/en.json`, as Foundry would. */
export function inEnglish(key: TextKey, values: TextValues = {}): string {
  const found = valueAt(en.TRIPTYCH, key);
  const form = ["zero", "one"][Number(values.count)] ?? "other";
  const sentence = isFields(found) ? (found[form] ?? found.other) : found;
  return typeof sentence === "string"
    ? sentence.replaceAll(/\{(\w+)\}/g, (_, name: string) => String(values[name]))
    : key;
}
