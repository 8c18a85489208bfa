// Puts house rules, conditions and events into words, for the table and the command alike.
import type { LpFormula } from "../../rules/manifest/battle.ts";
import { type Condition, CONDITION_PARTS, isShipped } from "../../rules/manifest/conditions.ts";
import { HOUSE_NUMBERS, SWITCHES } from "../../rules/manifest/house-rules.ts";
import { conditionIn, diceVariantsOf, type Rules, type RulesChoice } from "../../rules/manifest/rulesets.ts";
import type { BattleEvent } from "../../rules/manifest/state.ts";
import { keysOf } from "../../rules/numbers.ts";
import type { TextKey } from "../../rules/text-key.ts";
import type { Words } from "../words.ts";

/** One that the rules do not have goes by its id. */
export function conditionName(rules: Rules, id: string, { t }: Words): string {
  return isShipped(id) ? t(`Condition.${id}`) : (conditionIn(rules, id)?.name ?? id);
}

/** A sentence for each of its parts. */
export function describeCondition(condition: Condition, { t }: Words): string {
  const sentences = keysOf(CONDITION_PARTS).flatMap((part) => {
    const amount = Math.abs(condition[part]);
    if (amount === 0) return [];
    const isLoss = part === "lpAtTurnEnd" || part === "lpPerSpace" || part === "lpOnDamage";
    const key: TextKey = isLoss
      ? `Condition.Part.${part}.does`
      : `Condition.Part.${part}.${condition[part] > 0 ? "up" : "down"}`;
    return [t(key, { amount })];
  });
  return (
    [...(condition.noMoving ? [t("Condition.Part.noMoving.does")] : []), ...sentences].join(" ") ||
    t("Condition.Part.none")
  );
}

/** Such as "Bond × Tier + 2". */
export function describeLpFormula({ lpPerBondTier, lpPerBond, lpPerTier, lpBase }: LpFormula, { t }: Words): string {
  const [bond, tier] = [t("FIELDS.bond.label"), t("FIELDS.tier.label")];
  const term = (factor: number, name: string): string[] =>
    factor === 0 ? [] : [factor === 1 ? name : `${factor} × ${name}`];
  const terms = [...term(lpPerBondTier, `${bond} × ${tier}`), ...term(lpPerBond, bond), ...term(lpPerTier, tier)];
  return [...terms, ...(lpBase > 0 ? [lpBase] : [])].join(" + ");
}

/** A few words for each house rule that is set. */
export function houseRuleTags({ ruleset, houseRules }: RulesChoice, { t }: Words): string[] {
  const { dice, linked, focusBonus, conditions = [] } = houseRules;
  const switched = [
    ...diceVariantsOf(ruleset).filter((one) => one === dice),
    ...SWITCHES.filter((key) => houseRules[key]),
  ];
  const set = (name: string, value: string | number): string => t("Rule.setTo", { name, value });
  return [
    ...switched.map((key) => t(`Variant.${key}.name`)),
    ...(typeof linked === "boolean" ? [t(`Lab.Case.linked.${linked}`)] : []),
    ...keysOf(HOUSE_NUMBERS).flatMap((key) =>
      houseRules[key] === undefined ? [] : set(t(`Rule.Number.${key}`), houseRules[key]),
    ),
    ...(focusBonus ? [set(t("Rule.focusBonus"), focusBonus.join(" "))] : []),
    ...conditions.map(({ id, name }) =>
      isShipped(id) ? t("Rule.changed", { name: t(`Condition.${id}`) }) : (name ?? id),
    ),
  ];
}

/** The name of a ruleset, and its `houseRuleTags`. */
export function rulesTags(choice: RulesChoice, words: Words): string[] {
  return [words.t(`Ruleset.${choice.ruleset}.name`), ...houseRuleTags(choice, words)];
}

/** The sentence that tells an event. */
export function eventKey({ kind, condition }: BattleEvent): TextKey {
  return kind === "suffer" && condition === "seething" ? "Event.seethe" : `Event.${kind}`;
}
