import type { GameId } from "../../../content/games.ts";
import { choiceControl, type ChoiceControl, type ChoiceOption } from "./controls.ts";
import { ask } from "./prompt.ts";

/** The context of `dialogs/one-choice`. */
export interface OneChoiceForm {
  readonly choice: ChoiceControl;
}

interface PickConfig {
  readonly game: GameId | null;
  readonly title: string;
  readonly legend: string;
  readonly button: string;
}

/** Asks for one of several options. A lone option is returned without asking. Null if the dialog is dismissed. */
export async function pickOne(
  { legend, ...config }: PickConfig,
  options: readonly ChoiceOption[],
): Promise<ChoiceOption["value"] | null> {
  const [first, second] = options;
  if (!first || !second) return first?.value ?? null;
  return ask({
    ...config,
    template: "dialogs/one-choice",
    initial: first.value,
    read: ({ picked }) => options.find(({ value }) => String(value) === picked)?.value ?? first.value,
    form: (picked): OneChoiceForm => ({ choice: choiceControl("picked", legend, options, picked) }),
  });
}
