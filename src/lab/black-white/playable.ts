// Refuses a match-up that could not be played, or whose result would mean nothing.
import { exorcism } from "../../bots/black-white/field.ts";
import { frailtyOf } from "../../bots/black-white/harm.ts";
import { Stance } from "../../bots/black-white/stance.ts";
import { chancesWith } from "../../bots/black-white/techniques.ts";
import { TEMPERS } from "../../bots/black-white/temper.ts";
import { type Character, isStanding } from "../../rules/black-white/character.ts";
import { mayUnfurl, withOrigami } from "../../rules/black-white/origami.ts";
import type { Encounter } from "../../rules/black-white/state.ts";
import { Refusal } from "../../rules/refusal.ts";
import { headcount, type Matchup, SIDE_LIMIT } from "./matchup.ts";

/** The most levels that any attack of its could carry. */
function mostLevels(character: Character, rules: Encounter["rules"]): number {
  const folds = character.type === "soulAgent" && mayUnfurl(character, rules);
  const armed = folds ? character.kit.origami.map(({ id }) => withOrigami(character, id, character.origami.uses)) : [];
  const options = [character, ...armed].flatMap((one) => new Stance(one, rules, TEMPERS.hard).options("attack"));
  const carried = options.map(({ technique, points }) => {
    const rolled = chancesWith(character, technique, points.dice, true).levels.findLastIndex((chance) => chance > 0);
    return rolled > 0 ? rolled + technique.levels : 0;
  });
  return Math.max(...carried);
}

function canHurt(character: Character, foes: readonly Character[], rules: Encounter["rules"]): boolean {
  const levels = mostLevels(character, rules);
  return foes.some((foe) => frailtyOf(foe, rules.wounds).hit(levels) > 0) || exorcism(character, foes) !== null;
}

export function assertPlayable({ sides, rules }: Matchup): void {
  const [one = [], other = []] = sides.map((side, index) => {
    if (headcount(side) === 0) throw new Refusal("noCharacters", { side: index + 1 });
    if (headcount(side) > SIDE_LIMIT) throw new Refusal("tooManyCharacters", { side: index + 1, limit: SIDE_LIMIT });
    const standing = side.members.map(({ character }) => character).filter(isStanding);
    if (standing.length === 0) throw new Refusal("sideBeaten", { name: side.name });
    return standing;
  });
  if (!one.some((each) => canHurt(each, other, rules)) && !other.some((each) => canHurt(each, one, rules)))
    throw new Refusal("nobodyCanHurt");
}
