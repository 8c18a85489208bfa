// Long lists as a dialog shows them.
import { describeProblem, type Problem } from "../../../content/faults.ts";
import { documentNameOf } from "../../../content/models.ts";
import { t, typeName } from "../../core/text/translate.ts";

const MOST_LINES = 200;

/** The start of a list, and how many lines were left out. */
export interface ShortList<Line> {
  readonly shown: readonly Line[];
  readonly more: number;
}

export function shortened<Thing, Line>(list: readonly Thing[], lineOf: (thing: Thing) => Line): ShortList<Line> {
  return { shown: list.slice(0, MOST_LINES).map(lineOf), more: Math.max(0, list.length - MOST_LINES) };
}

/** In this user's language. */
export function problemLines(problems: readonly Problem[]): ShortList<string> {
  return shortened(problems, (problem) => {
    const { place, message } = problem;
    // A document's place is its name, which the sentence may have too.
    const isNamed = typeof message !== "string" && place.startsWith(`${message.values.name}: `);
    return isNamed ? t(message.key, message.values) : describeProblem(problem, t);
  });
}

/** What a type of entry is called. */
export function kindName(type: string): string {
  const kind = documentNameOf(type);
  if (kind === "Actor" || kind === "Item") return typeName(kind, type);
  return t(`Share.Kind.${type === "counter" ? "counter" : kind}`);
}
