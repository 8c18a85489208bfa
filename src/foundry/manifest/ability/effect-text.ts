import { AbilityText, type WordedEffect } from "../../../lab/manifest/ability-text.ts";
import { labWords } from "../../shared/lab/words.ts";
import { currentRules } from "../rules/setting.ts";

/** Words for abilities under the world's rules, in this user's language. */
export function abilityText(): AbilityText {
  return new AbilityText(currentRules(), labWords());
}

/** A phrase such as "3 damage". */
export function describeEffect(effect: WordedEffect): string {
  return abilityText().effect(effect);
}

export function listEffects(phrases: readonly string[]): string {
  return abilityText().list(phrases);
}
