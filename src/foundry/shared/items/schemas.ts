import { RANK, REROLL_VALUE } from "../../../rules/black-swan/roll.ts";
import { AREAS, QUALITIES } from "../../../rules/black-white/character.ts";
import { SKILL_USES } from "../../../rules/black-white/kit.ts";
import { ADDER } from "../../../rules/black-white/pool.ts";
import { AMOUNT, CONDITIONS, EFFECT_KINDS, type EffectKind } from "../../../rules/manifest/ability.ts";
import { choiceField, groupField, itemTexts, textField, wholeField } from "../../core/models/fields.ts";

const USES = { min: 0, max: 99 };

export function effectFields(kind: EffectKind) {
  return {
    kind: choiceField(EFFECT_KINDS, "Effect.Kind", kind),
    condition: choiceField(CONDITIONS, "Condition", "seething"),
    text: textField(),
  };
}

export function skillSchema() {
  return {
    area: choiceField(AREAS, "Area", "secondary"),
    /** Which of a fight's rolls the program and the Lab use it for. */
    helps: choiceField(SKILL_USES, "SkillUse", "none"),
    rank: wholeField(RANK, 1),
    ...itemTexts(),
  };
}

export function gearSchema() {
  return {
    adder: wholeField(ADDER),
    /** The Quality with which the Adder is ticked by default. */
    quality: choiceField(["none", ...QUALITIES], "Quality", "none"),
    boon: wholeField(REROLL_VALUE),
    effect: groupField({ ...effectFields("none"), amount: wholeField(AMOUNT, 1) }),
    uses: groupField({ value: wholeField(USES), max: wholeField(USES) }),
    ...itemTexts(),
  };
}
