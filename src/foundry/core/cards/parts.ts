import type { TextKey } from "../../../rules/text-key.ts";
import { t } from "../text/translate.ts";
import type { NamedPart } from "./schemas.ts";

/** One row of `components/parts`: a named amount that went into a total. */
export interface PartView {
  readonly label: string;
  readonly amount: number;
}

function sourceKey(source: string): TextKey {
  // Stored parts come from the rules, whose every source has a label or is given a name.
  return `Source.${source}` as TextKey;
}

export function explainParts(parts: readonly NamedPart[]): PartView[] {
  return parts.map(({ source, amount, name, term }) => ({ label: name || t(term || sourceKey(source)), amount }));
}
