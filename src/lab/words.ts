import type { TextKey, TextValues } from "../rules/text-key.ts";

export type Translate = (key: TextKey, values?: TextValues) => string;

/** The reader's language, as Foundry or the command has it. */
export interface Words {
  readonly t: Translate;
  readonly locale: string;
}
