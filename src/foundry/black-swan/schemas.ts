import { ADVANCES } from "../../rules/black-swan/advances.ts";
import { LUCK, STARTING_LUCK } from "../../rules/black-swan/luck.ts";
import { ROLL_KINDS, TARGET } from "../../rules/black-swan/success.ts";
import { cardSchema, partsField } from "../core/cards/schemas.ts";
import {
  actorTexts,
  antagonistFields,
  choiceField,
  flagField,
  groupField,
  listField,
  textField,
  wholeField,
} from "../core/models/fields.ts";
import { countersField } from "../shared/counters/schemas.ts";

export function heroSchema() {
  return {
    concept: textField(),
    luck: groupField({ value: wholeField(LUCK, STARTING_LUCK), max: wholeField(LUCK, STARTING_LUCK) }),
    /** Those that the GM has awarded and that are not yet spent. */
    advances: wholeField(ADVANCES),
    ...antagonistFields(),
    counters: countersField(),
    ...actorTexts(),
  };
}

function targetFields() {
  return {
    target: wholeField(TARGET),
    /** Whether only GMs are shown the target. */
    hidden: flagField(),
    /** The name of the preset that the target came from. */
    preset: textField(),
  };
}

export function groupRollSchema() {
  return {
    ...cardSchema(),
    ...targetFields(),
    /** Whether the Heroes succeed or fail as a group, and not each for themselves. */
    together: flagField(),
    /** For each of the targets, the id of the Skill that its roll starts with. Blank is Unskilled. */
    skills: listField(textField()),
  };
}

export function swanSchema() {
  return {
    ...cardSchema(),
    skill: textField(),
    kind: choiceField(ROLL_KINDS, "Swan.Kind", "open"),
    ...targetFields(),
    /** Whether it was rolled for a difficulty, and not for the Hero whom it opposes. */
    difficulty: flagField(),
    /** What made up the reroll value. */
    edge: partsField(),
  };
}
