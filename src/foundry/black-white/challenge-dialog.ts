import { type Challenge, INTENTS, serves } from "../../rules/black-white/challenge.ts";
import { type Character, flowOf, isGone, QUALITIES } from "../../rules/black-white/character.ts";
import { COLOURS, type Points } from "../../rules/black-white/energy.ts";
import { SIDES, ultimateOf } from "../../rules/black-white/outcome.ts";
import { ADDER, diceForPoint, ENERGY_LIMIT } from "../../rules/black-white/pool.ts";
import { hasPowers, OPPOSITIONS, POWER_QUALITIES } from "../../rules/black-white/powers.ts";
import { actionsLeft } from "../../rules/black-white/turn.ts";
import { sumParts } from "../../rules/numbers.ts";
import { explainParts } from "../cards/parts.ts";
import { targetPicker } from "../cards/targets.ts";
import { amounts, choice, terms } from "../dialogs/controls.ts";
import type { Preview, Prompt } from "../dialogs/prompt.ts";
import { itemsOf } from "../documents/lookup.ts";
import { GearModel } from "../items/gear.ts";
import { SkillModel } from "../items/skill.ts";
import { list, signed, t } from "../text/translate.ts";
import {
  type ChallengeChoices,
  demandedQualities,
  readChallengeChoices,
  unfurledOrigami,
} from "./challenge-choices.ts";
import { oddsOfChallenge } from "./challenge-odds.ts";
import { declareChallenge, gatheredParts } from "./challenge.ts";
import type { CharacterModel } from "./characters.ts";
import { stakesOf } from "./hit.ts";
import { PowerModel, qualitiesText } from "./items.ts";
import { CHARACTER_TYPES, clockOf } from "./lookup.ts";

/** What spending does to the meter, with a warning before a slot is scratched. */
export function previewCost(
  before: Character,
  after: Character,
  cost: Points,
): Required<Pick<Preview, "lines" | "warnings">> {
  const spent = COLOURS.filter((colour) => cost[colour] > 0).map((colour) =>
    t(`Energy.${colour}`, { count: cost[colour] }),
  );
  const { white, black, triangles, scratched } = after.energy;
  return {
    lines: spent.length > 0 ? [t("Challenge.cost", { spent: list(spent), white, black, count: triangles })] : [],
    warnings: scratched > before.energy.scratched ? [t("Challenge.scratchWarning")] : [],
  };
}

function previewDice({ pool }: Challenge, choices: ChallengeChoices): Preview {
  if (!pool) return { summary: t(choices.white + choices.black > 0 ? "Challenge.voidPaid" : "Challenge.voidUnpaid") };
  const bonus = sumParts(pool.bonus);
  return {
    summary: `${sumParts(pool.dice)}d6${bonus > 0 ? ` + ${bonus}` : ""}`,
    dice: pool.dice.flatMap(({ source, amount }) => Array.from({ length: amount }, () => ({ sides: SIDES, source }))),
  };
}

function preview(character: CharacterModel, choices: ChallengeChoices): Preview {
  const { state, parent } = character;
  const challenge = declareChallenge(character, choices);
  const { lines, warnings } = previewCost(state, challenge.character, challenge.cost);
  const mayFeast = ultimateOf(choices.origami?.qualities ?? []) === "feast";
  const surplus = choices.intent === "attack" && choices.targets.length > 1 && !mayFeast;
  const left = actionsLeft(state.turn, clockOf(parent).turn);
  const used = challenge.actions.filter((action) => !left.includes(action));
  return {
    ...previewDice(challenge, choices),
    parts: explainParts(gatheredParts(challenge, choices)),
    lines: [...(choices.answers?.intent === "attack" ? stakesOf(choices.answers, state) : []), ...lines],
    warnings: [
      ...(isGone(state) ? [t("Challenge.gone")] : []),
      ...(surplus ? [t("Targets.onlyOne")] : []),
      ...warnings,
      ...used.map((action) => t(`Challenge.actionUsed.${action}`)),
    ],
  };
}

function energyChoices({ state }: CharacterModel, choices: ChallengeChoices): object[] {
  const isVoid = choices.skill?.area === "void";
  return COLOURS.map((colour) => {
    const legend = t(isVoid ? `Challenge.voidWith.${colour}` : `Challenge.spend.${colour}`, {
      dice: diceForPoint(flowOf(state), colour),
    });
    const most = isVoid ? Math.max(1, choices[colour]) : ENERGY_LIMIT;
    return choice(colour, legend, amounts(most, state.energy[colour]), choices[colour]);
  });
}

function form(character: CharacterModel, choices: ChallengeChoices): object {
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
  const intents = terms(INTENTS, "Intent");
  return {
    choices,
    fixed: fixed && qualitiesText(fixed),
    quality: choice("quality", t("Challenge.quality"), qualities, quality),
    skill: skills.length > 0 && choice("skill", t("Challenge.skill"), [none, ...skills], skill?.parent.id ?? ""),
    power:
      rolledPowers.length > 0 && choice("power", t("Challenge.power"), [none, ...powerOptions], power?.parent.id ?? ""),
    intent: !answers && !power && choice("intent", t("Challenge.intent"), intents, intent),
    energy: energyChoices(character, choices),
    origami: unfurled && !power && !fixed?.[1] && serves(unfurled.qualities, quality) && unfurled,
    talons: intent === "attack" && powers.find(({ kind }) => kind === "talons"),
    full: intent !== "other" && t(`Challenge.full.${intent}`),
    gear: itemsOf(actor, GearModel)
      .filter(({ adder }) => adder > 0)
      .map((gear) => ({ item: gear.parent, note: signed(gear.adder), checked: choices.gear.includes(gear) })),
    adder: ADDER,
    picker:
      (intent === "attack" || (power && power.kind in OPPOSITIONS)) &&
      targetPicker(CHARACTER_TYPES, choices.targets, { roller: actor.uuid, except: actor.uuid }),
  };
}

export function challengePrompt(character: CharacterModel, initial: ChallengeChoices): Prompt<ChallengeChoices> {
  const answers = initial.answers?.id;
  let aimed = initial.intent === "attack" || initial.targets.length > 0;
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
        targets: raw.targets ?? (aimed ? [] : undefined),
      });
      aimed = choices.intent === "attack" || choices.targets.length > 0;
      return choices;
    },
    form: (choices) => form(character, choices),
    preview: (choices) => preview(character, choices),
    odds: (choices) => oddsOfChallenge(character, choices),
  };
}
