import type { AmountTable } from "../../../lab/manifest/ability-text.ts";
import { isArea, payloadOf } from "../../../rules/manifest/ability.ts";
import { aimsAtUser, reachOf } from "../../../rules/manifest/aim.ts";
import { areAllies, manifestationIn } from "../../../rules/manifest/battle.ts";
import { effectsOf, harmsFoes, helpsAllies } from "../../../rules/manifest/effects.ts";
import { objections } from "../../../rules/manifest/engine.ts";
import { modifiedScore } from "../../../rules/manifest/modifiers.ts";
import { markDice, scoreDice } from "../../../rules/manifest/power-roll.ts";
import { DICE_WITHOUT_POOL } from "../../../rules/manifest/roll.ts";
import type { Range } from "../../../rules/numbers.ts";
import { lastTicked } from "../../core/cards/targets.ts";
import { type ChoiceControl, choiceControl } from "../../core/dialogs/controls.ts";
import type { Preview, Prompt } from "../../core/dialogs/prompt.ts";
import { likeliestTarget, type Targeting } from "../../core/dialogs/target-candidates.ts";
import { type TargetPicker, targetPicker } from "../../core/dialogs/target-picker.ts";
import { type ActorRef, tokensInSight } from "../../core/documents/lookup.ts";
import { isKnown } from "../../core/documents/names.ts";
import { describeNote } from "../../core/effects/notes.ts";
import { formatList, t } from "../../core/text/translate.ts";
import { targetingFor } from "../battle/use-controls.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { currentRules } from "../rules/setting.ts";
import { type BurstMap, burstMap } from "./burst-map.ts";
import { readUseChoices, type UseChoices } from "./choices.ts";
import { effectsOnRoll } from "./effect-notes.ts";
import { describeEffect, listEffects } from "./effect-text.ts";
import { oddsOfUse } from "./odds.ts";
import { planUse, type UsePlan } from "./plan.ts";
import { spareDice, type SpareDie } from "./spare-dice.ts";

/** The context of `manifest/use-dialog`. */
interface UseForm {
  readonly ability: ChoiceControl | null;
  readonly name: string | null;
  readonly about: string;
  readonly tables: readonly AmountTable[];
  readonly picker: TargetPicker | null;
  readonly map: BurstMap | null;
  readonly spare: readonly (SpareDie & { readonly checked: boolean })[];
  /** The input for how many dice to roll, in Ruleset 3 with none from a pool. */
  readonly dice: (Range & { readonly value: number }) | null;
}

/** Null where there is no target to pick: for a bare roll, or an ability that is aimed at its user or centres there. */
function targetingOf({ user, centre, table, choices: { ability } }: UsePlan): Targeting | null {
  const { rules } = table.battle;
  if (!ability || aimsAtUser(rules, ability.state)) return null;
  const payload = payloadOf(ability.state, rules.ruleset);
  const { range, burst } = reachOf(rules, user, ability.state);
  if (centre && range === 0) return null;
  const aimed = { range, attack: payload.attack ? user.emotion : null };
  return {
    ...targetingFor(user.id, helpsAllies(rules, payload), aimed),
    except: payload.attack && burst === 0 ? user.id : null,
  };
}

/** The same choices with the likeliest foe as their only target. What is not meant to harm gets none. */
function withLikeliestFoe(manifestation: ManifestationModel, given: UseChoices): UseChoices {
  const choices = { ...given, targets: [], centre: null };
  const rules = currentRules();
  const payload = choices.ability && payloadOf(choices.ability.state, rules.ruleset);
  const harms = payload && (payload.attack || harmsFoes(rules, payload));
  const targeting = harms ? targetingOf(planUse(manifestation, choices)) : null;
  const foe = targeting && !targeting.helps && likeliestTarget(targeting);
  return foe ? { ...choices, targets: [foe] } : choices;
}

function formOf(manifestation: ManifestationModel, plan: UsePlan): UseForm {
  const { choices, held } = plan;
  const { ability } = choices;
  const { scoring } = plan.table.battle.rules;
  const options = manifestation.abilities
    .filter((one) => one.isRolled)
    .map(({ parent }) => ({ value: parent.id ?? "", label: parent.name }));
  const targeting = targetingOf(plan);
  const spare = spareDice(plan.table.battle, plan.user);
  return {
    ability: options.length > 1 ? choiceControl("ability", t("Use.ability"), options, ability?.parent.id ?? "") : null,
    name: ability?.parent.name ?? null,
    about: ability ? ability.describe() : t("Use.noAbility"),
    tables: ability?.tables ?? [],
    picker: targeting && targetPicker(targeting, choices.targets),
    map: burstMap(plan),
    spare: spare.map((die) => ({ ...die, checked: choices.invest.includes(die.index) })),
    dice:
      scoring === "singleNumber" && !held && spare.length === 0 ? { ...DICE_WITHOUT_POOL, value: choices.dice } : null,
  };
}

function namesOf(targets: readonly ActorRef[]): { names: string } {
  return { names: formatList(targets.map(({ name }) => name)) };
}

