import { expect, test } from "vitest";
import { chartOf } from "../../src/odds/chart.ts";
import { blackSwan, power } from "../../src/odds/index.ts";
import { expectedDamage } from "../../src/odds/manifest/ability.ts";
import { chanceThat } from "../../src/odds/manifest/power-roll.ts";
import { effect } from "../rules/manifest/battles.js";
import { refusal } from "../rules/refusals.js";

const D4 = power({ ruleset: 1, bond: 1, tier: 1 });

test("chartOf scales the bars so that the tallest has height 1", () => {
  const { bars } = chartOf(
    [0.2, 0.8].map((chance) => ({ label: "", chance, good: true })),
    "",
    "en",
  );
  expect(bars.map(({ height, shown }) => [height, shown])).toEqual([
    [0.25, "20%"],
    [1, "80%"],
  ]);
});

test("chanceThat is exact, and expectedDamage counts only damage", () => {
  expect([chanceThat(D4, (score) => score.power > 3), chanceThat(D4, (score) => score.power > 0)]).toEqual([0.25, 1]);
  expect(expectedDamage(D4, { power: effect("damage"), sync: effect("push") })).toBe(2.5);
});

test("power rolls one invested die by default", () => {
  expect(power({ ruleset: 3, bond: 3, tier: 5 })).toEqual(power({ ruleset: 3, bond: 3, tier: 5, dice: 1 }));
});

test("an unknown ruleset and a fractional target are refused", () => {
  expect([() => power({ ruleset: 4, bond: 1, tier: 1 }), () => blackSwan(1, 10.5)].map(refusal)).toEqual([
    "unknownChoice",
    "notWhole",
  ]);
});
