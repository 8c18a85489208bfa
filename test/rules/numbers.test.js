import { expect, test } from "vitest";
import { whole, within } from "../../src/rules/numbers.ts";

test("a range holds both of its ends, and nothing past them", () => {
  expect([0, 1, 5, 6].map((number) => within(number, { min: 1, max: 5 }))).toEqual([false, true, true, false]);
});

test.each([
  ["", 2],
  [" ", 2],
  [null, 2],
  ["abc", 2],
  [NaN, 2],
  ["2.5", 3],
  [-1, 0],
  [-0.2, 0],
  ["1e99", 5],
  [Infinity, 5],
])("%j typed as a number from 0 to 5 is %d", (typed, expected) => {
  expect(whole(typed, { min: 0, max: 5 }, 2)).toBe(expected);
});

test("a small negative number rounds to a plain 0", () => {
  expect(whole(-0.2, { min: -5, max: 5 })).toBe(0);
});
