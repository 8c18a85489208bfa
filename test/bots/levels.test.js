import { expect, test } from "vitest";
import { botAt } from "../../src/bots/manifest/levels.ts";
import { Simulator } from "../../src/lab/manifest/simulator.ts";
import { RULESETS } from "../../src/rules/manifest/rulesets.ts";
import { MARLOWE, matchup } from "../lab/matchups.js";

test.for(RULESETS)("in Ruleset %d the easy level fights back, and mostly loses to the normal one", (ruleset) => {
  const simulator = new Simulator(matchup(ruleset, MARLOWE, MARLOWE), [() => botAt("easy"), () => botAt("normal")]);
  const winners = Array.from({ length: 200 }, (_, number) => simulator.play(1, number, () => null).winner);
  const wins = winners.filter((winner) => winner === 0).length;
  expect(wins).toBeGreaterThan(10);
  expect(wins).toBeLessThan(80);
});
