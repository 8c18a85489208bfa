// Works one of a bot's commands out against the documents, and words it.
import type { Command } from "../../../rules/black-white/commands.ts";
import { diceToThrow } from "../../../rules/black-white/engine.ts";
import { SIDES } from "../../../rules/black-white/outcome.ts";
import { planChallenge } from "../../../rules/black-white/roll.ts";
import { characterIn, type Encounter, type EncounterPlayed } from "../../../rules/black-white/state.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { refAt } from "../../core/documents/names.ts";
import type { Step } from "../../shared/program/schemas.ts";
import { ChallengeRoll } from "../challenge/challenge-roll.ts";
import { readChallengeChoices } from "../challenge/choices.ts";
import { headlineOf, linesOfHit } from "../challenge/hit.ts";
import { characterAt } from "../encounter/table.ts";
import { stepOfChallenge } from "../volley/steps.ts";
import { choicesFor } from "./choices.ts";

export function rollsFor(encounter: Encounter, command: Command): ChallengeRoll[] {
  if (command.kind === "challenge")
    return ChallengeRoll.allOf(planChallenge(encounter, command), command.declaration.origami);
  return diceToThrow(encounter, command).map(({ number }) => ChallengeRoll.ofRisk(number));
}

export function stepOf(
  before: Encounter,
  command: Command,
  [roll]: readonly ChallengeRoll[],
  played: EncounterPlayed,
): Step {
  const { state, events } = played;
  const actors = { name: refAt(command.who) };
  const plain = (headline: Step["headline"]): Step => ({ headline, dice: [], score: null, lines: [] });
  if (command.kind === "challenge") {
    // The attack that it answers is on no card yet.
    const given = { ...choicesFor(command), answers: null, protects: null };
    const choices = readChallengeChoices(characterAt(command.who), given);
    const protects = command.protects ? refAt(command.protects) : null;
    return stepOfChallenge({ ...choices, protects }, roll ?? null, played);
  }
  if (command.kind === "resolve") {
    const { target } = command;
    return {
      ...plain(headlineOf(characterIn(before, target), characterIn(state, target))),
      lines: events.flatMap((event) => (event.kind === "hit" ? linesOfHit(event) : [])),
    };
  }
  if (command.kind === "unfurl") {
    const values = { origami: actorAt(command.who)?.items.get(command.origami)?.name ?? "" };
    const dice = roll?.faces.map((die) => ({ ...die, sides: SIDES })) ?? [];
    const unfurls = events.some(({ kind }) => kind === "unfurls");
    return { ...plain({ key: unfurls ? "Result.unfurls" : "Result.staysFolded", actors, values }), dice };
  }
  if (command.kind === "exorcise") return plain({ key: "Result.exorcised", actors: { name: refAt(command.target) } });
  return plain({ key: "Result.regain", actors });
}
