import { RANK, REROLL_VALUE } from "../../../rules/black-swan/roll.ts";
import { AREAS, QUALITIES } from "../../../rules/black-white/character.ts";
import { SKILL_USES } from "../../../rules/black-white/kit.ts";
import { ADDER } from "../../../rules/black-white/pool.ts";
import {
  AMOUNT,
  EFFECT_KINDS,
  EFFECT_STATS,
  type EffectBase,
  type EffectKind,
} from "../../../rules/manifest/ability.ts";
import { choiceField, groupField, itemTexts, textField, wholeField } from "../../core/models/fields.ts";

const USES = { min: 0, max: 99 };

/** `receivers` are those whom the effect may go to. */
export function effectFields(kind: EffectKind, receivers: readonly EffectBase["to"][] = ["target"]) {
  return {
    kind: choiceField(EFFECT_KINDS, "Effect.Kind", kind),
    to: choiceField(receivers, "Effect.To", "target"),
    /** Any id may be that of a world's own condition. */
    condition: textField("seething"),
    stat: choiceField(EFFECT_STATS, "Effect.Stat", "type"),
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
