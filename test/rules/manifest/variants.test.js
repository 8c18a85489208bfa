import { expect, test } from "vitest";
import { isOnField } from "../../../src/rules/manifest/battle.ts";
import { raise } from "../../../src/rules/manifest/emotions.ts";
import { diceFor, readingFor, scoreDice } from "../../../src/rules/manifest/power-roll.ts";
import { diceVariantsOf, rulesFor } from "../../../src/rules/manifest/rulesets.ts";
import { endingOf } from "../../../src/rules/manifest/victory.ts";
import { ability, effect } from "./battles.js";
import {
  beforeOurTurn,
  bringOn,
  inOurTurn,
  leaveFight,
  lpOf,
  ours,
  overrule,
  playLegal,
  refusalOf,
  resolve,
  roll,
} from "./scenes.js";

const DEADLY = { abilities: [ability({ power: effect("damage", { base: 99 }) })] };
const AT_MINIMUM = { ours: { stats: { anger: 1, fear: 4, delight: 3, grief: 3 } } };

/** Our turn, in which "a" has just been felled. */
function afterFall(rules, options) {
  const state = inOurTurn({ rules, foe: DEADLY, ...options });
  return overrule(state, roll("foe", ["a"]), resolve("a"));
}

test("each ruleset has its own dice variants and its own presets", () => {
  expect([1, 2, 3].map(diceVariantsOf)).toEqual([["investedBond", "statSized"], ["tierPool"], []]);
  expect(rulesFor(1)).toMatchObject({ points: null, pool: null, linked: false, boost: true });
});

test("a dice variant means nothing under another ruleset", () => {
  expect(rulesFor(3, { dice: "statSized" })).toEqual(rulesFor(3));
});

test("linked or independent stats go with any ruleset", () => {
  const even = { anger: 2, fear: 2, delight: 2, grief: 2 };
  expect(raise(even, "fear", rulesFor(3, { linked: true }), 1)).toEqual({ ...even, fear: 3, delight: 1 });
  expect(raise(even, "fear", rulesFor(2, { linked: false }), 1)).toEqual({ ...even, fear: 3 });
});

test("Stat-sized dice are Tier dice of the stat's size, with SYNC equal to Bond", () => {
  const { scoring } = rulesFor(1, { dice: "statSized" });
  expect([0, 1, 2, 5, 9].map((stat) => diceFor(scoring, { tier: 2, bond: 4, stat }))).toEqual(
    [4, 4, 6, 12, 12].map((sides) => ({ number: 2, sides })),
  );
  expect(scoreDice(readingFor(scoring, { tier: 2, bond: 4, stat: 3 }), [7, 5])).toEqual({ power: 7, sync: 4 });
});

test("where manifesting takes an action, one starts on the field, and a side with one in reserve is not beaten", () => {
  const rules = rulesFor(1, { manifesting: true });
  const started = inOurTurn({ rules });
  const brought = playLegal(started, bringOn("b"));
  expect(started.manifestations.map(isOnField)).toEqual([true, false, true]);
  expect([brought.manifestations.map(isOnField), ours(brought).turn.actions]).toEqual([[true, true, true], 1]);
  expect(endingOf(afterFall(rules))).toBeNull();
});

test("where manifesting takes an action, the first who stands starts, and all of a wild team", () => {
  const benched = (options) =>
    beforeOurTurn({ rules: rulesFor(1, { manifesting: true }), ...options }).manifestations.filter(
      (one) => one.benched,
    );
  expect([benched({ a: { lp: 0 } }), benched({ ours: { wild: true } })]).toEqual([[], []]);
});

test("a fall costs a stat, with no linked change and nothing at the minimum, and the fight's end gives it back", () => {
  const rules = rulesFor(2, { fallCosts: true });
  expect(ours(afterFall(rules)).stats).toEqual({ ...rules.startingStats, anger: 3 });
  expect(ours(afterFall(rules, AT_MINIMUM)).stats.anger).toBe(1);
  expect(ours(afterFall(rulesFor(2))).stats).toEqual(rules.startingStats);
  const ended = overrule(afterFall(rules), leaveFight());
  expect([ours(ended).stats, lpOf(ended, "a")]).toEqual([rules.startingStats, 9]);
});

test("re-manifesting takes an action and a point, gives LP equal to Bond, and is refused at the minimum", () => {
  const rules = rulesFor(2, { remanifesting: true });
  const back = playLegal(afterFall(rules), bringOn("a"));
  expect([ours(back), lpOf(back, "a")]).toMatchObject([{ stats: { anger: 3, grief: 3 }, turn: { actions: 1 } }, 3]);
  expect(refusalOf(afterFall(rulesFor(2)), bringOn("a"))).toBe("outOfPlay");
  const spent = afterFall(rules, { ...AT_MINIMUM, b: { lp: 0 } });
  expect([refusalOf(spent, bringOn("a")), endingOf(spent)]).toEqual(["noPointToPay", { winner: "theirs" }]);
});
