import { describe, expect, test } from "vitest";
import { WORDS } from "../../src/cli/words.ts";
import { sweepReport } from "../../src/lab/manifest/compare-report.ts";
import { planSweep, playComparison, playSweep } from "../../src/lab/manifest/compare.ts";
import { refusal } from "../rules/refusals.js";
import { MARLOWE, matchup, member, play, team } from "./matchups.js";

const boxers = (houseRules) => matchup(2, team("Us", member("Left")), team("Them", member("Right")), { houseRules });

describe("a comparison", () => {
  const flagged = async (houseRules, battles) => {
    const { differences } = await playComparison(boxers(), boxers(houseRules), { battles, seed: 1 });
    return differences.filter(({ largerThanChance }) => largerThanChance).map(({ measure }) => measure);
  };

  test("flags what the rules change, and nothing where they change nothing", async () => {
    expect(await flagged({ lpBase: 10 }, 60)).toContain("rounds");
    expect(await flagged({ teamSize: 5 }, 60)).toEqual([]);
  });

  test("flags nothing after too few battles", async () => {
    expect(await flagged({ lpBase: 10 }, 10)).toEqual([]);
  });
});

describe("a sweep", () => {
  const valuesOf = (key, min, max) => planSweep(boxers(), key, { min, max }).points.map(({ value }) => value);

  test("has both ends, and takes longer steps over a wide range", () => {
    expect(valuesOf("moves", 2, 4)).toEqual([2, 3, 4]);
    expect(valuesOf("lpBase", 0, 50)).toEqual([0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50]);
  });

  test.for([
    ["moves", 4, 2, "badSweep"],
    ["moves", 2, 99, "badSweep"],
    ["poolExtra", 0, 2, "rule.needs.pool"],
    ["healCost", 1, 3, "rule.moreThan"],
  ])("of %s from %d to %d is refused", ([key, min, max, reason]) => {
    expect(refusal(() => valuesOf(key, min, max))).toBe(reason);
  });

  test("plots each value, and marks a stalemate", async () => {
    const sweep = await playSweep(planSweep(boxers(), "moves", { min: 0, max: 2 }), { battles: 4, seed: 1 });
    const [{ chart }] = sweepReport(sweep, WORDS).sections;
    expect(chart.bars).toMatchObject([false, true, true].map((good, label) => ({ label, good })));
  });
});

test("teamSize and Weight leave out those who have no place, and refuse a team that has nobody left", async () => {
  const heavy = team("Heavy", ...[4, 3, 2].map((weight) => member(`Weighs ${weight}`, { weight })));
  const leftOut = async (houseRules) => (await play(matchup(1, heavy, MARLOWE, { houseRules }), 1)).leftOut;
  expect(await leftOut({})).toBeUndefined();
  expect(await leftOut({ weight: true })).toEqual(["Weighs 3"]);
  expect(await leftOut({ teamSize: 2 })).toEqual(["Weighs 2", MARLOWE.members[2].name]);
  await expect(leftOut({ weight: true, teamSize: 1 })).rejects.toThrow("tooHeavy");
});
