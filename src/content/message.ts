// What a fault or a warning says, kept as data so that each user gets it in their own language.
import type { KeyUnder, TextKey, TextValues } from "../rules/text-key.ts";

/** The keys and indexes that lead to a value inside a row. */
export type Path = readonly (string | number)[];

export interface Message {
  readonly key: TextKey;
  readonly values: TextValues;
  /** The word that was most likely meant. */
  readonly meant?: string | null;
}

export function message(key: KeyUnder<"File">, values: TextValues = {}, meant: string | null = null): Message {
  return { key: `File.${key}`, values, meant };
}

export function messageOf({ reason, values }: { reason: KeyUnder<"Refusal">; values: TextValues }): Message {
  return { key: `Refusal.${reason}`, values };
}
