import { attackTime } from "../../../rules/black-white/defences.ts";
import { assertCanAnswer } from "../../../rules/black-white/roll.ts";
import type { CardDraft } from "../../core/cards/post.ts";
import { isLeftOut, type RawChoices } from "../../core/choices.ts";
import type { RollResult } from "../../core/models/actor-rolls.ts";
import { type RollProcedure, runRoll, type Thrown } from "../../core/run-roll.ts";
import { CharacterModel } from "../character/model.ts";
import { playAtTable } from "../encounter/play.ts";
import { readEncounter } from "../encounter/table.ts";
import { secrecyOf } from "./card-model.ts";
import { ChallengeRoll, facesOf } from "./challenge-roll.ts";
import { type ChallengeChoices, readChallengeChoices, techniqueOf } from "./choices.ts";
import { challengePrompt } from "./dialog.ts";
import { type ChallengePlan, effectsOnChallenge, gatheredParts, planFor } from "./plan.ts";

function draft(
  character: CharacterModel,
  plan: ChallengePlan,
  { id, rolls, audience }: Thrown<ChallengeRoll>,
): CardDraft {
  const { encounter, command, challenge, choices } = plan;
  const { intent, talons, full, targets, skill, power, answers, protects, contests } = choices;
  const faces = facesOf(rolls);
  const used = power?.state ?? null;
  return {
    type: "challenge",
    actor: character.parent,
    changes: playAtTable({ ...command, id, faces, secrecy: secrecyOf(audience) }, encounter).changes,
    system: {
      intent,
      talons,
      mayKill: challenge.mayKill,
      full,
      targets,
      qualities: challenge.qualities,
      skill: skill?.parent.name ?? "",
      technique: techniqueOf(choices),
      ...(typeof used === "string" ? { power: used } : { ownPower: used }),
      voidSuccess: !challenge.pool && choices.white + choices.black > 0,
      gathered: gatheredParts(plan),
      effects: effectsOnChallenge(plan),
      bonus: challenge.pool?.bonus ?? [],
      follows: (answers?.card ?? contests)?.id ?? null,
      protects,
      deferred: audience.blind,
      time: intent === "attack" ? attackTime(encounter) : null,
    },
  };
}

export function rollChallenge(character: CharacterModel, raw: RawChoices, dialog: boolean): RollResult {
  const procedure: RollProcedure<ChallengeChoices, ChallengePlan, ChallengeRoll> = {
    read: (given) => {
      const choices = readChallengeChoices(character, given);
      const { answers, protects } = choices;
      const { uuid } = protects ?? character.parent;
      if (answers) assertCanAnswer(readEncounter([uuid], answers.attack), uuid, answers.attack.id);
      return choices;
    },
    prompt: (initial) => challengePrompt(character, initial, isLeftOut(raw.quality)),
    plan: (choices) => planFor(character, choices),
    dice: ({ challenge, command }) => ChallengeRoll.allOf(challenge, command.declaration.origami),
    draft: (plan, thrown) => draft(character, plan, thrown),
  };
  return runRoll(procedure, raw, dialog);
}
