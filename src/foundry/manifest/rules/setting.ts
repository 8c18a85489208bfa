import { type Rules, type Ruleset, RULESETS, rulesFor, type Variants } from "../../../rules/manifest/rulesets.ts";
import { redrawSheets } from "../../core/redraw-sheets.ts";

export interface RulesChoice {
  readonly ruleset: Ruleset;
  readonly variants: Partial<Variants>;
}

export function readRuleset(raw: unknown): Ruleset {
  return RULESETS.find((ruleset) => ruleset === Number(raw)) ?? 1;
}

/** The ruleset and variants in the world's settings. */
export function chosenRules(): RulesChoice {
  return {
    ruleset: readRuleset(game.settings.get("triptych", "ruleset")),
    variants: game.settings.get("triptych", "variants"),
  };
}

/** The rules that those settings come to. */
export function currentRules(): Rules {
  const { ruleset, variants } = chosenRules();
  return rulesFor(ruleset, variants);
}

export function registerRules(afterChange: () => void): void {
  const onChange = (): void => {
    redrawSheets();
    afterChange();
  };
  const common = { scope: "world", config: false, onChange } as const;
  game.settings.register("triptych", "ruleset", { ...common, type: Number, default: 1 });
  game.settings.register("triptych", "variants", { ...common, type: Object, default: {} });
}
