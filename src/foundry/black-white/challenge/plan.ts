import type { Challenge, Declaration } from "../../../rules/black-white/challenge.ts";
import type { Command } from "../../../rules/black-white/commands.ts";
import { planChallenge } from "../../../rules/black-white/roll.ts";
import type { Encounter } from "../../../rules/black-white/state.ts";
import type { EffectNote, NamedPart } from "../../core/cards/schemas.ts";
import { effectNotes, splitByEffect } from "../../core/effects/notes.ts";
import type { RollPlan } from "../../core/run-roll.ts";
import { CharacterModel } from "../character/model.ts";
import { blockingObjections, readEncounter } from "../encounter/table.ts";
import { type ChallengeChoices, demandedQualities } from "./choices.ts";

/** What the choices for a Challenge come to, before its dice are thrown. */
export interface ChallengePlan extends RollPlan {
  readonly character: CharacterModel;
  readonly choices: ChallengeChoices;
  readonly encounter: Encounter;
  readonly command: Command<"challenge">;
  readonly challenge: Challenge;
}

function declarationOf(choices: ChallengeChoices): Declaration {
  const { quality, skill, origami, power, gear, adder, answers, white, black, talons, full, intent } = choices;
  return {
    qualities: demandedQualities(answers) ?? [quality],
    skill: skill?.area ?? "none",
    origami: origami?.qualities ?? [],
    power: power?.kind ?? null,
    adders: [adder, ...gear.map((piece) => piece.adder)],
    white,
    black,
    talons,
    full,
    intent,
  };
}

export function planFor(character: CharacterModel, choices: ChallengeChoices): ChallengePlan {
  const who = character.parent.uuid;
  const { answers, intent } = choices;
  const targets = choices.targets.map(({ uuid }) => uuid);
  const encounter = readEncounter([who, ...targets], answers?.attack);
  const command: Command<"challenge"> = {
    kind: "challenge",
    who,
    id: null,
    declaration: declarationOf(choices),
    targets,
    answers: answers && intent === "defence" ? answers.id : null,
    secrecy: "public",
    faces: [],
  };
  return {
    character,
    choices,
    encounter,
    command,
    challenge: planChallenge(encounter, command),
    objections: blockingObjections(encounter, command),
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
