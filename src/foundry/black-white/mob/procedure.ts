// Several copies of one antagonist roll together: one dialog, each with its own dice and Energy, and one card.
import { play } from "../../../rules/black-white/engine.ts";
import { bestSkill } from "../../../rules/black-white/kit.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { CardDraft } from "../../core/cards/post.ts";
import { isLeftOut, type RawChoices, readList } from "../../core/choices.ts";
import type { Prompt } from "../../core/dialogs/prompt.ts";
import { itemsOf } from "../../core/documents/lookup.ts";
import { refAt, refOf } from "../../core/documents/names.ts";
import type { RollResult } from "../../core/models/actor-rolls.ts";
import { type RollPlan, type RollProcedure, runRoll, type Thrown } from "../../core/run-roll.ts";
import { t } from "../../core/text/translate.ts";
import { SkillModel } from "../../shared/items/models.ts";
import { ChallengeRoll, facesOf } from "../challenge/challenge-roll.ts";
import { type ChallengeChoices, readChallengeChoices } from "../challenge/choices.ts";
import { challengePrompt } from "../challenge/dialog.ts";
import { type ChallengePlan, planFor } from "../challenge/plan.ts";
import { rollId } from "../challenge/roll-ids.ts";
import type { CharacterModel } from "../character/model.ts";
import { changesOf } from "../encounter/play.ts";
import { fightAround } from "../encounter/table.ts";
import { stepOfChallenge } from "../volley/steps.ts";
import { assertMob, choicesOfMember, copiesOf, readMembers } from "./members.ts";

interface MobChoices {
  /** As the one whose sheet it was begun from would roll. */
  readonly roll: ChallengeChoices;
  readonly members: readonly CharacterModel[];
}

interface MobPlan extends RollPlan {
  readonly plans: readonly ChallengePlan[];
}

function planMob({ roll, members }: MobChoices): MobPlan {
  assertMob(members);
  if (roll.intent === "attack" && roll.targets.length === 0) throw new Refusal("noTarget");
  // An attack on the turn of one of them is the turn of all.
  const isTheirTurn = members.some(({ parent: { uuid } }) => fightAround(uuid)?.current === uuid);
  const plans = members.map((member, place) =>
    planFor(member, choicesOfMember(member, place, roll), isTheirTurn && roll.intent === "attack"),
  );
  return { plans, objections: [...new Set(plans.flatMap(({ objections }) => objections))] };
}

function rollsOf({ challenge, command }: ChallengePlan): ChallengeRoll[] {
  return ChallengeRoll.allOf(challenge, command.declaration.origami);
}

function mobPrompt(leader: CharacterModel, initial: MobChoices, lacksQuality: boolean): Prompt<MobChoices, unknown> {
  const single = challengePrompt(leader, initial.roll, lacksQuality);
  const copies = copiesOf(leader);
  const atFirstTarget = ({ roll }: MobChoices): ChallengeChoices => ({ ...roll, targets: roll.targets.slice(0, 1) });
  return {
    game: single.game,
    template: single.template,
    title: t("Mob.dialogTitle", { name: leader.parent.name }),
    initial,
    read: (raw, changed) => ({
      roll: single.read(raw, changed),
      members: copies.filter(({ parent }) => readList(raw.mob).includes(parent.uuid)),
    }),
    form: ({ roll, members }) => ({
      ...single.form(roll),
      mob: copies.map(({ parent }) => ({ ...refOf(parent), checked: members.some((one) => one.parent === parent) })),
    }),
    check: (choices) => void planMob(choices),
    preview: (choices) => {
      const preview = single.preview?.(atFirstTarget(choices));
      const shares = choices.roll.targets.length > 1 ? [t("Mob.sharesOut")] : [];
      const lines = [t("Mob.each", { count: choices.members.length }), ...shares, ...(preview?.lines ?? [])];
      return { ...preview, lines };
    },
    odds: (choices) => single.odds?.(atFirstTarget(choices)) ?? null,
  };
}

function draft({ plans }: MobPlan, { id, rolls: thrown, audience }: Thrown<ChallengeRoll>): CardDraft {
  const left = [...thrown];
  const secrecy = audience.whisper.length > 0 ? "private" : "public";
  const rolled = plans.map((plan, place) => {
    const rolls = left.splice(0, rollsOf(plan).length);
    const faces = facesOf(rolls);
    const command = { ...plan.command, id: rollId(id, place), faces, secrecy } as const;
    const played = play(plan.encounter, command);
    const attacks = played.state.attacks.filter((attack) => attack.id === command.id);
    return {
      changes: changesOf(command, plan.encounter, played.state),
      step: stepOfChallenge(plan.choices, rolls[0] ?? null, played),
      attacks: attacks.map((attack) => ({ attack, attacker: refAt(attack.who), kill: false })),
    };
  });
  const attacks = rolled.flatMap((one) => one.attacks);
  const speaking = plans.find(({ character }) => !refOf(character.parent).hidden) ?? plans[0];
  if (!speaking) throw new Refusal("notRolled");
  const { intent, answers, contests } = speaking.choices;
  return {
    type: "mob",
    actor: speaking.character.parent,
    changes: rolled.flatMap(({ changes }) => changes),
    system: {
      intent,
      attacks,
      steps: rolled.map(({ step }) => step),
      targets: [...new Set(attacks.flatMap(({ attack }) => attack.targets))].map(refAt),
      follows: (answers?.card ?? contests)?.id ?? null,
    },
  };
}

/** A GM who rolls for a crowd seldom stops to pick its Skill. */
function withBestSkill({ parent }: CharacterModel, roll: ChallengeChoices): ChallengeChoices {
  return roll.intent === "other" ? roll : { ...roll, skill: bestSkill(itemsOf(parent, SkillModel), roll.intent) };
}

export function rollAsMob(leader: CharacterModel, raw: RawChoices, dialog: boolean): RollResult {
  const procedure: RollProcedure<MobChoices, MobPlan, ChallengeRoll> = {
    read: (given) => {
      if (copiesOf(leader).length === 0) throw new Refusal("notInMob", { name: leader.parent.name });
      const roll = readChallengeChoices(leader, given);
      return {
        roll: dialog && isLeftOut(given.skill) ? withBestSkill(leader, roll) : roll,
        members: readMembers(leader, given.mob),
      };
    },
    prompt: (initial) => mobPrompt(leader, initial, isLeftOut(raw.quality)),
    plan: planMob,
    dice: ({ plans }) => plans.flatMap(rollsOf),
    draft,
  };
  return runRoll(procedure, raw, dialog);
}
