// An Agent's roll to capture. Its dialog tells a player nothing of the wild one that they may not know.
import { captureOdds } from "../../../odds/manifest/capture.ts";
import type { Dice } from "../../../rules/dice.ts";
import { manifestationIn, teamIn } from "../../../rules/manifest/battle.ts";
import { captureDice } from "../../../rules/manifest/capture.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { preview } from "../../../rules/manifest/engine.ts";
import { LEVEL } from "../../../rules/manifest/power-roll.ts";
import type { Manifestation } from "../../../rules/manifest/state.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { CardDraft } from "../../core/cards/post.ts";
import { maySeeNumbersOf } from "../../core/cards/reader.ts";
import { lastTicked, readTargets } from "../../core/cards/targets.ts";
import type { RawChoices } from "../../core/choices.ts";
import { formatChance, type OddsView } from "../../core/dialogs/odds.ts";
import type { Preview, Prompt } from "../../core/dialogs/prompt.ts";
import { likeliestTarget } from "../../core/dialogs/target-candidates.ts";
import { targetPicker, type TargetsForm } from "../../core/dialogs/target-picker.ts";
import { mayKnowHealth } from "../../core/documents/health.ts";
import { actorAt, type ActorRef } from "../../core/documents/lookup.ts";
import type { RollResult } from "../../core/models/actor-rolls.ts";
import { type RollPlan, type RollProcedure, runRoll } from "../../core/run-roll.ts";
import { t } from "../../core/text/translate.ts";
import { TARGET_TYPES } from "../ability/choices.ts";
import { tableForAim } from "../ability/plan.ts";
import { PowerRoll } from "../ability/power-roll.ts";
import type { AgentModel } from "../agent/model.ts";
import { knownTypes } from "../battle/known-types.ts";
import type { Table } from "../battle/table.ts";
import { idOf } from "../battle/teams.ts";
import { whereAndWhen } from "../battle/use-controls.ts";
import { withFaces } from "../turns/cards.ts";
import { wildTargeting } from "./targeting.ts";

type Targets = readonly ActorRef[];

interface CapturePlan extends RollPlan {
  readonly table: Table;
  readonly command: Command<"capture">;
  readonly target: ActorRef;
  readonly wild: Manifestation;
  readonly dice: Dice;
  /** The Agent's stat for its Type. For a user who does not know that Type, the lowest of the four. */
  readonly stat: number;
  readonly isTypeKnown: boolean;
}

function planCapture(agent: Actor.Implementation, [target, another]: Targets): CapturePlan {
  const actor = target && actorAt(target.uuid);
  if (!target || !actor) throw new Refusal("noTarget");
  if (another) throw new Refusal("tooManyTargets", { count: 1 });
  const table = tableForAim(agent, [target], false);
  const team = table.teams.of(agent);
  const command = { kind: "capture", team: team ? idOf(team) : "", target: target.uuid, faces: [] } as const;
  // Refuses one that is not wild, or not on the field.
  preview(table.battle, command);
  const [{ stats }, wild] = [teamIn(table.battle, command.team), manifestationIn(table.battle, target.uuid)];
  const isTypeKnown = knownTypes()(actor);
  return {
    table,
    command,
    target,
    wild,
    dice: captureDice(stats[wild.emotion]),
    stat: isTypeKnown ? stats[wild.emotion] : Math.min(...Object.values(stats)),
    isTypeKnown,
    // One who cannot see its LP finds out by trying.
    objections: table.objections(command).filter((reason) => reason !== "notWeakened" || mayKnowHealth(actor)),
  };
}

function previewOf({ dice, isTypeKnown, objections }: CapturePlan): Preview {
  return {
    ...(isTypeKnown
      ? { summary: `${dice.number}d${dice.sides}`, dice: Array.from({ length: dice.number }, () => dice) }
      : { lines: [t("Capture.unknownType")] }),
    warnings: objections.map((reason) => t("Dialog.anyway", { objection: t(`Refusal.${reason}`) })),
  };
}

function oddsOf({ target, wild, stat, isTypeKnown }: CapturePlan): OddsView {
  const tier = maySeeNumbersOf(target) ? wild.tier : null;
  const tiers = Array.from({ length: LEVEL.max }, (_, index) => index + 1);
  const [least, most] = [LEVEL.max, LEVEL.min].map((one) => formatChance(captureOdds(stat, one)));
  return {
    sentence: tier
      ? t("Odds.Capture.exact", { chance: formatChance(captureOdds(stat, tier)) })
      : t(isTypeKnown ? "Odds.Capture.byTier" : "Odds.Capture.atLeast", { least: least ?? "", most: most ?? "" }),
    axis: t("FIELDS.tier.label"),
    bars: tiers.map((label) => ({ label, chance: captureOdds(stat, label), good: label === (tier ?? label) })),
  };
}

function capturePrompt(agent: Actor.Implementation, given: Targets): Prompt<Targets, TargetsForm> {
  const likeliest = given.length === 0 ? likeliestTarget(wildTargeting(agent)) : null;
  return {
    game: "manifest",
    title: t("Capture.by", { name: agent.name }),
    template: "dialogs/targets",
    initial: likeliest ? [likeliest] : given.slice(0, 1),
    read: (raw, changed) => lastTicked(readTargets(raw.targets ?? [], TARGET_TYPES), raw, changed),
    form: (targets) => ({ about: t("Capture.about"), picker: targetPicker(wildTargeting(agent), targets) }),
    preview: (targets) => previewOf(planCapture(agent, targets)),
    odds: (targets) => oddsOf(planCapture(agent, targets)),
  };
}

function draftOf(
  actor: Actor.Implementation,
  { table, command, target, objections }: CapturePlan,
  roll: PowerRoll | null,
): CardDraft {
  const { changes, state } = table.play(withFaces(command, roll));
  const atAnyLp = objections.includes("notWeakened");
  return {
    type: "capture",
    actor,
    changes,
    system: { targets: [target], ...whereAndWhen(state.use), atAnyLp, dice: roll?.faces },
  };
}

export function capture({ parent: agent }: AgentModel, raw: RawChoices, dialog: boolean): RollResult {
  const procedure: RollProcedure<Targets, CapturePlan, PowerRoll> = {
    read: ({ targets }) => readTargets(targets, TARGET_TYPES),
    prompt: (targets) => capturePrompt(agent, targets),
    plan: (targets) => planCapture(agent, targets),
    dice: ({ dice }) => PowerRoll.pool([dice]),
    draft: (plan, { rolls: [roll = null] }) => draftOf(agent, plan, roll),
  };
  return runRoll(procedure, raw, dialog);
}
