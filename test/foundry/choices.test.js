import { expect, test } from "vitest";
import { readChoice, readFlag, readList, readNumber, readText } from "../../src/foundry/core/choices.ts";
import { MODIFIER } from "../../src/rules/black-swan/roll.ts";
import { tryRule } from "../../src/rules/refusal.ts";

const COLOURS = ["white", "black"];

test("readChoice ignores case, and gives the fallback for a choice that is left out", () => {
  const read = (raw) => readChoice(COLOURS, raw, "white");
  expect(["BLACK", undefined, null, ""].map(read)).toEqual(["black", "white", "white", "white"]);
});

test("readChoice refuses an unknown value, and lists the known ones", () => {
  expect(tryRule(() => readChoice(COLOURS, "grey", "white"))).toMatchObject({
    reason: "unknownChoice",
    values: { given: '"grey"', values: "white, black" },
  });
});

test.for([
  ["", 0],
  ["2.5", 3],
  ["-1e9", -100],
  ["999999", 100],
])("readNumber reads a modifier of %j as %d", ([modifier, expected]) => {
  expect(readNumber({ modifier }, "modifier", MODIFIER)).toBe(expected);
});

test.for([["lots"], [NaN], [[1]], [{}]])("readNumber refuses %j, and names the choice", ([modifier]) => {
  expect(tryRule(() => readNumber({ modifier }, "modifier", MODIFIER))).toMatchObject({
    reason: "notANumber",
    values: { name: "modifier" },
  });
});

test("readText trims text, and reads anything else as empty", () => {
  expect([" Kuro ", 3, undefined].map(readText)).toEqual(["Kuro", "", ""]);
});

test('readFlag reads a ticked box as true, and the text "false" as false', () => {
  expect([true, "on", "false", "", undefined].map(readFlag)).toEqual([true, true, false, false, false]);
});

test("readList takes an array, a set, a form's numbered keys or one value alone", () => {
  const actor = { uuid: "Actor.a" };
  const given = [["a"], new Set(["a"]), { 0: "a", other: "" }, "a", actor, undefined];
  expect(given.map(readList)).toEqual([["a"], ["a"], ["a"], ["a"], [actor], []]);
});
