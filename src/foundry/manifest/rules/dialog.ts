// The dialog for a ruleset and its house rules, for the world or for the Lab.
import { describeLpFormula } from "../../../lab/manifest/rules-text.ts";
import { isShipped, withShipped } from "../../../rules/manifest/conditions.ts";
import { HOUSE_NUMBERS, SWITCHES } from "../../../rules/manifest/house-rules.ts";
import {
  diceVariantsOf,
  type Ruleset,
  RULESETS,
  type RulesChoice,
  rulesFor,
} from "../../../rules/manifest/rulesets.ts";
import { count, keysOf, type Range } from "../../../rules/numbers.ts";
import { Refusal, tryRule } from "../../../rules/refusal.ts";
import { type ChoiceControl, choiceControl } from "../../core/dialogs/controls.ts";
import type { Preview, Prompt } from "../../core/dialogs/prompt.ts";
import { explainRefusal } from "../../core/text/notices.ts";
import { formatList, t } from "../../core/text/translate.ts";
import { labWords } from "../../shared/lab/words.ts";
import { askCondition, withCondition } from "./condition-dialog.ts";
import { assertUnused } from "./condition-uses.ts";
import { type ConditionView, conditionView } from "./conditions.ts";
import {
  choiceOf,
  draftOf,
  isOffered,
  keysLeftOut,
  presetOf,
  type RulesDraft,
  TYPED_KEYS,
  type TypedKey,
  withForm,
} from "./draft.ts";
import { chosenRules } from "./setting.ts";

interface NumberInput extends Range {
  readonly key: TypedKey;
  readonly label: string;
  readonly value: string;
  /** The ruleset's own. */
  readonly usual: number;
}

/** The context of `manifest/rules-dialog`. */
interface RulesForm {
  readonly rulesets: readonly { readonly value: Ruleset; readonly checked: boolean }[];
  /** Null for a ruleset that has no other way to roll. */
  readonly dice: ChoiceControl | null;
  readonly diceHint: string | null;
  readonly linked: ChoiceControl;
  readonly switches: readonly { readonly key: (typeof SWITCHES)[number]; readonly checked: boolean }[];
  /** Null without the variant. */
  readonly focus: { readonly value: string; readonly usual: string } | null;
  readonly groups: readonly { readonly title: string; readonly numbers: readonly NumberInput[] }[];
  readonly changedNumbers: number;
  readonly conditions: readonly (ConditionView & { readonly isOwn: boolean; readonly isChanged: boolean })[];
  readonly changedConditions: number;
}

function labelOf(key: TypedKey): string {
  return t(key === "focusBonus" ? "Rule.focusBonus" : `Rule.Number.${key}`);
}

function numbersOf(draft: RulesDraft): Pick<RulesForm, "focus" | "groups" | "changedNumbers"> {
  const { typed } = draft;
  const preset = presetOf(draft);
  const keys = keysOf(HOUSE_NUMBERS).filter((key) => isOffered(preset, key));
  const groups = [...new Set(keys.map((key) => HOUSE_NUMBERS[key].group))].map((group) => ({
    title: t(`Rule.Group.${group}`),
    numbers: keys
      .filter((key) => HOUSE_NUMBERS[key].group === group)
      .map((key) => ({ ...HOUSE_NUMBERS[key], key, label: labelOf(key), value: typed[key], usual: preset[key] })),
  }));
  const focus = preset.focus ? { value: typed.focusBonus, usual: preset.focusBonus.join(", ") } : null;
  return { focus, groups, changedNumbers: count(keys, (key) => typed[key] !== "") };
}

