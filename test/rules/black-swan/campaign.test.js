import { expect, test } from "vitest";
import { groupChance } from "../../../src/odds/black-swan/group.ts";
import { spendAdvance } from "../../../src/rules/black-swan/advances.ts";
import { groupResult } from "../../../src/rules/black-swan/group.ts";
import { fc } from "../properties.js";
import { refusal } from "../refusals.js";

test.each([
  [[true, false], true],
  [[true, false, false], false],
  [[true, true, null, null], true],
  [[false, false, null], false],
  [[true, false, null], null],
  [[null], null],
])("a group with the results %j comes to %s", (results, outcome) => {
  expect(groupResult(results)).toBe(outcome);
});

test("a group's chance is that of all the ways in which it can succeed", () => {
  const chance = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
  fc.assert(
    fc.property(fc.array(chance, { minLength: 1, maxLength: 6 }), (chances) => {
      const ways = Array.from({ length: 2 ** chances.length }, (_, bits) =>
        chances.map((_one, place) => Boolean((bits >> place) & 1)),
      );
      const weightOf = (way) =>
        way.reduce((weight, good, place) => weight * (good ? chances[place] : 1 - chances[place]), 1);
      expect(groupChance(chances)).toBeCloseTo(
        ways.filter(groupResult).reduce((sum, way) => sum + weightOf(way), 0),
        10,
      );
    }),
  );
});

test("an advance raises a rank by one, up to Legendary", () => {
  expect([spendAdvance(2, 0), spendAdvance(1, 5)]).toEqual([
    { advances: 1, rank: 1 },
    { advances: 0, rank: 6 },
  ]);
  expect([refusal(() => spendAdvance(0, 1)), refusal(() => spendAdvance(1, 6))]).toEqual(["noAdvance", "topRank"]);
});
