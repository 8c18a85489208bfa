// The dialog that picks a ruleset and its variants, for the world or for the Lab.
import { diceVariantsOf, type Ruleset, RULESETS, SWITCHES } from "../../../rules/manifest/rulesets.ts";
import { tabulate } from "../../../rules/numbers.ts";
import { type RawChoices, readFlag } from "../../core/choices.ts";
import { type ChoiceControl, choiceControl } from "../../core/dialogs/controls.ts";
import type { Prompt } from "../../core/dialogs/prompt.ts";
import { t } from "../../core/text/translate.ts";
import { chosenRules, readRuleset, type RulesChoice } from "./setting.ts";

/** The context of `manifest/rules-dialog`. */
interface RulesForm {
  readonly rulesets: readonly { readonly value: Ruleset; readonly checked: boolean }[];
  /** Null for a ruleset that has no other way to roll. */
  readonly dice: ChoiceControl | null;
  readonly diceHint: string | null;
  readonly linked: ChoiceControl;
  readonly switches: readonly { readonly key: (typeof SWITCHES)[number]; readonly checked: boolean }[];
}

function readRulesChoice(raw: RawChoices): RulesChoice {
  const ruleset = readRuleset(raw.ruleset);
  const dice = diceVariantsOf(ruleset).find((key) => key === raw.dice) ?? null;
  const linked = raw.linked ? readFlag(raw.linked) : null;
  return { ruleset, variants: { dice, linked, ...tabulate(SWITCHES, (key) => readFlag(raw[key])) } };
}

export function rulesPrompt(initial = chosenRules(), button = t("Dialog.save")): Prompt<RulesChoice, RulesForm> {
  const usual = { value: "", label: t("Variant.usual") };
  return {
    game: "manifest",
    title: t("Settings.manifestWindow.name"),
    template: "manifest/rules-dialog",
    button,
    initial,
    read: readRulesChoice,
    form: ({ ruleset, variants }) => {
      const dice = diceVariantsOf(ruleset).map((value) => ({ value, label: t(`Variant.${value}.name`) }));
      const picked = dice.find(({ value }) => value === variants.dice)?.value ?? null;
      const links = (["true", "false"] as const).map((value) => ({ value, label: t(`Variant.linked.${value}`) }));
      return {
        rulesets: RULESETS.map((value) => ({ value, checked: value === ruleset })),
        dice: dice.length > 0 ? choiceControl("dice", t("Variant.dice"), [usual, ...dice], picked ?? "") : null,
        diceHint: picked && t(`Variant.${picked}.hint`),
        linked: choiceControl("linked", t("Variant.stats"), [usual, ...links], String(variants.linked ?? "")),
        switches: SWITCHES.map((key) => ({ key, checked: variants[key] ?? false })),
      };
    },
  };
}
