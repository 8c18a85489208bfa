// House rules as a dialog holds them while they are typed, when they may still be wrong.
import type { Fields } from "../../../content/fields.ts";
import { writeCondition } from "../../../content/manifest/conditions.ts";
import { checkHouseRules } from "../../../content/manifest/house-rules.ts";
import type { Condition } from "../../../rules/manifest/conditions.ts";
import {
  HOUSE_NUMBERS,
  type HouseRules,
  isVariant,
  type NumberKey,
  onlyKeys,
  SWITCHES,
} from "../../../rules/manifest/house-rules.ts";
import {
  counts,
  diceVariantsOf,
  type Rules,
  type Ruleset,
  type RulesChoice,
  rulesFor,
} from "../../../rules/manifest/rulesets.ts";
import { keysOf, tabulate } from "../../../rules/numbers.ts";
import { type RawChoices, readFlag, readText } from "../../core/choices.ts";
import { readRuleset } from "./setting.ts";

export type TypedKey = NumberKey | "focusBonus";
export const TYPED_KEYS: readonly TypedKey[] = [...keysOf(HOUSE_NUMBERS), "focusBonus"];

export interface RulesDraft {
  readonly ruleset: Ruleset;
  readonly variants: HouseRules;
  /** Blank for the ruleset's own. What does not count just now is kept, in case the ruleset is changed back. */
  readonly typed: Readonly<Record<TypedKey, string>>;
  readonly conditions: readonly Condition[];
}

export function draftOf({ ruleset, houseRules }: RulesChoice): RulesDraft {
  return {
    ruleset,
    variants: onlyKeys(houseRules, isVariant),
    typed: tabulate(TYPED_KEYS, (key) => [houseRules[key]].flat().join(", ")),
    conditions: houseRules.conditions ?? [],
  };
}

/** A draft with what its form now holds. */
export function withForm(draft: RulesDraft, raw: RawChoices): RulesDraft {
  const ruleset = readRuleset(raw.ruleset);
  const dice = diceVariantsOf(ruleset).find((key) => key === raw.dice) ?? null;
  const linked = raw.linked ? readFlag(raw.linked) : null;
  return {
    ...draft,
    ruleset,
    variants: { dice, linked, ...tabulate(SWITCHES, (key) => readFlag(raw[`switch.${key}`])) },
    typed: tabulate(TYPED_KEYS, (key) => (key in raw ? readText(raw[key]) : draft.typed[key])),
  };
}

/** Its ruleset and variants, with no number changed. */
export function presetOf({ ruleset, variants }: RulesDraft): Rules {
  return rulesFor(ruleset, variants);
}

export function isOffered(preset: Rules, key: TypedKey): boolean {
  return key === "focusBonus" ? preset.focus : counts(preset, key);
}

/** The keys that have been typed, and that its ruleset and variants have no use for. */
export function keysLeftOut(draft: RulesDraft): TypedKey[] {
  const preset = presetOf(draft);
  return TYPED_KEYS.filter((key) => draft.typed[key] !== "" && !isOffered(preset, key));
}

/** Throws a Refusal that names the rule at fault. */
export function choiceOf(draft: RulesDraft): RulesChoice {
  const { ruleset, variants, typed, conditions } = draft;
  const blanks: Fields = tabulate(keysLeftOut(draft), () => null);
  return checkHouseRules({ ruleset, ...variants, ...typed, ...blanks, conditions: conditions.map(writeCondition) });
}
