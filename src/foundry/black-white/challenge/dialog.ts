import { type Challenge, intentOf, serves } from "../../../rules/black-white/challenge.ts";
import { flowOf, QUALITIES } from "../../../rules/black-white/character.ts";
import { COLOURS } from "../../../rules/black-white/energy.ts";
import { objections } from "../../../rules/black-white/engine.ts";
import { INTENTS } from "../../../rules/black-white/intent.ts";
import { bestSkill } from "../../../rules/black-white/kit.ts";
import { BALANCE, freeUses } from "../../../rules/black-white/origami.ts";
import { SIDES } from "../../../rules/black-white/outcome.ts";
import { ADDER, diceForPoint, ENERGY_LIMIT } from "../../../rules/black-white/pool.ts";
import { hasPowers, isRolled } from "../../../rules/black-white/powers.ts";
import { characterIn } from "../../../rules/black-white/state.ts";
import { type Range, sumParts } from "../../../rules/numbers.ts";
import type { Reason } from "../../../rules/refusal.ts";
import { explainParts } from "../../core/cards/parts.ts";
import { THIS_USER } from "../../core/cards/reader.ts";
import { type ChoiceControl, choiceControl, numberOptions, translatedOptions } from "../../core/dialogs/controls.ts";
import type { Preview, Prompt } from "../../core/dialogs/prompt.ts";
import { type TargetPicker, targetPicker } from "../../core/dialogs/target-picker.ts";
import { itemsOf } from "../../core/documents/lookup.ts";
import { signed, t } from "../../core/text/translate.ts";
import { GearModel, SkillModel } from "../../shared/items/models.ts";
import { previewCost } from "../character/cost-preview.ts";
import { type OrigamiModel, PowerModel, qualitiesText } from "../character/items.ts";
import type { CharacterModel } from "../character/model.ts";
import { CHARACTER_TYPES } from "../encounter/table.ts";
import {
  type ChallengeChoices,
  fixedQualities,
  readChallengeChoices,
  takesTargets,
  unfurledOrigami,
} from "./choices.ts";
import { stakesOf } from "./hit.ts";
import { oddsOfChallenge } from "./odds.ts";
import { type ChallengePlan, gatheredParts, planFor } from "./plan.ts";

interface GearBox {
  readonly item: Item.Implementation;
  /** Names its box, in the fold or out of it. */
  readonly place: number;
  readonly note: string;
  readonly checked: boolean;
}

/** The choices that most rolls leave alone. */
interface Fold {
  /** All that is set inside it, so that closing it hides no choice. */
  readonly summary: string;
  readonly controls: readonly ChoiceControl[];
  readonly gear: readonly GearBox[];
}

/** The context of `black-white/challenge-dialog`. A control that does not apply to the roll is null. */
interface ChallengeForm {
  readonly choices: ChallengeChoices;
  /** The Qualities that a Power dictates, shown in place of `quality`. */
  readonly fixed: string | null;
  readonly quality: ChoiceControl | null;
  readonly fold: Fold;
  readonly skill: ChoiceControl | null;
  /** One control for each colour that there is to spend. */
  readonly energy: readonly ChoiceControl[];
  readonly origami: OrigamiModel | null;
  readonly talons: PowerModel | null;
  /** The label of the checkbox for a full attack or a full defence. */
  readonly full: string | null;
  readonly gear: readonly GearBox[];
  readonly adder: Range;
  readonly picker: TargetPicker | null;
}

function previewDice({ pool }: Challenge, choices: ChallengeChoices): Preview {
  if (!pool) return { summary: t(choices.white + choices.black > 0 ? "Challenge.voidPaid" : "Challenge.voidUnpaid") };
  const bonus = sumParts(pool.bonus);
  return {
    summary: `${sumParts(pool.dice)}d6${bonus > 0 ? ` + ${bonus}` : ""}`,
    dice: pool.dice.flatMap(({ source, amount }) => Array.from({ length: amount }, () => ({ sides: SIDES, source }))),
  };
}

