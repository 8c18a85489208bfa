// Joins the data models to the procedures that roll them, so that a model need import no dialog.
import { closest, distance } from "fastest-levenshtein";
import { Refusal } from "../../../rules/refusal.ts";
import type { RawChoices } from "../choices.ts";
import { warn } from "../text/notices.ts";
import { t } from "../text/translate.ts";

/** The chat message of a roll, or null if the roll was cancelled or refused. */
export type RollResult = Promise<ChatMessage.Implementation | null>;

/** What rolling means for one type of actor. */
export interface ActorRolls<Model> {
  roll(model: Model, choices: RawChoices, dialog: boolean): RollResult;
  rollItem(model: Model, item: Item.Implementation, choices: RawChoices, dialog: boolean): RollResult;
}

/** A type's rolls as its game declares them. They are loaded, with their dialogs and odds, by the first roll. */
export interface DeclaredRolls<Model> {
  /** The names of the choices that a macro may give. */
  readonly choices: readonly string[];
  load(): Promise<ActorRolls<Model>>;
}

/** By type of actor. Each game's declaration fills it. */
export const actorRolls = new Map<string, DeclaredRolls<unknown>>();

/**
 * Refuses a name that is nearly one of the roller's own. Any other that no game knows only gets a notice, since a
 * module may read it in a hook.
 */
export function checkChoiceNames(choices: RawChoices, own: readonly string[]): void {
  const known = new Set([...actorRolls.values()].flatMap((rolls) => rolls.choices));
  for (const given of Object.keys(choices).filter((name) => !own.includes(name))) {
    const meant = closest(given.toLowerCase(), own);
    if (distance(given.toLowerCase(), meant) <= (known.has(given) ? 1 : 2))
      throw new Refusal("misspeltChoice", { given, meant });
    if (!known.has(given)) warn(t("Dialog.unusedChoice", { given, values: own.join(", ") }));
  }
}
