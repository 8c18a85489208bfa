import type { FlatEffect } from "../../../rules/manifest/ability.ts";
import { formatList, t } from "../../core/text/translate.ts";

/** A phrase such as "3 damage". The amount may be a formula, where the dice are still to be rolled. */
export function describeEffect(effect: Omit<FlatEffect, "amount"> & { amount: number | string }): string {
  const { kind, condition, text, amount } = effect;
  const count = typeof amount === "number" ? amount : Infinity;
  return t(`Effect.Phrase.${kind}`, { amount, count, text, condition: t(`Condition.${condition}`) });
}

export function listEffects(phrases: readonly string[]): string {
  return phrases.length > 0 ? formatList(phrases) : t("Effect.Phrase.none");
}
