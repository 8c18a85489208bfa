import { assertHasPowers, isRolled } from "../../../rules/black-white/powers.ts";
import { type RawChoices, readFlag } from "../../core/choices.ts";
import type { ActorRolls, RollResult } from "../../core/models/actor-rolls.ts";
import { GearModel } from "../../shared/items/models.ts";
import { unfurledOrigami } from "../challenge/choices.ts";
import { rollChallenge } from "../challenge/procedure.ts";
import { rollAsMob } from "../mob/procedure.ts";
import { unfurlOrigami } from "../origami/unfurl.ts";
import { askToDevour } from "../powers/devour.ts";
import { travelAsGhost } from "../powers/mobility.ts";
import { useOwnPower } from "../powers/own-power.ts";
import { OrigamiModel, PowerModel } from "./items.ts";
import type { CharacterModel } from "./model.ts";

function challenge(character: CharacterModel, choices: RawChoices, dialog: boolean): RollResult {
  return (readFlag(choices.mob) ? rollAsMob : rollChallenge)(character, choices, dialog);
}

function usePower(character: CharacterModel, power: PowerModel, choices: RawChoices, dialog: boolean): RollResult {
  assertHasPowers(character.state);
  const { kind, parent } = power;
  if (isRolled(power.state)) return challenge(character, { ...choices, power: parent.id }, dialog);
  if (kind === "talons") return challenge(character, { intent: "attack", ...choices, talons: true }, dialog);
  if (kind === "own") return useOwnPower(character, power, choices, dialog);
  return kind === "devour"
    ? askToDevour(character, choices, dialog)
    : travelAsGhost(character, parent.name, choices, dialog);
}

/** What it means to roll each type of item in Black/White. */
function useItem(
  character: CharacterModel,
  item: Item.Implementation,
  choices: RawChoices,
  dialog: boolean,
): RollResult {
  const system: unknown = item.system;
  if (system instanceof PowerModel) return usePower(character, system, choices, dialog);
  if (system instanceof OrigamiModel) {
    if (unfurledOrigami(character) !== system) return unfurlOrigami(character, system, choices, dialog);
    return challenge(character, { quality: system.quality, ...choices, origami: true }, dialog);
  }
  if (system instanceof GearModel) {
    const quality = system.quality === "none" ? undefined : system.quality;
    return challenge(character, { quality, ...choices, gear: [item.id] }, dialog);
  }
  return challenge(character, { ...choices, skill: item.id }, dialog);
}

export const CHARACTER_ROLLS: ActorRolls<CharacterModel> = {
  roll: challenge,
  rollItem: useItem,
};
