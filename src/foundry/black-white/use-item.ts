import { POWER_QUALITIES, powerColour } from "../../rules/black-white/powers.ts";
import { GearModel } from "../items/gear.ts";
import type { RawChoices, Rolled } from "../models/actor-model.ts";
import { unfurledOrigami } from "./challenge-choices.ts";
import { rollChallenge } from "./challenge.ts";
import type { CharacterModel } from "./characters.ts";
import { askToDevour } from "./devour-card.ts";
import { OrigamiModel, PowerModel } from "./items.ts";
import { travelAsGhost } from "./mobility.ts";
import { unfurlOrigami } from "./unfurl.ts";

function usePower(
  character: CharacterModel,
  { kind, parent }: PowerModel,
  choices: RawChoices,
  dialog: boolean,
): Rolled {
  // It refuses whoever has no Powers, before anything is asked.
  powerColour(character.state);
  if (POWER_QUALITIES[kind]) return rollChallenge(character, { ...choices, power: parent.id }, dialog);
  if (kind === "talons") return rollChallenge(character, { intent: "attack", ...choices, talons: true }, dialog);
  return kind === "devour"
    ? askToDevour(character, choices, dialog)
    : travelAsGhost(character, parent.name, choices, dialog);
}

/** What it means to roll each type of item in Black/White. */
export function useItem(
  character: CharacterModel,
  item: Item.Implementation,
  choices: RawChoices,
  dialog: boolean,
): Rolled {
  const system: unknown = item.system;
  if (system instanceof PowerModel) return usePower(character, system, choices, dialog);
  if (system instanceof OrigamiModel) {
    if (unfurledOrigami(character) !== system) return unfurlOrigami(character, system, choices, dialog);
    return rollChallenge(character, { quality: system.quality, ...choices, origami: true }, dialog);
  }
  if (system instanceof GearModel) {
    const quality = system.quality === "none" ? undefined : system.quality;
    return rollChallenge(character, { quality, ...choices, gear: [item.id] }, dialog);
  }
  return rollChallenge(character, { ...choices, skill: item.id }, dialog);
}
