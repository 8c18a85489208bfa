// A GM's own Power that is not rolled: it has a cost, and its description says the rest.
import type { Result } from "../../core/cards/card-type.ts";
import { resultDraft } from "../../core/cards/post.ts";
import type { RawChoices } from "../../core/choices.ts";
import type { Prompt } from "../../core/dialogs/prompt.ts";
import { refOf } from "../../core/documents/names.ts";
import type { RollResult } from "../../core/models/actor-rolls.ts";
import { type RollPlan, type RollProcedure, runRoll } from "../../core/run-roll.ts";
import { t } from "../../core/text/translate.ts";
import { previewPowerCost } from "../character/cost-preview.ts";
import type { PowerModel } from "../character/items.ts";
import type { CharacterModel } from "../character/model.ts";
import { playAtTable, type TablePlay } from "../encounter/play.ts";

function playUse({ parent }: CharacterModel, { cost }: PowerModel): TablePlay {
  return playAtTable({ kind: "usePower", who: parent.uuid, cost });
}

function prompt(character: CharacterModel, power: PowerModel): Prompt<true, { about: string }> {
  return {
    game: "black-white",
    title: power.parent.name,
    template: "black-white/power-dialog",
    button: t("Power.use"),
    initial: true,
    read: () => true,
    form: () => ({ about: power.describe() }),
    preview: () => previewPowerCost(character.state, playUse(character, power), power.cost),
  };
}

export function useOwnPower(
  character: CharacterModel,
  power: PowerModel,
  raw: RawChoices,
  dialog: boolean,
): RollResult {
  const procedure: RollProcedure<true, Result & RollPlan, Roll> = {
    read: () => true,
    prompt: () => (power.cost > 0 ? prompt(character, power) : null),
    plan: () => ({
      ...playUse(character, power),
      headline: {
        key: "Result.usesPower",
        actors: { name: refOf(character.parent) },
        values: { power: power.parent.name },
      },
    }),
    dice: () => null,
    draft: (result) => resultDraft(character, result),
  };
  return runRoll(procedure, raw, dialog);
}