function formOf(draft: RulesDraft): RulesForm {
  const { ruleset, variants, conditions } = draft;
  const usual = { value: "", label: t("Variant.usual") };
  const dice = diceVariantsOf(ruleset).map((value) => ({ value, label: t(`Variant.${value}.name`) }));
  const picked = dice.find(({ value }) => value === variants.dice)?.value ?? null;
  const links = (["true", "false"] as const).map((value) => ({ value, label: t(`Variant.linked.${value}`) }));
  return {
    rulesets: RULESETS.map((value) => ({ value, checked: value === ruleset })),
    dice: dice.length > 0 ? choiceControl("dice", t("Variant.dice"), [usual, ...dice], picked ?? "") : null,
    diceHint: picked && t(`Variant.${picked}.hint`),
    linked: choiceControl("linked", t("Variant.stats"), [usual, ...links], String(variants.linked ?? "")),
    switches: SWITCHES.map((key) => ({ key, checked: variants[key] ?? false })),
    ...numbersOf(draft),
    conditions: withShipped(conditions).map((one) => ({
      ...conditionView(one),
      isOwn: !isShipped(one.id),
      isChanged: isShipped(one.id) && conditions.includes(one),
    })),
    changedConditions: conditions.length,
  };
}

/** The same refusal, with each key that it quotes under its label in this window. */
function withLabels(refusal: Refusal): Refusal {
  const text = explainRefusal(refusal).replaceAll(/(?<=[“«])\w+(?=[”»])/g, (quoted) => {
    const key = TYPED_KEYS.find((one) => one === quoted);
    return key ? labelOf(key) : quoted;
  });
  return new Refusal("asWorded", { text });
}

function previewOf(draft: RulesDraft): Preview {
  const choice = tryRule(() => choiceOf(draft));
  if (choice instanceof Refusal) throw withLabels(choice);
  const { ruleset, houseRules } = choice;
  const formulas = [rulesFor(ruleset, houseRules), presetOf(draft)].map((rules) =>
    describeLpFormula(rules, labWords()),
  );
  const [formula = "", usual] = formulas;
  const leftOut = keysLeftOut(draft).map(labelOf);
  return {
    lines: formula === usual ? [] : [t("Rule.lpIs", { formula })],
    warnings: leftOut.length > 0 ? [t("Rule.leftOut", { names: formatList(leftOut) })] : [],
  };
}

/** With no `own` rules it is for the world's, whose conditions cannot be taken away while they are in use. */
export function rulesPrompt(own: RulesChoice | null = null): Prompt<RulesDraft, RulesForm> {
  let draft = draftOf(own ?? chosenRules());
  const keep = (next: RulesDraft): RulesDraft => (draft = next);
  const seen = new Set(draft.conditions.map(({ id }) => id));
  const addedElsewhere = (): RulesDraft["conditions"] => {
    const added = lacking(draft).filter(({ id }) => !seen.has(id));
    for (const { id } of added) seen.add(id);
    return added;
  };
  const edit = async (id?: string): Promise<RulesDraft | null> => {
    const condition = await askCondition(draft.conditions, id);
    return condition && keep({ ...draft, conditions: withCondition(draft.conditions, condition) });
  };
  const lacking = ({ conditions }: RulesDraft): RulesDraft["conditions"] =>
    own ? [] : (chosenRules().houseRules.conditions ?? []).filter(({ id }) => !conditions.some((one) => one.id === id));
  return {
    game: "manifest",
    title: t("Settings.manifestWindow.name"),
    template: "manifest/rules-dialog",
    button: t(own ? "Lab.useRules" : "Dialog.save"),
    width: 560,
    initial: draft,
    read: (raw) => keep(withForm({ ...draft, conditions: [...draft.conditions, ...addedElsewhere()] }, raw)),
    form: formOf,
    check: (now) => lacking(now).forEach(assertUnused),
    preview: previewOf,
    actions: {
      addCondition: () => edit(),
      editCondition: (_now, { id }) => edit(id),
      deleteCondition: (now, { id }) => {
        const next = { ...now, conditions: now.conditions.filter((one) => one.id !== id) };
        lacking(next).forEach(assertUnused);
        return keep(next);
      },
      saveFile: async (now) => (await import("./file.ts")).saveRulesFile(choiceOf(now)) ?? null,
    },
    load: async (file) => {
      const choice = await (await import("./file.ts")).loadRulesFile(file, draft.ruleset);
      if (!choice) return null;
      const loaded = draftOf(choice);
      // A designer's own conditions stay, since abilities may need them.
      const kept = draft.conditions.filter(
        ({ id }) => !isShipped(id) && !loaded.conditions.some((one) => one.id === id),
      );
      return keep({ ...loaded, conditions: [...loaded.conditions, ...kept] });
    },
  };
}
