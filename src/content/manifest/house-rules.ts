// The one reader of house rules, for a file, a match-up, the dialog and the world's setting alike.
import { maxLp } from "../../rules/manifest/battle.ts";
import { outOfRange } from "../../rules/manifest/emotions.ts";
import {
  DICE_VARIANTS,
  FOCUS_BONUS,
  HOUSE_NUMBERS,
  type HouseRules,
  needOf,
  type NumberKey,
  onlyKeys,
  SWITCHES,
  VARIANT_KEYS,
} from "../../rules/manifest/house-rules.ts";
import { counts, type Ruleset, RULESETS, type RulesChoice, rulesFor } from "../../rules/manifest/rulesets.ts";
import { keysOf } from "../../rules/numbers.ts";
import type { KeyUnder, TextValues } from "../../rules/text-key.ts";
import { type Fields, isFields } from "../fields.ts";
import { readConditions, writeCondition } from "./conditions.ts";
import { type RuleFault, RuleReader } from "./rule-reader.ts";

export const RULE_KEYS = ["ruleset", ...VARIANT_KEYS, ...keysOf(HOUSE_NUMBERS), "focusBonus", "conditions"];
const COSTS = ["healCost", "manifestCost", "remanifestCost"] as const;

/** House rules that cannot stand together. `keys` are all that have a part in it, given or not. */
interface Clash {
  readonly keys: readonly (keyof HouseRules)[];
  readonly reason: KeyUnder<"Refusal.rule">;
  readonly values?: TextValues;
}

function* clashesIn({ ruleset, houseRules: given }: RulesChoice): Generator<Clash, void> {
  const rules = rulesFor(ruleset, given);
  const { statMin, statMax, moves, actions, teamSize } = rules;
  const isGiven = (key: NumberKey): boolean => given[key] !== undefined;
  const own = given.dice && DICE_VARIANTS[given.dice].ruleset;
  if (own && own !== ruleset) yield { keys: ["dice"], reason: "diceOfOther", values: { own, ruleset } };
  for (const key of keysOf(HOUSE_NUMBERS)) {
    const need = needOf(key);
    if (need && isGiven(key) && !counts(rules, key)) yield { keys: [key], reason: `needs.${need}` };
  }
  if (given.focusBonus && !rules.focus) yield { keys: ["focusBonus"], reason: "needs.focus" };
  if (statMin > statMax) yield { keys: ["statMin", "statMax"], reason: "minAboveMax", values: { statMin, statMax } };
  if (outOfRange(rules.startingStats, rules).length > 0) {
    const start = rules.points === null ? "statStart" : "statPoints";
    const values = { start, value: rules[start], statMin, statMax };
    yield { keys: [start, "statMin", "statMax"], reason: "startOutOfRange", values };
  }
  if (maxLp(rules, { tier: 1, bond: 1 }) < 1) yield { keys: ["lpPerBondTier"], reason: "noLp" };
  if (rules.remanifestLpBase + rules.remanifestLpPerBond < 1)
    yield { keys: ["remanifestLpPerBond"], reason: "noLpBack" };
  const limits: (readonly [NumberKey, string, number])[] = [
    ["shiftCost", "moves", moves],
    ["shiftPoints", "statMax − statMin", statMax - statMin],
    ["startOnField", "teamSize", teamSize],
    ...(rules.pool ? [] : COSTS.map((key) => [key, "actions", actions] as const)),
  ];
  for (const [key, other, most] of limits)
    if (isGiven(key) && rules[key] > most)
      yield { keys: [key], reason: "moreThan", values: { value: rules[key], other, most } };
}

function readFocusBonus(reader: RuleReader, data: unknown): number[] | undefined {
  if (data === undefined) return undefined;
  const list: unknown[] = typeof data === "string" ? data.trim().split(/[\s,;]+/) : [data].flat();
  const most = HOUSE_NUMBERS.teamSize.max;
  if (list.length > most || list.some(isFields)) return reader.fault(["focusBonus"], "focusList", { most });
  return list.map((bonus, index) => reader.whole(bonus, FOCUS_BONUS, ["focusBonus", index]) ?? 0);
}

function readEach(reader: RuleReader, given: Fields): HouseRules {
  const conditions = given.conditions === undefined ? [] : readConditions(reader, given.conditions);
  const read: (readonly [string, unknown])[] = [
    ["dice", reader.choice(given.dice, keysOf(DICE_VARIANTS), ["dice"])],
    ["linked", reader.flag(given.linked, ["linked"])],
    ...SWITCHES.map((key) => [key, reader.flag(given[key], [key]) || undefined] as const),
    ...keysOf(HOUSE_NUMBERS).map((key) => [key, reader.whole(given[key], HOUSE_NUMBERS[key], [key])] as const),
    ["focusBonus", readFocusBonus(reader, given.focusBonus)],
    ["conditions", conditions.length > 0 ? conditions : undefined],
  ];
  return Object.fromEntries(read.filter(([, value]) => value !== undefined));
}

export interface ReadRules {
  /** The rules that can be played, which leave out whatever is at fault. */
  readonly choice: RulesChoice;
  readonly faults: readonly RuleFault[];
}

/** With no `ruleset` among them, a dice variant brings its own, and otherwise it is `usual`. */
export function readHouseRules(data: unknown, usual: Ruleset = 1): ReadRules {
  const reader = new RuleReader();
  const given = reader.group(data, RULE_KEYS, []);
  let houseRules = readEach(reader, given);
  const ruleset =
    reader.choice(given.ruleset, RULESETS, ["ruleset"]) ??
    (houseRules.dice ? DICE_VARIANTS[houseRules.dice].ruleset : usual);
  // Each pass takes out at least one key, and a ruleset by itself has no clash.
  for (;;) {
    const [clash] = clashesIn({ ruleset, houseRules });
    if (!clash) return { choice: { ruleset, houseRules }, faults: reader.faults };
    reader.fault(clash.keys.filter((key) => key in houseRules).slice(0, 1), clash.reason, clash.values);
    houseRules = onlyKeys(houseRules, (key) => !clash.keys.some((one) => one === key));
  }
}

/** The same, but throws the first fault as a Refusal. */
export function checkHouseRules(data: unknown): RulesChoice {
  const {
    choice,
    faults: [fault],
  } = readHouseRules(data);
  if (fault) throw fault.refusal;
  return choice;
}

/** The keys and values that `readHouseRules` reads back as these rules. */
export function writeHouseRules({ ruleset, houseRules }: RulesChoice): Fields {
  const { conditions } = houseRules;
  return { ruleset, ...houseRules, ...(conditions && { conditions: conditions.map(writeCondition) }) };
}

/** Those of some house rules that make sense in another ruleset. A table for Focus fits only its own. */
export function underRuleset(choice: RulesChoice, ruleset: Ruleset): RulesChoice {
  if (ruleset === choice.ruleset) return choice;
  return readHouseRules({ ...choice.houseRules, focusBonus: null, ruleset }).choice;
}
