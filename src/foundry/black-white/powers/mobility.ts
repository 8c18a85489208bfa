// Ghostly Mobility.
import { SLOTS } from "../../../rules/black-white/energy.ts";
import { metresTravelled, powerColour } from "../../../rules/black-white/powers.ts";
import type { Result } from "../../core/cards/card-type.ts";
import { resultDraft } from "../../core/cards/post.ts";
import { type RawChoices, readNumber } from "../../core/choices.ts";
import { choiceControl, numberOptions } from "../../core/dialogs/controls.ts";
import type { OneChoiceForm } from "../../core/dialogs/pick.ts";
import type { Prompt } from "../../core/dialogs/prompt.ts";
import { refOf } from "../../core/documents/names.ts";
import type { RollResult } from "../../core/models/actor-rolls.ts";
import { type RollPlan, type RollProcedure, runRoll } from "../../core/run-roll.ts";
import { t } from "../../core/text/translate.ts";
import { previewPowerCost } from "../character/cost-preview.ts";
import { CharacterModel } from "../character/model.ts";
import { playAtTable, type TablePlay } from "../encounter/play.ts";

function readPoints(raw: RawChoices): number {
  return readNumber(raw, "points", { min: 1, max: SLOTS.max }, 1);
}

function metres({ state }: CharacterModel, points: number): string {
  return metresTravelled(state, points).toLocaleString(game.i18n.lang);
}

function playTravel({ parent }: CharacterModel, points: number): TablePlay {
  return playAtTable({ kind: "travel", who: parent.uuid, points });
}

function prompt(character: CharacterModel, title: string, initial: number): Prompt<number, OneChoiceForm> {
  const colour = powerColour(character.state);
  return {
    game: "black-white",
    title,
    template: "dialogs/one-choice",
    button: t("Power.travel"),
    initial,
    read: readPoints,
    form: (points) => {
      const options = numberOptions(Math.max(1, character.state.energy[colour])).slice(1);
      return { choice: choiceControl("points", t(`FIELDS.energy.${colour}.label`), options, points) };
    },
    preview: (points) => ({
      ...previewPowerCost(character.state, playTravel(character, points), points),
      summary: t("Power.metres", { metres: metres(character, points) }),
    }),
  };
}

export function travelAsGhost(character: CharacterModel, title: string, raw: RawChoices, dialog: boolean): RollResult {
  const procedure: RollProcedure<number, Result & RollPlan, Roll> = {
    read: readPoints,
    prompt: (initial) => prompt(character, title, initial),
    plan: (points) => ({
      ...playTravel(character, points),
      headline: {
        key: "Result.travels",
        actors: { name: refOf(character.parent) },
        values: { metres: metres(character, points) },
      },
    }),
    dice: () => null,
    draft: (result) => resultDraft(character, result),
  };
  return runRoll(procedure, raw, dialog);
}
