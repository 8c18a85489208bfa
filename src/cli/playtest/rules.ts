// The house rules of a run, from the command's options and from a file.
import type { Fields } from "../../content/fields.ts";
import { checkHouseRules, underRuleset } from "../../content/manifest/house-rules.ts";
import { type GivenRules, readGivenRules, rulesIn } from "../../content/manifest/rules-file.ts";
import { DICE_VARIANTS, SWITCHES } from "../../rules/manifest/house-rules.ts";
import { diceVariantsOf, type Ruleset, RULESETS, type RulesChoice } from "../../rules/manifest/rulesets.ts";
import { listFiles, readListed } from "../sources.ts";

const DICE = RULESETS.flatMap(diceVariantsOf);
export const VARIANT_NAMES = [...DICE, "linked", "independent", ...SWITCHES] as const;
export type VariantName = (typeof VARIANT_NAMES)[number];

/** The keys of house rules that a ruleset and a list of variants stand for. */
export function keysNamed(names: readonly VariantName[], ruleset: Ruleset | undefined): Fields {
  const [dice, second] = DICE.filter((one) => names.includes(one));
  const own = dice && DICE_VARIANTS[dice].ruleset;
  const links = ["linked", "independent"].filter((one) => names.some((name) => name === one));
  if (second) throw new Error(`The variants ${dice} and ${second} exclude each other.`);
  if (links.length > 1) throw new Error("Stats are either linked or independent.");
  if (own && ruleset && own !== ruleset)
    throw new Error(`The variant ${dice} belongs to Ruleset ${own}, not ${ruleset}.`);
  return {
    ...(ruleset && { ruleset }),
    ...(dice && { dice }),
    ...(links.length > 0 && { linked: links[0] === "linked" }),
    ...Object.fromEntries(SWITCHES.filter((key) => names.includes(key)).map((key) => [key, true])),
  };
}

export function rulesAt(path: string): GivenRules {
  const [file, another] = readListed(listFiles([path]));
  if (!file || another) throw new Error(`${path} should be one file of rules, not a folder.`);
  return rulesIn(file);
}

/** `over` overrules what the file gives. */
export function rulesOf(given: GivenRules | undefined, over: Fields, usual?: Ruleset): RulesChoice {
  return given ? readGivenRules(given, { over, ...(usual && { usual }) }) : checkHouseRules(over);
}

/** The rules in the one ruleset that is asked for, or else those of them that make sense in each of the three. */
export function rulesForEach(given: GivenRules | undefined, over: Fields, asked: Ruleset | undefined): RulesChoice[] {
  const choice = rulesOf(given, over, asked);
  return (asked ? [asked] : RULESETS).map((ruleset) => underRuleset(choice, ruleset));
}
