import { MODIFIER, RANK, REROLL_VALUE } from "../../../rules/black-swan/roll.ts";
import { ROLL_KINDS, TARGET } from "../../../rules/black-swan/success.ts";
import { isUsedUp } from "../../../rules/gear.ts";
import type { Range } from "../../../rules/numbers.ts";
import { explainParts } from "../../core/cards/parts.ts";
import {
  type ChoiceControl,
  choiceControl,
  type ChoiceOption,
  numberOptions,
  translatedOptions,
} from "../../core/dialogs/controls.ts";
import type { Preview, Prompt } from "../../core/dialogs/prompt.ts";
import { itemsOf } from "../../core/documents/lookup.ts";
import { describeNote, effectNotes } from "../../core/effects/notes.ts";
import { signed, t } from "../../core/text/translate.ts";
import { GearModel, rankKey, SkillModel } from "../../shared/items/models.ts";
import { partyOfHeroes } from "../hero/heroes.ts";
import type { HeroModel } from "../hero/model.ts";
import { canHelp, readSwanChoices, rerollValueOf, rerollValueParts, type SwanChoices } from "./choices.ts";
import { oddsOfSwan } from "./odds.ts";
import { presets } from "./presets.ts";

/** The highest favour that the dialog offers, unless a macro has asked for more. */
const MOST_FAVOUR = 2;

interface BoonCheckbox {
  readonly gear: GearModel;
  readonly about: string;
  readonly note: string;
  readonly checked: boolean;
  /** Whether it has no uses left. */
  readonly spent: boolean;
}

/** The context of `black-swan/swan-dialog`. A control that does not apply to the roll is null. */
interface SwanForm {
  readonly choices: SwanChoices;
  readonly skill: ChoiceControl;
  readonly luck: ChoiceControl;
  readonly favour: ChoiceControl;
  readonly boons: readonly BoonCheckbox[];
  readonly helpers: readonly { readonly uuid: string; readonly name: string; readonly selected: boolean }[];
  /** The number that the GM has set, which cannot be changed. */
  readonly asked: string | null;
  readonly kind: ChoiceControl | null;
  readonly preset: ChoiceControl | null;
  readonly against: ChoiceControl | null;
  readonly modifier: Range;
  readonly target: Range;
}

export function rankOptions(): ChoiceOption[] {
  return numberOptions(RANK.max).map(({ value }) => ({ value, label: t(rankKey(Number(value))), note: value }));
}

function formOf({ parent: actor, luck }: HeroModel, choices: SwanChoices): SwanForm {
  const { skill, rank, kind, target, against, answers, hidden, group, helper } = choices;
  const isSet = hidden || group !== null;
  const helpers = new Set([...partyOfHeroes().map(({ parent }) => parent), ...(helper ? [helper] : [])]);
  const skills = itemsOf(actor, SkillModel).map(({ parent, rank: note }) => ({
    value: parent.id ?? "",
    label: parent.name,
    note,
  }));
  const unskilled = { value: "", label: t(rankKey(skill ? 0 : rank)), note: skill ? 0 : rank };
  const kinds = translatedOptions(ROLL_KINDS, "Swan.Kind");
  const numbers = presets().map((preset) => ({ value: preset.target, label: preset.name, note: preset.target }));
  const anyone = { value: "", label: t("Swan.whoeverAnswers") };
  return {
    choices,
    skill: choiceControl("skill", t("Challenge.skill"), [unskilled, ...skills], skill?.parent.id ?? ""),
    luck: choiceControl(
      "luck",
      t("FIELDS.luck.value.label"),
      numberOptions(Math.min(luck.value, REROLL_VALUE.max)),
      choices.luck,
    ),
    favour: choiceControl(
      "favour",
      t("Source.favour"),
      numberOptions(Math.max(MOST_FAVOUR, choices.favour)),
      choices.favour,
    ),
    boons: itemsOf(actor, GearModel)
      .filter(({ boon }) => boon > 0)
      .map((gear) => ({
        gear,
        about: gear.describe("black-swan"),
        note: signed(gear.boon),
        checked: choices.boons.includes(gear),
        spent: isUsedUp(gear),
      })),
    helpers: [...helpers]
      .filter((other) => other !== actor && canHelp(other))
      .map((other) => ({ uuid: other.uuid, name: other.name, selected: other === helper })),
    asked: hidden ? t("Swan.hidden") : group && t("Swan.versus", { target }),
    kind: !answers && !isSet ? choiceControl("kind", t("Swan.kind"), kinds, kind) : null,
    preset: kind === "number" && !isSet ? choiceControl("preset", t("Swan.difficulty"), numbers, target) : null,
    against:
      kind === "opposed" && !answers
        ? choiceControl("against", t("Swan.against"), [anyone, ...rankOptions()], against ?? "")
        : null,
    modifier: MODIFIER,
    target: TARGET,
  };
}

function previewOf(hero: HeroModel, choices: SwanChoices): Preview {
  const raised = rerollValueOf(hero, choices);
  return {
    summary: t(raised.value > 0 ? "Swan.rerolls" : "Swan.noRerolls", { value: raised.value }),
    parts: explainParts(rerollValueParts(hero, raised, choices)),
    lines: [
      ...effectNotes(hero, ["bonus.total"]).map(describeNote),
      ...(raised.luckSpent < choices.luck ? [t("Swan.luckKept", { count: choices.luck - raised.luckSpent })] : []),
    ],
  };
}

export function swanPrompt(hero: HeroModel, initial: SwanChoices): Prompt<SwanChoices, SwanForm> {
  const hiddenTarget = initial.hidden ? { hidden: true, kind: "number", target: initial.target } : {};
  const fixed = { answers: initial.answers?.id, group: initial.group?.id, rank: initial.skill ? 0 : initial.rank };
  return {
    game: "black-swan",
    title: t("Swan.title", { name: hero.parent.name }),
    template: "black-swan/swan-dialog",
    initial,
    read: (raw, changed) =>
      readSwanChoices(hero, {
        ...raw,
        ...fixed,
        target: changed === "preset" ? raw.preset : raw.target,
        ...hiddenTarget,
      }),
    form: (choices) => formOf(hero, choices),
    preview: (choices) => previewOf(hero, choices),
    odds: (choices) => oddsOfSwan(hero, choices),
  };
}
