// What a macro may pass to `game.triptych.odds`.
import { describe, expect, test } from "vitest";
import * as odds from "../../src/odds/index.ts";
import { refusal, refusalWithValues } from "../rules/refusals.js";

/** For each function, a call by named arguments and a legal value for every number that it takes. */
const CALLS = {
  challenge: { call: odds.challenge, legal: { dice: 4, bonus: 2 } },
  imbalance: { call: ({ white }) => odds.imbalance(white), legal: { white: 3 } },
  blackSwan: {
    call: ({ value, target, modifier }) => odds.blackSwan(value, target, modifier),
    legal: { value: 3, target: 42, modifier: -2 },
  },
  opposed: {
    call: ({ value, against, lead }) => odds.opposed(value, against, lead),
    legal: { value: 2, against: 1, lead: 3 },
  },
  power: { call: odds.power, legal: { ruleset: 3, bond: 3, tier: 2, stat: 2, dice: 4 } },
};

const NOT_NUMBERS = [
  ["abc", '"abc"'],
  ["", '""'],
  ["2 dice", '"2 dice"'],
  [NaN, "NaN"],
  [Infinity, "Infinity"],
  [true, "true"],
  [[2], "[…]"],
  [Object.create(null), "{…}"],
];

test("these tests cover every function of the odds", () => {
  expect(Object.keys(CALLS).toSorted()).toEqual(Object.keys(odds).toSorted());
});

describe.each(Object.entries(CALLS))("%s", (_, { call, legal }) => {
  const names = Object.keys(legal);

  test.each(names)("reads a numeric string for %s as its number", (name) => {
    expect(call({ ...legal, [name]: ` ${legal[name]} ` })).toEqual(call(legal));
  });

  test.each(names)("refuses what is no number for %s, and names both", (name) => {
    for (const [value, given] of NOT_NUMBERS)
      expect(refusalWithValues(() => call({ ...legal, [name]: value }))).toEqual(["notANumber", { name, given }]);
  });

  test.each(names)("refuses a fraction or a huge number for %s", (name) => {
    for (const value of [1.5, 1e9]) expect(refusal(() => call({ ...legal, [name]: value }))).not.toBeNull();
  });
});

test("a modifier in a string is added to the mean, not joined to it", () => {
  expect(odds.blackSwan(3, 42, "2").mean).toBeCloseTo(23.6, 12);
});

test("a missing argument is refused by name, and an optional one may be null", () => {
  expect(
    [odds.challenge, odds.power, () => odds.challenge(null), () => odds.blackSwan(3)].map(refusalWithValues),
  ).toEqual(["dice", "ruleset", "dice", "target"].map((name) => ["notANumber", { name, given: "undefined" }]));
  expect(odds.challenge({ dice: 3, bonus: null, foursAsSixes: null })).toEqual(odds.challenge({ dice: 3 }));
});

test("foursAsSixes is read from a string or a digit, and anything else is refused", () => {
  const mean = (foursAsSixes) => odds.challenge({ dice: 6, foursAsSixes }).mean;
  expect(["true", 1, "false", 0].map(mean)).toEqual([true, true, false, false].map(mean));
  expect(refusalWithValues(() => mean("no"))).toEqual(["unknownChoice", { given: '"no"', values: "true, false" }]);
});

test("power refuses an unknown variant, and one of another ruleset", () => {
  const withVariant = (variant) => refusalWithValues(() => odds.power({ ruleset: 3, bond: 3, tier: 1, variant }));
  expect(["statsized", "statSized", "", null].map(withVariant)).toEqual([
    ["unknownChoice", { given: '"statsized"', values: "investedBond, statSized, tierPool" }],
    ["variantOfOtherRuleset", { variant: "statSized", own: 1, ruleset: 3 }],
    null,
    null,
  ]);
});
