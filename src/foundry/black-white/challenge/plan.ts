import type { Challenge, Declaration } from "../../../rules/black-white/challenge.ts";
import type { Command } from "../../../rules/black-white/commands.ts";
import { objections } from "../../../rules/black-white/engine.ts";
import { planChallenge } from "../../../rules/black-white/roll.ts";
import type { Encounter } from "../../../rules/black-white/state.ts";
import type { Reason } from "../../../rules/refusal.ts";
import type { EffectNote, NamedPart } from "../../core/cards/schemas.ts";
import { effectNotes, splitByEffect } from "../../core/effects/notes.ts";
import type { RollPlan } from "../../core/run-roll.ts";
import { CharacterModel } from "../character/model.ts";
import { blockingObjections } from "../encounter/play.ts";
import { readEncounter } from "../encounter/table.ts";
import { attackNamed } from "./attack.ts";
import { type ChallengeChoices, demandedQualities } from "./choices.ts";

/** What the choices for a Challenge come to, before its dice are thrown. */
export interface ChallengePlan extends RollPlan {
  readonly character: CharacterModel;
  readonly choices: ChallengeChoices;
  readonly encounter: Encounter;
  readonly command: Command<"challenge">;
  readonly challenge: Challenge;
}

/** A user is asked before protecting someone who is not a target, or with the attacker. */
const ASKED_OF_PROTECTOR: readonly Reason[] = ["notTargeted", "ownAttack"];

function declarationOf(choices: ChallengeChoices): Declaration {
  const { quality, skill, origami, power, gear, adder, contests, white, black, talons, full, intent } = choices;
  return {
    qualities: demandedQualities(contests) ?? [quality],
    skill: skill?.area ?? "none",
    origami: origami?.qualities ?? [],
    power: power?.state ?? null,
    adders: [adder, ...gear.map((piece) => piece.adder)],
    white,
    black,
    talons,
    full,
    intent,
  };
}

/** `isOwnTurn` takes its turn of this round to have begun, though the tracker has not reached it. */
export function planFor(character: CharacterModel, choices: ChallengeChoices, isOwnTurn = false): ChallengePlan {
  const who = character.parent.uuid;
  const { answers, protects } = choices;
  const targets = choices.targets.map(({ uuid }) => uuid);
  const shielded = protects?.uuid ?? who;
  // The attack may have landed, or been undone, since the choices were read.
  const attack = answers && attackNamed(answers.attack.id, shielded)?.attack;
  const read = readEncounter([who, shielded, ...targets], attack);
  const encounter = isOwnTurn && read.fight ? { ...read, fight: { ...read.fight, current: who } } : read;
  const command: Command<"challenge"> = {
    kind: "challenge",
    who,
    id: null,
    declaration: declarationOf(choices),
    targets,
    answers: answers?.attack.id ?? null,
    ...(protects && { protects: shielded }),
    secrecy: "public",
    faces: [],
  };
  return {
    character,
    choices,
    encounter,
    command,
    challenge: planChallenge(encounter, command),
    objections: [
      ...blockingObjections(encounter, command),
      ...(protects ? objections(encounter, command).filter((reason) => ASKED_OF_PROTECTOR.includes(reason)) : []),
    ],
  };
}

/** The Active Effects that give or take dice. */
export function effectsOnChallenge({ character, challenge: { pool, qualities } }: ChallengePlan): EffectNote[] {
  return pool ? effectNotes(character, [...qualities.map((quality) => `qualities.${quality}`), "wounds"]) : [];
}

/** The dice gathered, with each Quality, effect and Skill by name. A doubling is named for its Origami or Power. */
export function gatheredParts({ character, challenge: { pool, qualities }, choices }: ChallengePlan): NamedPart[] {
  const { skill, origami, power } = choices;
  const technique = origami ?? power;
  return (pool?.gathered ?? []).flatMap((part, index): NamedPart[] => {
    const quality = part.source === "quality" && qualities[index];
    if (quality && technique && qualities.indexOf(quality) < index) return [{ ...part, name: technique.parent.name }];
    if (quality)
      return splitByEffect({ ...part, term: `Quality.${quality}` }, effectNotes(character, [`qualities.${quality}`]));
    if (part.source === "wounds")
      return splitByEffect(part, effectNotes(character, ["wounds"]), -1).filter(({ amount }) => amount !== 0);
    return [part.source === "skill" && skill ? { ...part, name: skill.parent.name } : part];
  });
}
