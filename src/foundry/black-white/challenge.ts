import { aftermath, type Challenge, declare } from "../../rules/black-white/challenge.ts";
import { changesBetween } from "../../rules/changes.ts";
import { sumParts } from "../../rules/numbers.ts";
import { selectedAudience } from "../cards/audience.ts";
import { post, throwDice } from "../cards/post.ts";
import type { NamedPart } from "../cards/schemas.ts";
import { ask } from "../dialogs/prompt.ts";
import type { RawChoices, Rolled } from "../models/actor-model.ts";
import { typedText } from "../models/choices.ts";
import { type ChallengeChoices, declarationOf, readChallengeChoices } from "./challenge-choices.ts";
import { challengePrompt } from "./challenge-dialog.ts";
import { ChallengeRoll } from "./challenge-roll.ts";
import type { CharacterModel } from "./characters.ts";
import { clockOf } from "./lookup.ts";

export function declareChallenge({ state, parent }: CharacterModel, choices: ChallengeChoices): Challenge {
  return declare(state, declarationOf(choices), game.settings.get("triptych", "bonuses"), clockOf(parent).turn);
}

/** The dice gathered, with each Quality and the Skill by name. */
export function gatheredParts({ pool, qualities }: Challenge, { skill }: ChallengeChoices): NamedPart[] {
  return (pool?.gathered ?? []).map((part, index) => {
    if (part.source === "quality") return { ...part, term: `Quality.${qualities[index]}` };
    return part.source === "skill" && skill ? { ...part, name: skill.parent.name } : part;
  });
}

export async function rollChallenge(character: CharacterModel, raw: RawChoices, dialog: boolean): Rolled {
  const initial = readChallengeChoices(character, raw);
  const choices = dialog ? await ask(challengePrompt(character, initial)) : initial;
  if (!choices) return null;

  const audience = selectedAudience();
  const { pool } = declareChallenge(character, choices);
  const roll = pool && ChallengeRoll.of(pool.dice, sumParts(pool.bonus), choices.origami?.qualities);
  if (roll) await throwDice(roll, audience);

  return post(() => {
    const challenge = declareChallenge(character, choices);
    const after = roll && !audience.blind ? aftermath(challenge.character, roll.outcome) : challenge.character;
    const { intent, talons, full, targets, skill, origami, power, answers } = choices;
    return {
      type: "challenge",
      actor: character.parent,
      audience: roll ? audience : { ...audience, blind: false },
      roll,
      changes: changesBetween([character.state], [after]),
      system: {
        label: typedText(raw.label),
        intent,
        talons,
        mayKill: challenge.mayKill,
        full,
        targets,
        qualities: challenge.qualities,
        skill: skill?.parent.name ?? "",
        technique: (origami ?? power)?.parent.name ?? "",
        power: power?.kind ?? "none",
        voidSuccess: !pool && choices.white + choices.black > 0,
        gathered: gatheredParts(challenge, choices),
        bonus: pool?.bonus ?? [],
        follows: answers?.id ?? "",
        deferred: audience.blind,
        ...clockOf(character.parent),
      },
    };
  });
}
