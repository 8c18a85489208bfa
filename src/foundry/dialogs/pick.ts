import type { GameId } from "../../content/games.ts";
import { choice, type Option } from "./controls.ts";
import { ask } from "./prompt.ts";

interface Question {
  readonly game: GameId | "none";
  readonly title: string;
  readonly legend: string;
  readonly button: string;
  readonly initial?: Option["value"];
}

/** Asks for one of several options. With only one there is nothing to ask. Null if the question is dismissed. */
export async function pickOne(
  { legend, initial, ...question }: Question,
  options: readonly Option[],
): Promise<Option["value"] | null> {
  const [first, second] = options;
  if (!first || !second) return first?.value ?? null;
  return ask({
    ...question,
    template: "dialogs/one-choice",
    initial: initial ?? first.value,
    read: ({ picked }) => options.find(({ value }) => String(value) === picked)?.value ?? first.value,
    form: (picked) => ({ choice: choice("picked", legend, options, picked) }),
  });
}
