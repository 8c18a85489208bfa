import { expect, test } from "vitest";
import { raiseRerollValue, restoreLuck } from "../../../src/rules/black-swan/luck.ts";
import { readRoll } from "../../../src/rules/black-swan/roll.ts";
import { contest, reaches } from "../../../src/rules/black-swan/success.ts";
import { fc } from "../properties.js";
import { refusal, refusalWithValues } from "../refusals.js";

const hero = { id: "hero", luck: { value: 3, max: 3 } };
const bead = { id: "bead", boon: 1, uses: { value: 2, max: 2 } };
const mask = { id: "mask", boon: 1, uses: { value: 0, max: 0 } };

test("boons stack, and each limited one loses a use", () => {
  const raised = raiseRerollValue(hero, { rank: 1, favour: 1, boons: [bead, mask], luck: 2 });
  expect(raised).toMatchObject({ value: 6, hero: { luck: { value: 1 } }, boons: [{ uses: { value: 1 } }, mask] });
});

test("at the cap, what is free counts first, and neither luck nor a use is spent for nothing", () => {
  const raised = raiseRerollValue(hero, { rank: 6, favour: 0, boons: [bead, mask], luck: 2 });
  expect(raised).toMatchObject({ value: 7, luckSpent: 0, hero, boons: [bead, mask] });
});

test("luck or uses that are not there are refused", () => {
  expect(refusal(() => raiseRerollValue(hero, { rank: 0, favour: 0, boons: [], luck: 4 }))).toBe("lacksLuck");
  const spent = { ...bead, uses: { value: 0, max: 2 } };
  expect(refusal(() => raiseRerollValue(hero, { rank: 0, favour: 0, boons: [spent], luck: 0 }))).toBe("noUses");
});

test("a number is reached at or above it, and a tie is a tie", () => {
  expect([13, 14].map((total) => reaches(total, 14))).toEqual([false, true]);
  expect([contest(22, 18), contest(18, 18), contest(17, 18)]).toEqual([
    { result: "win", margin: 4 },
    { result: "tie", margin: 0 },
    { result: "loss", margin: 1 },
  ]);
});

test("each wave has a die for each low die before it, and luck is worth nothing unless it raises the value", () => {
  const faces = fc.array(fc.integer({ min: 1, max: 8 }), { maxLength: 60 }).map((rolled) => [...rolled, 8, 8, 8]);
  fc.assert(
    fc.property(faces, fc.nat(6), fc.nat(1), (rolled, rank, luck) => {
      const { waves, total, luckWorth } = readRoll(rolled, rank, rank + luck);
      const lows = waves.map((wave) => wave.filter(({ face }) => face <= rank + luck).length);
      expect([3, ...lows]).toEqual([...waves.map((wave) => wave.length), 0]);
      expect(total - luckWorth).toBeGreaterThanOrEqual(3);
      expect(luckWorth > 0).toBe(waves.flat().some(({ face }) => face > rank && face <= rank + luck));
    }),
  );
});

test("a raised reroll value names its sources in the order in which they count, and restoring refills the luck", () => {
  const lucky = { id: "hero", luck: { value: 2, max: 3 } };
  const offer = { rank: 1, favour: 2, boons: [], luck: 1 };
  const { parts, hero: paid } = raiseRerollValue(lucky, offer);
  expect(parts).toEqual([
    { source: "rank", amount: 1 },
    { source: "favour", amount: 2 },
    { source: "luck", amount: 1 },
  ]);
  expect(restoreLuck(paid)).toEqual({ id: "hero", luck: { value: 3, max: 3 } });
  expect(refusalWithValues(() => raiseRerollValue(lucky, { ...offer, luck: 3 }))).toEqual([
    "lacksLuck",
    { wanted: 3, held: 2 },
  ]);
  const spent = { id: "bead", boon: 1, uses: { value: 0, max: 1 } };
  expect(refusal(() => raiseRerollValue(lucky, { ...offer, rank: 6, boons: [spent] }))).toBe("noUses");
});

test("a modifier adds to the total, and a roll with too few dice is not read", () => {
  expect(readRoll([8, 7, 6], 0, 0, 4).total).toBe(25);
  expect(() => readRoll([8, 7, 1], 1, 1)).toThrow("needs more dice");
});

test("a helper gives one boon, which counts before anything that is spent", () => {
  const raised = raiseRerollValue(hero, { rank: 6, favour: 0, isHelped: true, boons: [bead], luck: 1 });
  expect(raised).toMatchObject({
    value: 7,
    hero,
    boons: [bead],
    parts: [{ amount: 6 }, { source: "help", amount: 1 }],
  });
});
