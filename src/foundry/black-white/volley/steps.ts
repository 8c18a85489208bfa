// Puts one Challenge into words, for a card that tells of several.
import { SIDES, ULTIMATE } from "../../../rules/black-white/outcome.ts";
import type { EncounterPlayed } from "../../../rules/black-white/state.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { refAt } from "../../core/documents/names.ts";
import type { StoredText } from "../../core/text/translate.ts";
import type { Step } from "../../shared/program/schemas.ts";
import type { ChallengeRoll } from "../challenge/challenge-roll.ts";
import { type ChallengeChoices, techniqueOf } from "../challenge/choices.ts";

/** The first of the targets stands for a Feast's. */
function headlineOf(who: string, { intent, targets: [target], protects }: ChallengeChoices, total: number): StoredText {
  const [name, values] = [refAt(who), { total }];
  if (protects) return { key: "Volley.protects", actors: { name, target: protects }, values };
  if (intent === "attack" && target) return { key: "Volley.attacks", actors: { name, target }, values };
  return { key: intent === "defence" ? "Volley.defends" : "Volley.rolls", actors: { name }, values };
}

export function stepOfChallenge(choices: ChallengeChoices, roll: ChallengeRoll | null, played: EncounterPlayed): Step {
  const event = played.events.find((one) => one.kind === "challenge");
  if (!event) throw new Refusal("notRolled");
  const { total, success, ultimate, paperLost, imbalanced } = event.outcome;
  const { quality, talons, full, intent, targets } = choices;
  const technique = techniqueOf(choices);
  const actors = { name: refAt(event.who) };
  const lines: (StoredText | false | null | undefined)[] = [
    talons && { key: "Power.Name.talons" },
    full && intent !== "other" && { key: `Challenge.wentFull.${intent}` },
    ultimate && { key: "Challenge.ultimate", terms: { name: `Ultimate.${ultimate}.name` } },
    !success && { key: "Challenge.failure" },
    paperLost && { key: "Result.paperLost", actors },
    imbalanced && { key: "Result.imbalanced", actors },
    // So that a hidden attacker's step is shown to those who can see its target.
    targets[0] && actors.name.hidden && { key: "Volley.target", actors: { name: targets[0] } },
  ];
  return {
    headline: headlineOf(event.who, choices, total),
    dice: (roll?.faces ?? []).map((die) => ({ ...die, sides: SIDES, marked: ultimate && die.face === ULTIMATE.face })),
    score: technique ? { key: "Volley.technique", values: { technique } } : { key: `Quality.${quality}` },
    lines: lines.filter((line) => typeof line === "object" && line !== null),
  };
}