/** What the dialog warns of, besides what must be overruled. The other objections are plain from the form. */
const WARNED_OF: readonly Reason[] = ["oneTargetOnly", "actionUsed.offensive", "actionUsed.defensive"];

/** Where each roll with an Origami is a use, what this one costs. */
function useLines({ encounter, choices, character: { state }, challenge: { pool, risk } }: ChallengePlan): string[] {
  if (encounter.rules.origamiUses !== "roll" || !choices.origami || !pool || state.type !== "soulAgent") return [];
  if (risk === undefined) return [t("Origami.freeRoll", { count: freeUses(state) - 1 })];
  return [`${t("Origami.riskyRoll", { dice: risk })} ${t("Origami.riskCost", { balance: BALANCE })}`];
}

/** Whether a Skill applies is for the table to say, so one that is marked as a help is only pointed out. */
function skillHint({ parent }: CharacterModel, { skill, intent }: ChallengeChoices): string[] {
  const best = skill || intent === "other" ? null : bestSkill(itemsOf(parent, SkillModel), intent);
  return best ? [t("Challenge.skillHelps", { name: best.parent.name })] : [];
}

function previewOf(character: CharacterModel, choices: ChallengeChoices): Preview {
  const { state } = character;
  const plan = planFor(character, choices);
  const { encounter, command, challenge } = plan;
  const { lines, warnings } = previewCost(state, challenge.character, challenge.cost);
  const objected = objections(encounter, command).filter((reason) => WARNED_OF.includes(reason));
  const shielded = characterIn(encounter, command.protects ?? command.who);
  return {
    ...previewDice(challenge, choices),
    parts: explainParts(gatheredParts(plan)),
    lines: [
      ...(choices.answers ? stakesOf(choices.answers, shielded) : []),
      ...lines,
      ...useLines(plan),
      ...skillHint(character, choices),
    ],
    warnings: [...[...plan.objections, ...objected].map((reason) => t(`Refusal.${reason}`)), ...warnings],
  };
}

function energyControls({ state }: CharacterModel, choices: ChallengeChoices): ChoiceControl[] {
  const isVoid = choices.skill?.area === "void";
  return COLOURS.filter((colour) => state.energy[colour] + choices[colour] > 0).map((colour) => {
    const legend = t(isVoid ? `Challenge.voidWith.${colour}` : `Challenge.spend.${colour}`, {
      dice: diceForPoint(flowOf(state), colour),
    });
    const most = isVoid ? Math.max(1, choices[colour]) : ENERGY_LIMIT;
    return choiceControl(colour, legend, numberOptions(most, state.energy[colour]), choices[colour]);
  });
}

function gearBoxes({ parent }: CharacterModel, choices: ChallengeChoices): (GearBox & { isUsual: boolean })[] {
  return itemsOf(parent, GearModel)
    .filter(({ adder }) => adder > 0)
    .map((gear, place) => ({
      item: gear.parent,
      place,
      note: signed(gear.adder),
      checked: choices.gear.includes(gear),
      isUsual: gear.quality === choices.quality,
    }));
}

function foldOf(controls: readonly (ChoiceControl | null)[], gear: readonly GearBox[], adder: number): Fold {
  const shown = controls.filter((control) => control !== null);
  const set = [
    ...shown.flatMap(({ options }) =>
      options.filter(({ checked, value }) => checked && value).map(({ label }) => label),
    ),
    ...gear.filter(({ checked }) => checked).map(({ item, note }) => `${item.name} ${note}`),
    ...(adder > 0 ? [`${t("Challenge.adder")} ${signed(adder)}`] : []),
  ];
  return { summary: set.join(" · "), controls: shown, gear };
}

/** A choice of one item or none. Null if there is no item to choose. */
function itemControl<Model extends SkillModel | PowerModel>(
  name: "skill" | "power",
  items: readonly Model[],
  picked: Model | null,
  noteOf: (item: Model) => string = () => "",
): ChoiceControl | null {
  if (items.length === 0) return null;
  const options = items.map((item) => ({ value: item.parent.id ?? "", label: item.parent.name, note: noteOf(item) }));
  const none = { value: "", label: t("Dialog.none") };
  return choiceControl(name, t(`Challenge.${name}`), [none, ...options], picked?.parent.id ?? "");
}

