import { expect, test } from "vitest";
import {
  asCaptured,
  hasRoomFor,
  levelledUp,
  lpAfterChange,
  objectionsToLevel,
  objectionsToSwap,
} from "../../../src/rules/manifest/campaign.ts";
import { rulesFor } from "../../../src/rules/manifest/rulesets.ts";
import { refusal } from "../refusals.js";
import { manifestation } from "./battles.js";

const RULES = rulesFor(1);
const ONE = manifestation("one", "ours");
const weighing = (...weights) => weights.map((weight) => ({ weight }));
const FULL = weighing(1, 1, 1, 1, 1, 1);

test.for([
  [{}, FULL.slice(1), true],
  [{}, FULL, false],
  [{ teamSize: 7 }, FULL, true],
  [{}, weighing(6), true],
  [{ weight: true }, weighing(2, 2), true],
  [{ weight: true }, weighing(2, 3), false],
])("under %j, whether a team of %j has room for one of weight 2 is %j", ([house, members, hasRoom]) => {
  expect(hasRoomFor(rulesFor(1, house), members, { weight: 2 })).toBe(hasRoom);
});

test("a capture joins with Bond 1, sits out a fight under way, and goes to storage from a full team", () => {
  expect([
    asCaptured(RULES, ONE, [], false),
    asCaptured(RULES, ONE, [], true),
    asCaptured(RULES, ONE, FULL, true),
  ]).toEqual([
    { bond: 1, stored: false, captured: false, lp: { value: 3 } },
    { bond: 1, stored: false, captured: true, lp: { value: 0 } },
    { bond: 1, stored: true, captured: false, lp: { value: 3 } },
  ]);
});

test("a swap with storage is objected to in a fight, and into a full team", () => {
  expect([
    objectionsToSwap(RULES, false, FULL, null),
    objectionsToSwap(RULES, false, FULL.slice(1), ONE),
    objectionsToSwap(RULES, true, FULL, ONE),
  ]).toEqual([[], [], ["inFight", "teamFull"]]);
});

test("spending a level is objected to in a fight, and with none", () => {
  expect([objectionsToLevel(false, 1), objectionsToLevel(true, 0)]).toEqual([[], ["inFight", "noLevels"]]);
});

test("a level raises Tier or Bond by one, to 5 at most, with the LP that this adds", () => {
  expect(levelledUp(RULES, { tier: 2, bond: 3, lp: { value: 5 } }, "tier")).toEqual({
    tier: 3,
    bond: 3,
    lp: { value: 8 },
  });
  expect(levelledUp(RULES, ONE, "bond")).toEqual({ tier: 3, bond: 4, lp: { value: 12 } });
  expect(refusal(() => levelledUp(RULES, { ...ONE, bond: 5 }, "bond"))).toBe("topLevel");
});

test("when full LP changes, one stays as far from it, and neither falls nor gets up", () => {
  const after = (value, most) => lpAfterChange({ lp: { value } }, 9, most);
  expect([after(7, 12), after(7, 6), after(2, 3), after(0, 12), after(20, 12)]).toEqual([10, 4, 1, 0, 12]);
});
