import { describe, expect, test } from "vitest";
import { errorMessage } from "../../src/cli/output.ts";
import {
  checkHouseRules,
  readHouseRules,
  underRuleset,
  writeHouseRules,
} from "../../src/content/manifest/house-rules.ts";
import { HOUSE_NUMBERS } from "../../src/rules/manifest/house-rules.ts";
import { RULESETS } from "../../src/rules/manifest/rulesets.ts";
import { condition } from "../rules/manifest/battles.js";
import { randomHouseRules } from "../rules/manifest/random-rules.js";
import { throughJson } from "../rules/properties.js";
import { seededRng } from "../rules/random-play.js";

const faultsOf = (data) => readHouseRules(data).faults.map(({ refusal }) => errorMessage(refusal));

test("keys and values may be typed loosely, and blanks are left out", () => {
  const typed = { Moves: " 4", "team size": 3, focus: "yes", focusBonus: "3, 2 1", actions: "", weight: false };
  expect(checkHouseRules(typed)).toEqual({
    ruleset: 1,
    houseRules: { moves: 4, teamSize: 3, focus: true, focusBonus: [3, 2, 1] },
  });
});

test("a dice variant brings its own ruleset", () => {
  expect(checkHouseRules({ dice: "tier pool" })).toEqual({ ruleset: 2, houseRules: { dice: "tierPool" } });
});

test("each number is refused by name outside its range", () => {
  for (const [key, { min, max }] of Object.entries(HOUSE_NUMBERS))
    for (const value of [min - 1, max + 1, min + 0.5, "many"])
      expect(faultsOf({ [key]: value })).toEqual([expect.stringMatching(`“${key}” .* from ${min} to ${max}`)]);
});

test.for([
  [{ movs: 4 }, "There is no rule “movs”. Did you mean “moves”?"],
  [{ gravity: 4 }, "There is no rule “gravity”. The keys are ruleset,"],
  [{ moves: 4, Moves: 5 }, "“Moves” is given twice."],
  [{ focus: "perhaps" }, "must be true or false"],
  [{ dice: "tierPol" }, "Did you mean “tierPool”?"],
  [{ ruleset: 4 }, "must be one of 1, 2, 3"],
  [{ focus: true, focusBonus: { 1: 3 } }, "“focusBonus” should be a list"],
  [{ focus: true, focusBonus: [3, -1] }, "“focusBonus” is"],
  [[4], "should be a group of rules"],
  [{ conditions: [{ name: "Bleeding", lpPerSpce: 1 }] }, "Did you mean “lpPerSpace”?"],
  [{ conditions: [{ name: "Bleeding", power: 11 }] }, "from -10 to 10"],
  [{ conditions: [{ name: "Bleeding", icon: "blod" }] }, "Did you mean “blood”?"],
  [{ conditions: [{ power: 1 }] }, "A condition needs a name"],
  [{ conditions: [{ name: "A <b>" }] }, "A condition needs a name"],
  [{ conditions: [{ name: "Frozn" }] }, "Did you mean “frozen”?"],
  [{ conditions: [{ name: "Bleeding" }, { name: "bleeding" }] }, "already a condition named “bleeding”"],
  [{ conditions: Array.from({ length: 22 }, (_, index) => ({ name: `C${index}` })) }, "at most 20 conditions"],
])("%j is refused with its cause", ([data, cause]) => {
  expect(faultsOf(data)).toEqual([expect.stringContaining(cause)]);
  expect(() => checkHouseRules(data)).toThrow("rule.");
});

test.for([
  [{ ruleset: 1, dice: "tierPool" }, "belongs to Ruleset 2, not 1"],
  [{ poolExtra: 2 }, "“poolExtra” needs a pool"],
  [{ ruleset: 3, actions: 3 }, "“actions” does not count where there is a pool"],
  [{ statPoints: 12 }, "“statPoints” is for Ruleset 2"],
  [{ ruleset: 2, statStart: 2 }, "“statStart” does not count in Ruleset 2"],
  [{ manifestCost: 2 }, "needs the variant “manifesting”"],
  [{ remanifestPoints: 2 }, "needs the variant “remanifesting”"],
  [{ focusBonus: [2] }, "needs the variant “focus”"],
  [{ statMin: 5, statMax: 4 }, "“statMin” is 5, which is above the “statMax” of 4"],
  [{ statMax: 2 }, "With a “statStart” of 3"],
  [{ ruleset: 2, statPoints: 25 }, "With a “statPoints” of 25"],
  [{ lpPerBondTier: 0 }, "nobody would have any LP"],
  [{ remanifesting: true, remanifestLpPerBond: 0 }, "would come back with no LP"],
  [{ moves: 2, shiftCost: 3 }, "“shiftCost” is 3, which is more than “moves” allows: 2"],
  [{ ruleset: 3, shiftPoints: 4 }, "“shiftPoints” is 4"],
  [{ manifesting: true, teamSize: 2, startOnField: 3 }, "“startOnField” is 3"],
  [{ healCost: 3 }, "“healCost” is 3, which is more than “actions” allows: 2"],
])("%j is at odds with itself", ([data, cause]) => {
  expect(faultsOf(data)).toEqual([expect.stringContaining(cause)]);
});

test("every fault is listed, and what is sound can still be played", () => {
  const { choice, faults } = readHouseRules({ moves: 4, actons: 3, lpBase: -1, statMax: 2 });
  expect([choice.houseRules, faults.map(({ path }) => path)]).toEqual([
    { moves: 4 },
    [["actons"], ["lpBase"], ["statMax"]],
  ]);
});

describe("conditions", () => {
  const read = (conditions) => checkHouseRules({ conditions }).houseRules.conditions;

  test("are a list, or a group with each under its name", () => {
    const expected = [condition("deepcut", { name: "Deep Cut", icon: "blood", lpPerSpace: 1 })];
    expect(read([{ name: "Deep Cut", icon: "blood", lpPerSpace: 1 }])).toEqual(expected);
    expect(read({ "Deep Cut": { icon: "blood", lpPerSpace: 1 } })).toEqual(expected);
  });

  test("keep their ids when they are renamed", () => {
    const choice = checkHouseRules({ conditions: [{ name: "Gash", id: "deepcut" }] });
    expect(checkHouseRules(writeHouseRules(choice)).houseRules.conditions).toMatchObject([
      { id: "deepcut", name: "Gash" },
    ]);
  });

  test("may change a shipped one, and are left out where they only repeat it", () => {
    expect(read({ Seething: { lpAtTurnEnd: 2 }, Frozen: { noMoving: true } })).toEqual([
      condition("seething", { name: null, icon: "seething", lpAtTurnEnd: 2 }),
    ]);
  });

  test("never get an id that every object has", () => {
    expect(read([{ name: "Constructor" }])[0].id in {}).toBe(false);
  });
});

test("in another ruleset, house rules lose only what makes no sense there", () => {
  const choice = checkHouseRules({ moves: 4, actions: 3, focus: true, focusBonus: [9] });
  expect(underRuleset(choice, 3)).toEqual({ ruleset: 3, houseRules: { moves: 4, focus: true } });
  expect(underRuleset(choice, 1)).toEqual(choice);
});

test.for(RULESETS)("any house rules of Ruleset %d read back as they were written", (ruleset) => {
  const rng = seededRng(ruleset);
  const choices = rng.list(50, 50, () => ({ ruleset, houseRules: randomHouseRules(rng, ruleset) }));
  expect(choices.map((choice) => checkHouseRules(throughJson(writeHouseRules(choice))))).toEqual(choices);
});
