import { expect, test } from "vitest";
import { challengeOdds } from "../../../src/odds/black-white/challenge.ts";
import {
  BUDGET,
  CAP,
  limitsOf,
  qualitiesOverCap,
  RATING,
  ratingRange,
} from "../../../src/rules/black-white/advancement.ts";
import { ADDER, ENERGY_LIMIT, gatherPool } from "../../../src/rules/black-white/pool.ts";
import { sum, sumParts } from "../../../src/rules/numbers.ts";
import { soulAgent } from "./characters.js";

test("a character has the budget and cap that the GM gave it, and an antagonist has neither", () => {
  expect([BUDGET.min, CAP.min, CAP.max]).toEqual([14, 3, 10]);
  expect(limitsOf({ antagonist: false, budget: 18, cap: 4 })).toEqual({ budget: 18, cap: 4 });
  expect(limitsOf({ antagonist: true, budget: 18, cap: 4 })).toBeNull();
});

test("a Quality may reach its cap, and is named once it passes it", () => {
  const { qualities } = soulAgent({ qualities: { offensive: 4, seductive: 5 } });
  const over = (cap) => qualitiesOverCap(qualities, { budget: 20, cap });
  expect([3, 4, 5].map(over)).toEqual([["offensive", "seductive"], ["seductive"], []]);
});

test("a Quality may be raised to the cap, an antagonist's to 10, and one above the cap may stay there", () => {
  const limits = { budget: 14, cap: 3 };
  expect([ratingRange(limits, 1), ratingRange(null, 1), ratingRange(limits, 6)].map(({ max }) => max)).toEqual([
    3, 10, 6,
  ]);
});

test("the odds cope with the largest pool", () => {
  const { dice } = gatherPool({
    ratings: [RATING.max, RATING.max],
    faction: "society",
    skill: "primary",
    wounds: 0,
    white: 0,
    black: ENERGY_LIMIT,
    adders: [ADDER.max],
    full: true,
    bonuses: "dice",
  });
  expect(sumParts(dice)).toBe(61);
  for (const foursAsSixes of [false, true])
    expect(sum(challengeOdds({ dice: 61, foursAsSixes }).descriptors)).toBeCloseTo(1, 12);
  expect(challengeOdds({ dice: 61 }).mean).toBeCloseTo(61 * 3.5, 9);
});
