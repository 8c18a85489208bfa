import { type Challenge, INTENTS, serves } from "../../../rules/black-white/challenge.ts";
import { flowOf, QUALITIES } from "../../../rules/black-white/character.ts";
import { COLOURS } from "../../../rules/black-white/energy.ts";
import { objections } from "../../../rules/black-white/engine.ts";
import { SIDES } from "../../../rules/black-white/outcome.ts";
import { ADDER, diceForPoint, ENERGY_LIMIT } from "../../../rules/black-white/pool.ts";
import { hasPowers, isOpposed, POWER_QUALITIES } from "../../../rules/black-white/powers.ts";
import { type Range, sumParts } from "../../../rules/numbers.ts";
import type { Reason } from "../../../rules/refusal.ts";
import { explainParts } from "../../core/cards/parts.ts";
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
import { type ChallengeChoices, demandedQualities, readChallengeChoices, unfurledOrigami } from "./choices.ts";
import { stakesOf } from "./hit.ts";
import { oddsOfChallenge } from "./odds.ts";
import { gatheredParts, planFor } from "./plan.ts";

/** The context of `black-white/challenge-dialog`. A control that does not apply to the roll is null. */
interface ChallengeForm {
  readonly choices: ChallengeChoices;
  /** The Qualities that a Power dictates, shown in place of `quality`. */
  readonly fixed: string | null;
  readonly quality: ChoiceControl;
  readonly skill: ChoiceControl | null;
  readonly power: ChoiceControl | null;
  readonly intent: ChoiceControl | null;
  /** One control for each colour. */
  readonly energy: readonly ChoiceControl[];
  readonly origami: OrigamiModel | null;
  readonly talons: PowerModel | null;
  /** The label of the checkbox for a full attack or a full defence. */
  readonly full: string | null;
  readonly gear: readonly { readonly item: Item.Implementation; readonly note: string; readonly checked: boolean }[];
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

/** The objections that the dialog warns of. The others are plain from the form. */
const WARNED_OF: readonly Reason[] = ["gone", "oneTargetOnly", "actionUsed.offensive", "actionUsed.defensive"];

function previewOf(character: CharacterModel, choices: ChallengeChoices): Preview {
  const { state } = character;
  const plan = planFor(character, choices);
  const { encounter, command, challenge } = plan;
  const { lines, warnings } = previewCost(state, challenge.character, challenge.cost);
  const objected = objections(encounter, command).filter((reason) => WARNED_OF.includes(reason));
  return {
    ...previewDice(challenge, choices),
    parts: explainParts(gatheredParts(plan)),
    lines: [...(choices.answers ? stakesOf(choices.answers, state) : []), ...lines],
    warnings: [...objected.map((reason) => t(`Refusal.${reason}`)), ...warnings],
  };
}

function energyControls({ state }: CharacterModel, choices: ChallengeChoices): ChoiceControl[] {
  const isVoid = choices.skill?.area === "void";
  return COLOURS.map((colour) => {
    const legend = t(isVoid ? `Challenge.voidWith.${colour}` : `Challenge.spend.${colour}`, {
      dice: diceForPoint(flowOf(state), colour),
    });
    const most = isVoid ? Math.max(1, choices[colour]) : ENERGY_LIMIT;
    return choiceControl(colour, legend, numberOptions(most, state.energy[colour]), choices[colour]);
  });
}

function formOf(character: CharacterModel, choices: ChallengeChoices): ChallengeForm {
  const { state, parent: actor } = character;
  const { quality, skill, power, intent, answers } = choices;
  const demanded = demandedQualities(answers);
  const fixed = demanded ?? (power && POWER_QUALITIES[power.kind]);
  const unfurled = unfurledOrigami(character);
  const powers = hasPowers(state) && !answers ? itemsOf(actor, PowerModel) : [];
  const rolledPowers = powers.filter(({ kind }) => POWER_QUALITIES[kind]);
  const none = { value: "", label: t("Dialog.none") };

  const qualities = QUALITIES.map((value) => ({ value, label: t(`Quality.${value}`), note: state.qualities[value] }));
  const skills = itemsOf(actor, SkillModel).map(({ parent, area }) => ({
    value: parent.id ?? "",
    label: parent.name,
    note: t(`Area.${area}`),
  }));
  const powerOptions = rolledPowers.map(({ parent }) => ({ value: parent.id ?? "", label: parent.name }));
  const intents = translatedOptions(INTENTS, "Intent");
  return {
    choices,
    fixed: fixed ? qualitiesText(fixed) : null,
    quality: choiceControl("quality", t("Challenge.quality"), qualities, quality),
    skill:
      skills.length > 0
        ? choiceControl("skill", t("Challenge.skill"), [none, ...skills], skill?.parent.id ?? "")
        : null,
    power:
      rolledPowers.length > 0
        ? choiceControl("power", t("Challenge.power"), [none, ...powerOptions], power?.parent.id ?? "")
        : null,
    intent: !answers && !power ? choiceControl("intent", t("Challenge.intent"), intents, intent) : null,
    energy: energyControls(character, choices),
    origami: unfurled && !power && !fixed?.[1] && serves(unfurled.qualities, quality) ? unfurled : null,
    talons: intent === "attack" ? (powers.find(({ kind }) => kind === "talons") ?? null) : null,
    full: intent !== "other" ? t(`Challenge.full.${intent}`) : null,
    gear: itemsOf(actor, GearModel)
      .filter(({ adder }) => adder > 0)
      .map((gear) => ({ item: gear.parent, note: signed(gear.adder), checked: choices.gear.includes(gear) })),
    adder: ADDER,
    picker:
      intent === "attack" || isOpposed(power?.kind ?? null)
        ? targetPicker({ types: CHARACTER_TYPES, roller: actor.uuid, except: actor.uuid }, choices.targets)
        : null,
  };
}

export function challengePrompt(
  character: CharacterModel,
  initial: ChallengeChoices,
): Prompt<ChallengeChoices, ChallengeForm> {
  const answers = initial.answers?.id;
  // Whether the form lists targets. When the list first appears, it starts from the targeted tokens.
  let listsTargets = initial.intent === "attack" || initial.targets.length > 0;
  return {
    game: "black-white",
    title: t("Challenge.title", { name: character.parent.name }),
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
        targets: raw.targets ?? (listsTargets ? [] : undefined),
      });
      listsTargets = choices.intent === "attack" || choices.targets.length > 0;
      return choices;
    },
    form: (choices) => formOf(character, choices),
    preview: (choices) => previewOf(character, choices),
    odds: (choices) => oddsOfChallenge(character, choices),
  };
}
