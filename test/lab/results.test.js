import { expect, test } from "vitest";
import { rateOf } from "../../src/lab/rates.ts";
import { RULESETS } from "../../src/rules/manifest/rulesets.ts";
import { sum } from "../../src/rules/numbers.ts";
import { STALL_ROUNDS } from "../../src/rules/turn-order.ts";
import { effect } from "../rules/manifest/battles.js";
import { matchup, member, OKORO, play, team } from "./matchups.js";

test.for(RULESETS)("in Ruleset %d a mirror match comes out even, within its interval", async (ruleset) => {
  const { winRate } = await play(matchup(ruleset, OKORO, OKORO), 1000);
  expect([winRate.low < 0.5, winRate.high > 0.5]).toEqual([true, true]);
});

test("a battle that stalls is a draw, and counts as half a win", async () => {
  const wall = team("Wall", member("Brick", {}, { power: effect("damage", { perPoint: 0 }) }));
  const { draws, meanRounds, sides } = await play(matchup(1, wall, wall), 10);
  expect([draws, meanRounds, sides[0].wins, sides[0].winRate.rate]).toEqual([10, STALL_ROUNDS, 0, 0.5]);
});

test("a report's numbers are those of the battles", async () => {
  const hammer = team(
    "Smith",
    member("Hammer", {}, { name: "Blow", range: 30, power: effect("damage", { base: 99 }) }),
  );
  const nails = team(
    "Joiner",
    ...["Nail", "Tack"].map((name) => member(name, { emotion: "fear" }, { power: effect() })),
  );
  const results = await play(matchup(1, hammer, nails), 10);
  expect(results).toMatchObject({ draws: 0, meanRounds: 1, firstPlayer: { rate: 0.5 }, winRate: { rate: 1, high: 1 } });
  expect(results.manifestations[0]).toEqual({ name: "Hammer", side: 0, use: 1, damage: 1, falls: 0 });
  expect(results.manifestations.map(({ falls }) => falls)).toEqual([0, 1, 1]);
  // Two caustic hits each raise one stat and lower another, and a Shift keeps the total.
  expect(results.drift.map(({ end }) => Math.round(sum(Object.values(end))))[0]).toBe(14);
});

test("the interval is Wilson's", () => {
  const { low, high } = rateOf(81, { battles: 263, draws: 0 });
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(["0.2553", "0.3662"]);
});
