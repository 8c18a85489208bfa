import {
  diceVariantsOf,
  type Rules,
  type Ruleset,
  RULESETS,
  rulesFor,
  SWITCHES,
  type Variants,
} from "../../rules/manifest/rulesets.ts";
import { tabulate } from "../../rules/numbers.ts";
import { choice } from "../dialogs/controls.ts";
import type { Prompt } from "../dialogs/prompt.ts";
import type { RawChoices } from "../models/actor-model.ts";
import { isOn } from "../models/choices.ts";
import { redrawSheets } from "../sheets/redraw.ts";
import { t } from "../text/translate.ts";

export interface Selection {
  readonly ruleset: Ruleset;
  readonly variants: Partial<Variants>;
}

function readRuleset(raw: unknown): Ruleset {
  return RULESETS.find((ruleset) => ruleset === Number(raw)) ?? 1;
}

export function selection(): Selection {
  return {
    ruleset: readRuleset(game.settings.get("triptych", "ruleset")),
    variants: game.settings.get("triptych", "variants"),
  };
}

export function currentRules(): Rules {
  const { ruleset, variants } = selection();
  return rulesFor(ruleset, variants);
}

function read(raw: RawChoices): Selection {
  const ruleset = readRuleset(raw.ruleset);
  const dice = diceVariantsOf(ruleset).find((key) => key === raw.dice) ?? null;
  const linked = raw.linked ? isOn(raw.linked) : null;
  return { ruleset, variants: { dice, linked, ...tabulate(SWITCHES, (key) => isOn(raw[key])) } };
}

export function rulesPrompt(initial = selection(), button = t("Dialog.save")): Prompt<Selection> {
  const usual = { value: "", label: t("Variant.usual") };
  return {
    game: "manifest",
    title: t("Settings.manifestWindow.name"),
    template: "manifest/rules-dialog",
    button,
    initial,
    read,
    form: ({ ruleset, variants }) => {
      const dice = diceVariantsOf(ruleset).map((value) => ({ value, label: t(`Variant.${value}.name`) }));
      const picked = dice.find(({ value }) => value === variants.dice)?.value ?? "";
      const links = ["true", "false"].map((value) => ({ value, label: t(`Variant.linked.${value}`) }));
      return {
        rulesets: RULESETS.map((value) => ({ value, checked: value === ruleset })),
        dice: dice.length > 0 && choice("dice", t("Variant.dice"), [usual, ...dice], picked),
        diceHint: picked && t(`Variant.${picked}.hint`),
        linked: choice("linked", t("Variant.stats"), [usual, ...links], String(variants.linked ?? "")),
        switches: SWITCHES.map((key) => ({ key, checked: variants[key] })),
      };
    },
  };
}

export function registerRules(): void {
  const common = { scope: "world", config: false, onChange: redrawSheets } as const;
  game.settings.register("triptych", "ruleset", { ...common, type: Number, default: 1 });
  game.settings.register("triptych", "variants", { ...common, type: Object, default: {} });
}
