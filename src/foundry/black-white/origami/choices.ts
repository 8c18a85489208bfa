import { type Action, ACTIONS, QUALITIES, type Quality } from "../../../rules/black-white/character.ts";
import { diceToThrow } from "../../../rules/black-white/engine.ts";
import { type RawChoices, readChoice, readText } from "../../core/choices.ts";
import type { CharacterModel } from "../character/model.ts";
import { actionsLeftNow, readEncounter } from "../encounter/table.ts";

export interface UnfurlChoices {
  readonly action: Action;
  /** These three describe an Origami that is invented on the spot. */
  readonly name: string;
  readonly quality: Quality;
  readonly second: Quality | "none";
}

/** How many dice Risk imbalance would take if a character unfurled now, or null if that is free. Refuses one who cannot. */
export function riskOfUnfurling({ parent: { uuid: who } }: CharacterModel): number | null {
  const command = { kind: "unfurl", who, origami: "", action: "defensive", blind: false, faces: [] } as const;
  return diceToThrow(readEncounter([who]), command)[0]?.number ?? null;
}

export function readUnfurlChoices(character: CharacterModel, raw: RawChoices): UnfurlChoices {
  // The defensive action is the usual one to give up, since it leaves the new blade free to strike.
  const usual = actionsLeftNow(character)?.at(-1) ?? "defensive";
  return {
    action: readChoice(ACTIONS, raw.action, usual),
    name: readText(raw.name),
    quality: readChoice(QUALITIES, raw.quality, "offensive"),
    second: readChoice(["none", ...QUALITIES], raw.second, "none"),
  };
}
