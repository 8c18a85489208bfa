import { expect, test } from "vitest";
import { correctedValue } from "../../src/foundry/core/models/gauge.ts";

const BEFORE = { value: 2, max: 3 };

test("an update that keeps the value within the maximum is not corrected", () => {
  const edits = [{}, { value: 0 }, { value: 3 }, { max: 2 }, { value: 1, max: 5 }];
  expect(edits.map((edit) => correctedValue(BEFORE, edit))).toEqual(edits.map(() => null));
});

test("a value above the maximum is lowered to it", () => {
  expect([correctedValue(BEFORE, { value: 999 }), correctedValue(BEFORE, { max: 1 })]).toEqual([3, 1]);
});

test("raising the maximum raises the value by as much", () => {
  expect(correctedValue(BEFORE, { max: 5 })).toBe(4);
});

test("a derived maximum takes the place of the stored one", () => {
  expect([correctedValue(BEFORE, { max: 9 }, 6), correctedValue(BEFORE, { value: 999 }, 15)]).toEqual([5, 15]);
});
