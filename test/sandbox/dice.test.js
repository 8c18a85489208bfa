import { expect, test } from "vitest";
import { BaseRoll, rollClasses } from "../../sandbox/dice/base-roll.ts";
import { forceDice } from "../../sandbox/dice/forced.ts";

function roll(formula, faces, RollClass = BaseRoll) {
  forceDice(faces);
  return new RollClass(formula).evaluate();
}

const stored = (original) => JSON.parse(JSON.stringify(original));

test.each([
  ["2d6[ink] + 1d4 - 3", [2, 5, 4], 8],
  ["0d6", [], 0],
  ["3d8kh", [2, 7, 4], 7],
  ["3d8x<=2", [1, 5, 8, 2, 6], 22],
  ["3d6cs>=5", [5, 4, 6], 2],
  ["2d6khcs<=3", [1, 6], 0],
])("%s with faces %j totals %i", async (formula, faces, total) => {
  expect(await roll(formula, faces)).toMatchObject({ formula, total });
});

test("a die dropped by kh stays in results, marked as discarded", async () => {
  const [die] = (await roll("2d6kh", [3, 5])).dice;
  expect(die.results[0]).toEqual({ result: 3, active: false, discarded: true });
  expect(die.values).toEqual([5]);
});

test.each([
  ["1000d6", [], "999"],
  ["1d6x<=6", [], "recursion"],
  ["1d6", [7], "forced face"],
  ["1d6r1", [], "does not offer"],
])("%s with faces %j throws", async (formula, faces, reason) => {
  await expect(roll(formula, faces)).rejects.toThrow(reason);
});

test("total throws until evaluate resolves, and a second evaluate is rejected", async () => {
  const original = new BaseRoll("1d6");
  const evaluation = original.evaluate();
  expect(() => original.total).toThrow("before");
  await evaluation;
  await expect(original.evaluate()).rejects.toThrow("already");
});

test("a stored roll needs a registered class, and keeps only its options and terms", async () => {
  class Lucky extends BaseRoll {}
  const original = Object.assign(await roll("2d6[ink]", [1, 2], Lucky), { custom: 1, options: { luck: 2 } });
  expect(() => BaseRoll.fromData(stored(original))).toThrow("CONFIG.Dice.rolls");
  rollClasses.push(Lucky);
  const rebuilt = BaseRoll.fromData(stored(original));
  expect(rebuilt).toBeInstanceOf(Lucky);
  expect(stored(rebuilt)).toEqual(stored(original));
  expect(rebuilt.custom).toBeUndefined();
});

test("fromData throws if the class's constructor changes the stored formula", async () => {
  class Growing extends BaseRoll {
    constructor(formula) {
      super(`${formula} + 1`);
    }
  }
  rollClasses.push(Growing);
  const original = await roll("1d6", [1], Growing);
  expect(() => BaseRoll.fromData(stored(original))).toThrow("rebuilt");
});
