import { describe, expect, test } from "vitest";
import { manifestationIn } from "../../../src/rules/manifest/battle.ts";
import { diceToThrow, objections, play } from "../../../src/rules/manifest/engine.ts";
import { rulesFor } from "../../../src/rules/manifest/rulesets.ts";
import { at, board, effect, reaction } from "./battles.js";
import {
  bringOn,
  capture,
  hit,
  inOurTurn,
  kindsOf,
  leaveFight,
  legalOfKind,
  lpOf,
  ours,
  overrule,
  playLegal,
  refusalOf,
  resolve,
} from "./scenes.js";

const SUCCESS = capture("foe", [1, 4, 1]);

/** Our Agent stands beside "foe", which is wild and has 4 of its 9 LP. */
function hunt(foe, options) {
  const place = { board: board(), ours: at(1, 1) };
  return inOurTurn({ ...place, theirs: { wild: true }, foe: { ...at(2, 1), lp: 4, ...foe }, ...options });
}

const resolved = (state) => play(state, resolve("foe"));

describe("a capture", () => {
  test("takes an action, and a d6 for each point of the stat for its target's Type, at least one", () => {
    const stats = { anger: 3, fear: 5, delight: 0, grief: 1 };
    const dice = (emotion) => diceToThrow(hunt({ emotion }, { ours: { stats } }), SUCCESS);
    expect(["fear", "delight"].flatMap(dice)).toEqual([5, 1].map((number) => ({ number, sides: 6 })));
    expect(ours(playLegal(hunt(), SUCCESS)).turn.actions).toBe(1);
  });

  test("needs a die that is higher than the Tier", () => {
    const { state, events } = resolved(playLegal(hunt(), capture("foe", [3, 3, 3])));
    expect([kindsOf(events), lpOf(state, "foe")]).toEqual([["escape"], 4]);
  });

  test("takes its target out of the fight, which is no fall", () => {
    const { state, events } = resolved(
      playLegal(hunt({ abilities: [reaction("damage", 2, { trigger: "falls" })] }), SUCCESS),
    );
    expect([manifestationIn(state, "foe"), kindsOf(events)]).toMatchObject([
      { captured: true, lp: { value: 0 } },
      ["capture", "beaten"],
    ]);
    expect(lpOf(overrule(state, leaveFight("theirs")), "foe")).toBe(0);
  });

  test("is offered beside a wild one with at most half its LP, and objected to otherwise", () => {
    const states = [hunt(), hunt({ bond: 2, lp: 3 }), hunt({ lp: 5 }), hunt(at(3, 1))];
    expect(states.map((state) => objections(state, SUCCESS))).toEqual([[], [], ["notWeakened"], ["notBeside"]]);
    expect(states.map((state) => legalOfKind(state, "capture").length)).toEqual([1, 1, 0, 0]);
  });

  test("is refused on an Agent's Manifestation, and on one that has fallen", () => {
    expect([hunt({}, { theirs: {} }), hunt({ lp: 0 })].map((state) => refusalOf(state, SUCCESS))).toEqual([
      "notWild",
      "targetOffTheField",
    ]);
  });

  test("fails if its target was healed meanwhile, but not if a GM allowed it at any LP", () => {
    const rolled = playLegal(hunt(), SUCCESS);
    const healed = { ...hit(rolled, effect("heal")).state, use: rolled.use };
    expect([healed, overrule(hunt({ lp: 9 }), SUCCESS)].map((state) => resolved(state).events[0].kind)).toEqual([
      "tooStrong",
      "capture",
    ]);
  });
});

test("one that has joined a team in mid-fight sits that fight out", () => {
  const state = inOurTurn({ rules: rulesFor(1, { remanifesting: true }), b: { lp: 0, captured: true } });
  expect([refusalOf(state, bringOn("b")), legalOfKind(state, "bringOn")]).toEqual(["outOfPlay", []]);
  expect(manifestationIn(overrule(state, leaveFight()), "b")).toMatchObject({ captured: false, lp: { value: 9 } });
});
