import { LUCK, STARTING_LUCK } from "../../rules/black-swan/luck.ts";
import { ROLL_KINDS, TARGET } from "../../rules/black-swan/success.ts";
import { cardSchema, partsField } from "../core/cards/schemas.ts";
import { actorTexts, choiceField, flagField, groupField, textField, wholeField } from "../core/models/fields.ts";
import { countersField } from "../shared/counters/schemas.ts";

export function heroSchema() {
  return {
    concept: textField(),
    luck: groupField({ value: wholeField(LUCK, STARTING_LUCK), max: wholeField(LUCK, STARTING_LUCK) }),
    counters: countersField(),
    ...actorTexts(),
  };
}

export function swanSchema() {
  return {
    ...cardSchema(),
    skill: textField(),
    kind: choiceField(ROLL_KINDS, "Swan.Kind", "open"),
    target: wholeField(TARGET),
    /** Whether only GMs are shown the target. */
    hidden: flagField(),
    /** The name of the preset that the target came from. */
    preset: textField(),
    /** Whether it was rolled for a difficulty, and not for the Hero whom it opposes. */
    difficulty: flagField(),
    /** What made up the reroll value. */
    edge: partsField(),
  };
}