function formOf(character: CharacterModel, choices: ChallengeChoices, asksQuality: boolean): ChallengeForm {
  const { state, parent: actor } = character;
  const { quality, skill, power, intent, answers, contests } = choices;
  const fixed = fixedQualities(choices);
  const unfurled = unfurledOrigami(character);
  const powers = hasPowers(state) && !contests ? itemsOf(actor, PowerModel) : [];
  const rolledPowers = powers.filter((one) => isRolled(one.state) && (!answers || intentOf(one.state) === "defence"));
  const gear = gearBoxes(character, choices);

  const qualities = QUALITIES.map((value) => ({ value, label: t(`Quality.${value}`), note: state.qualities[value] }));
  const qualityControl = fixed ? null : choiceControl("quality", t("Challenge.quality"), qualities, quality);
  const intents = translatedOptions(INTENTS, "Intent");
  const folded = [
    asksQuality ? null : qualityControl,
    itemControl("power", rolledPowers, power),
    answers || contests || power ? null : choiceControl("intent", t("Challenge.intent"), intents, intent),
  ];
  const spareGear = gear.filter(({ isUsual }) => !isUsual);
  return {
    choices,
    fixed: fixed ? qualitiesText(fixed) : null,
    quality: asksQuality ? qualityControl : null,
    fold: foldOf(folded, spareGear, choices.adder),
    skill: itemControl("skill", itemsOf(actor, SkillModel), skill, ({ area }) => t(`Area.${area}`)),
    energy: energyControls(character, choices),
    origami: unfurled && !fixed?.[1] && serves(unfurled.qualities, quality) ? unfurled : null,
    talons: intent === "attack" ? (powers.find(({ kind }) => kind === "talons") ?? null) : null,
    full: intent !== "other" ? t(`Challenge.full.${intent}`) : null,
    gear: gear.filter(({ isUsual }) => isUsual),
    adder: ADDER,
    picker: takesTargets(choices)
      ? targetPicker({ types: CHARACTER_TYPES, roller: actor.uuid, except: actor.uuid }, choices.targets)
      : null,
  };
}

/** `lacksQuality` says that the roll was begun without one, as from a Skill, so that it is the first thing to choose. */
export function challengePrompt(
  character: CharacterModel,
  initial: ChallengeChoices,
  lacksQuality: boolean,
): Prompt<ChallengeChoices, ChallengeForm> {
  const { name } = character.parent;
  const { protects, talons } = initial;
  const answers = initial.answers?.attack.id ?? initial.contests?.id;
  const asksQuality = lacksQuality && !answers && !talons;
  // Whether the form lists targets. When the list first appears, it starts from the targeted tokens.
  let listsTargets = takesTargets(initial);
  return {
    game: "black-white",
    title: protects
      ? t("Challenge.protectingTitle", { name, target: THIS_USER.nameOf(protects) })
      : t("Challenge.title", { name }),
    template: "black-white/challenge-dialog",
    initial,
    read: (raw, changed) => {
      // A form leaves out what is unticked. A new Quality or Power brings back the usual choices for it.
      const reset = changed === "quality" || changed === "power";
      const kept = reset
        ? { origami: undefined, gear: undefined, intent: undefined }
        : { origami: raw.origami ?? false, gear: raw.gear ?? [] };
      const choices = readChallengeChoices(character, {
        ...raw,
        ...kept,
        answers,
        protects,
        targets: raw.targets ?? (listsTargets ? [] : undefined),
      });
      listsTargets = takesTargets(choices);
      return choices;
    },
    form: (choices) => formOf(character, choices, asksQuality),
    preview: (choices) => previewOf(character, choices),
    odds: (choices) => oddsOfChallenge(character, choices),
  };
}