function warningsOf(plan: UsePlan, targets: readonly ActorRef[]): string[] {
  const { battle } = plan.table;
  const allies = targets.filter(({ uuid }) => areAllies(battle, plan.user, manifestationIn(battle, uuid)));
  const isAttack = plan.choices.ability?.kind === "attack";
  const noted = objections(battle, plan.command).filter(
    (reason) => reason === "oneTargetOnly" || reason === "fewerTargets" || reason === "targetOffTheField",
  );
  return [
    ...(isAttack && allies.length > 0 ? [t("Use.friendlyFire", namesOf(allies))] : []),
    ...(isAttack && targets.length === 0 ? [t("Use.noTarget")] : []),
    ...(plan.choices.ability?.warnings ?? []),
    ...noted.map((reason) => t(`Refusal.${reason}`)),
    ...plan.objections.map((reason) => t("Dialog.anyway", { objection: t(`Refusal.${reason}`) })),
  ];
}

function previewOf(plan: UsePlan): Preview {
  const { user, reading, dice, held, centre } = plan;
  const { ability } = plan.choices;
  const { ruleset, scoring } = plan.table.battle.rules;
  // Moving a burst about must not find those whom the user cannot see.
  const inSight = new Set(centre && tokensInSight().map(({ actor }) => actor?.uuid));
  const targets = plan.targets.filter((target) => (centre ? inSight.has(target.uuid) : isKnown(target)));
  const faces = held?.map(({ face }) => face) ?? [];
  const marks = markDice(reading, faces);
  const score = held && modifiedScore(plan.table.battle, user, scoreDice(reading, faces));
  const effects = score && ability && effectsOf(payloadOf(ability.state, ruleset), score);
  return {
    summary: score ? t("Score.both", { ...score }) : `${dice.number}d${dice.sides}`,
    dice: held?.map((die, index) => ({ ...die, ...marks[index] })) ?? Array.from({ length: dice.number }, () => dice),
    lines: [
      ...(effects ? [t("Use.comesTo", { effects: listEffects(effects.map(describeEffect)) })] : []),
      t(`Scoring.${scoring}`),
      ...effectsOnRoll(plan).map(describeNote),
      ...(centre && targets.length > 0
        ? [t(ability?.burst ? "Use.catches" : "Use.lineCatches", namesOf(targets))]
        : []),
    ],
    warnings: warningsOf(plan, targets),
  };
}

/** On a map, the ticks must not name anyone whom the burst misses. Its user stays ticked while it centres there. */
function withoutMissed(manifestation: ManifestationModel, choices: UseChoices): UseChoices {
  const { centre, targets: caught, user } = planUse(manifestation, choices);
  const isKept = ({ uuid }: ActorRef): boolean =>
    caught.some((one) => one.uuid === uuid) || (uuid === user.id && !choices.centre);
  return centre ? { ...choices, targets: choices.targets.filter(isKept) } : choices;
}

/** One that holds no dice is offered all that are spare, since most turns give them to one Manifestation. */
function withSpareDice(manifestation: ManifestationModel, choices: UseChoices): UseChoices {
  const { held, table, user } = planUse(manifestation, choices);
  return held ? choices : { ...choices, invest: spareDice(table.battle, user).map(({ index }) => index) };
}

/** `isAimed` says that a macro has named the targets, even as none. */
export function usePrompt(
  manifestation: ManifestationModel,
  initial: UseChoices,
  isAimed: boolean,
): Prompt<UseChoices, UseForm> {
  // Until the user aims it, the tick is ours, and follows the ability.
  let isOurAim = !isAimed && initial.targets.length === 0 && !initial.centre;
  const aimed = isOurAim ? withLikeliestFoe(manifestation, initial) : initial;
  return {
    game: "manifest",
    title: t("Use.title", { name: manifestation.parent.name }),
    template: "manifest/use-dialog",
    initial: withSpareDice(manifestation, withoutMissed(manifestation, aimed)),
    read: (raw, changed) => {
      // Picking a target brings the burst back to it.
      const centre = changed?.startsWith("targets") ? null : raw.centre;
      const choices = readUseChoices(manifestation, {
        ability: initial.ability?.parent.id,
        targets: [],
        ...raw,
        centre,
      });
      if (changed === "centre" || changed?.startsWith("targets")) isOurAim = false;
      if (isOurAim && changed === "ability") return withLikeliestFoe(manifestation, choices);
      const last = { ...choices, targets: lastTicked(choices.targets, raw, changed) };
      if (!choices.ability || !isArea(choices.ability)) return (choices.ability?.targets ?? 1) > 1 ? choices : last;
      // Off the map a burst or a line has as many targets as are ticked.
      return planUse(manifestation, last).centre ? withoutMissed(manifestation, last) : choices;
    },
    form: (choices) => formOf(manifestation, planUse(manifestation, choices)),
    preview: (choices) => previewOf(planUse(manifestation, choices)),
    odds: (choices) => oddsOfUse(planUse(manifestation, choices)),
  };
}
