// `game.triptych.odds`, which the command uses too. Each function reads its arguments, and refuses one that is wrong.
import { TARGET } from "../rules/black-swan/success.ts";
import { DICE_VARIANTS, type DiceVariant, STAT } from "../rules/manifest/house-rules.ts";
import { diceFor, LEVEL, readingFor } from "../rules/manifest/power-roll.ts";
import { diceVariantsOf, type Ruleset, RULESETS, rulesFor } from "../rules/manifest/rulesets.ts";
import { within } from "../rules/numbers.ts";
import { Refusal } from "../rules/refusal.ts";
import { type Numeric, readBoolean, readInteger, readNumber, readOneOf } from "./arguments.ts";
import * as swan from "./black-swan/roll.ts";
import { balanceOdds, type ChallengeOdds, challengeOdds } from "./black-white/challenge.ts";
import { powerOdds, type ScoreChance } from "./manifest/power-roll.ts";

/** An optional argument. Null and undefined both mean its default. */
type Optional<Value> = Value | null | undefined;

interface ChallengeArguments {
  readonly dice: Numeric;
  readonly bonus?: Optional<Numeric>;
  readonly foursAsSixes?: Optional<boolean>;
}

interface PowerArguments {
  readonly ruleset: Numeric;
  readonly bond: Numeric;
  readonly tier: Numeric;
  readonly stat?: Optional<Numeric>;
  /** The number of dice invested, in Ruleset 3 or a variant with a pool. Their faces are taken as unknown. */
  readonly dice?: Optional<Numeric>;
  readonly variant?: Optional<string>;
}

/** The limits of what may be added to a total. The work grows with the distance between a roll and its target. */
const OFFSET = { min: -TARGET.max, max: TARGET.max };

function readOffset(name: string, given: unknown): number {
  return readInteger(name, given ?? 0, OFFSET);
}

function readLevel(name: string, given: unknown): number {
  const level = readNumber(name, given);
  if (!Number.isInteger(level) || !within(level, LEVEL)) throw new Refusal("badLevel", LEVEL);
  return level;
}

function readVariant(given: Optional<string>, ruleset: Ruleset): DiceVariant | null {
  // An empty string is what a form gives when no variant is chosen.
  if ((given ?? "") === "") return null;
  const variant = readOneOf(given, RULESETS.flatMap(diceVariantsOf));
  const own = DICE_VARIANTS[variant].ruleset;
  if (own !== ruleset) throw new Refusal("variantOfOtherRuleset", { variant, own, ruleset });
  return variant;
}

/** Black/White: the odds of a Challenge. */
export function challenge(given?: ChallengeArguments): ChallengeOdds {
  const { dice, bonus, foursAsSixes } = { ...given };
  return challengeOdds({
    dice: readNumber("dice", dice),
    bonus: readOffset("bonus", bonus),
    foursAsSixes: readBoolean(foursAsSixes ?? false),
  });
}

/** Black/White: the chance that Risk imbalance is free, with so much White. */
export function imbalance(white: Numeric): number {
  return balanceOdds(readNumber("white", white));
}

/** Black Swan: the chance of reaching `target` at a reroll value, and the mean total. */
export function blackSwan(
  value: Numeric,
  target: Numeric,
  modifier?: Optional<Numeric>,
): { atLeast: number; mean: number } {
  const rerollValue = readNumber("value", value);
  const added = readOffset("modifier", modifier);
  return {
    atLeast: swan.atLeast(rerollValue, readNumber("target", target), added),
    mean: swan.meanTotal(rerollValue) + added,
  };
}

/** Black Swan: one reroll value against another. `lead` is our modifier less theirs. */
export function opposed(value: Numeric, against: Numeric, lead?: Optional<Numeric>): swan.OpposedOdds {
  return swan.opposed(readNumber("value", value), readNumber("against", against), readOffset("lead", lead));
}

/** Manifest: the chance of each pair of POWER and SYNC. */
export function power(given?: PowerArguments): ScoreChance[] {
  const { ruleset: givenRuleset, bond, tier, stat, dice, variant } = { ...given };
  const ruleset = readOneOf(readNumber("ruleset", givenRuleset), RULESETS);
  const rules = rulesFor(ruleset, { dice: readVariant(variant, ruleset) });
  const roller = {
    bond: readLevel("bond", bond),
    tier: readLevel("tier", tier),
    stat: readInteger("stat", stat ?? rules.wildStat, STAT),
  };
  const own = diceFor(rules.scoring, roller, 1);
  const invested = readNumber("dice", dice ?? own.number);
  return powerOdds({ ...own, number: rules.pool ? invested : own.number }, readingFor(rules.scoring, roller));
}
