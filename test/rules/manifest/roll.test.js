import { describe, expect, test } from "vitest";
import { diceToThrow, objections, play } from "../../../src/rules/manifest/engine.ts";
import { scoreParts } from "../../../src/rules/manifest/modifiers.ts";
import { diceFor, markDice, readingFor, scoreOf } from "../../../src/rules/manifest/power-roll.ts";
import { rulesFor, wildStats } from "../../../src/rules/manifest/rulesets.ts";
import { refusalWithValues } from "../refusals.js";
import { ability, item, manifestation, passive } from "./battles.js";
import {
  atRest,
  boost,
  endTurn,
  inOurTurn,
  legalOfKind,
  ours,
  overrule,
  playLegal,
  refusalOf,
  resolve,
  roll,
  shift,
  useItem,
} from "./scenes.js";

describe("a Power Roll", () => {
  test("throws Bond dice of the Tier's size in Ruleset 1, and refuses other faces", () => {
    expect(diceToThrow(inOurTurn(), roll("a", ["foe"]))).toEqual([{ number: 3, sides: 8 }]);
    expect(refusalOf(inOurTurn(), roll("a", ["foe"], { faces: [9, 1, 1] }))).toBe("wrongDice");
  });

  test("throws as many dice as are asked for in Ruleset 3 outside a turn, from 0 to 30", () => {
    const state = atRest({ rules: rulesFor(3) });
    const { use } = playLegal(state, roll("a", ["foe"], { dice: 5, faces: [2, 3, 5, 5, 6] }));
    expect(scoreOf(use.parts)).toEqual({ power: 4, sync: 2 });
    expect([-1, 0, 0.5, 31].map((dice) => refusalOf(state, roll("a", ["foe"], { dice, faces: [] })))).toEqual([
      "wrongDice",
      null,
      "wrongDice",
      "wrongDice",
    ]);
  });

  test("is made for an attack, a support or no ability, and only from the field", () => {
    const abilities = ["attack", "support", "passive"].map((kind) => ability({ kind }));
    const state = inOurTurn({ a: { abilities }, b: { lp: 0 } });
    expect([0, 1, null, 2, 3].map((index) => refusalOf(state, roll("a", ["foe"], { ability: index })))).toEqual([
      null,
      null,
      null,
      "notRolled",
      "notRolled",
    ]);
    expect(refusalOf(state, roll("b", ["foe"]))).toBe("offTheField");
  });

  test.for([
    ["no target", ["noTarget"], roll("a", [])],
    ["no ability", ["noTarget"], roll("a", ["foe"], { ability: null })],
    ["two targets", ["oneTargetOnly"], roll("a", ["foe", "a"], { ability: 1 })],
    ["an attack on its user", ["selfTarget"], roll("a", ["a"])],
    ["a support on its user", [], roll("a", ["a"], { ability: 1 })],
    ["a fallen target", ["targetOffTheField"], roll("a", ["b"])],
  ])("with %s draws the objections %j", ([, reasons, command]) => {
    const state = inOurTurn({ a: { abilities: [ability(), ability({ kind: "support" })] }, b: { lp: 0 } });
    expect(objections(state, command)).toEqual(reasons);
  });

  test("is resolved before anything else is done, unless its target is out of reach for good", () => {
    const start = inOurTurn({ b: { lp: 0 } });
    const rolled = playLegal(start, roll("a", ["foe"]));
    expect([shift("anger"), endTurn(), roll("a", ["foe"])].flatMap((command) => objections(rolled, command))).toEqual(
      Array(3).fill("resolveFirst"),
    );
    expect(objections(overrule(start, roll("a", ["b"])), endTurn())).toEqual([]);
    expect(objections({ ...rolled, use: { ...rolled.use, targets: ["deleted"] } }, endTurn())).toEqual([]);
  });
});

describe("a score", () => {
  test("names each source, and only a passive ability's own bonus counts", () => {
    const { use } = playLegal(
      inOurTurn({ a: { abilities: [ability(), passive("sync", 2)] } }),
      roll("a", ["foe"], { faces: [4, 4, 1] }),
    );
    expect(use.parts).toEqual({
      power: [
        { source: "dice", amount: 4 },
        { source: "passive", amount: 0 },
      ],
      sync: [
        { source: "dice", amount: 1 },
        { source: "passive", amount: 2 },
      ],
    });
    expect(scoreOf(use.parts, { power: 1, sync: 2 })).toEqual({ power: 5, sync: 5 });
  });

  test("takes passives before Giddy, which stops at 0, and Boost last", () => {
    const giddy = manifestation("a", "ours", { conditions: { giddy: 3 }, abilities: [passive("sync", 2)] });
    expect(scoreOf(scoreParts(atRest(), giddy, { power: 0, sync: 1 }), { power: 1, sync: 0 })).toEqual({
      power: 1,
      sync: 3,
    });
    expect(
      scoreOf(scoreParts(atRest(), { ...giddy, abilities: [passive("power", 2)] }, { power: 0, sync: 0 })).power,
    ).toBe(1);
  });

  test("marks each die with what it counts for, and only one as the highest", () => {
    const roller = { bond: 3, tier: 2, stat: 4 };
    const marks = (scoring) =>
      markDice(readingFor(scoring, roller), [3, 5, 5, 1]).map(
        ({ power, sync }) => (power ? "P" : "") + (sync ? "S" : ""),
      );
    expect(["bondDTier", "statSized", "targetNumber", "singleNumber"].map(marks)).toEqual([
      ["S", "P", "", "S"],
      ["", "P", "", ""],
      ["P", "", "", "P"],
      ["PS", "P", "P", "S"],
    ]);
    expect(diceFor("bondDTier", roller)).toEqual({ number: 3, sides: 6 });
  });
});

describe("a Boost", () => {
  const rolled = (options) => playLegal(inOurTurn(options), roll("a", ["foe"]));
  const WILD = { ours: { wild: true, stats: wildStats(rulesFor(1)) } };

  test("adds one for each point of the stat for the Type, split at will", () => {
    const state = playLegal(rolled(), boost(1), boost(1, 1));
    expect([ours(state).stats, state.use.boost]).toEqual([
      { anger: 0, fear: 3, delight: 3, grief: 3 },
      { power: 2, sync: 1 },
    ]);
    expect([rolled(), state].map((one) => legalOfKind(one, "boost"))).toEqual([[boost(1), boost(0, 1)], []]);
  });

  test("beyond the stat says how much is held", () => {
    expect(refusalWithValues(() => play(rolled(), boost(4)))).toEqual(["boostBeyondStat", { held: 3 }]);
  });

  test.for([
    [50, -50],
    [-1, 2],
    [0, 0],
    [0.5, 0.5],
    [1, NaN],
  ])("of %d and %d is refused", ([power, sync]) => {
    expect(refusalOf(rolled(), boost(power, sync))).toBe("badBoost");
  });

  test("is open only to an Agent in Ruleset 1", () => {
    const states = [rolled(), rolled(WILD), rolled({ rules: rulesFor(2) })];
    expect(states.map(({ use }) => use.mayBoost)).toEqual([true, false, false]);
    expect(states.map((state) => refusalOf(state, boost(1)))).toEqual([null, "wild", "noBoost"]);
  });

  test("needs a roll that has not yet been resolved", () => {
    const states = [
      inOurTurn(),
      playLegal(rolled(), resolve("foe")),
      playLegal(inOurTurn({ ours: { items: [item("heal")] }, a: { lp: 2 } }), useItem("heal", "a")),
    ];
    expect(states.map((state) => refusalOf(state, boost(1)))).toEqual(["nothingToApply", "boostClosed", "noBoost"]);
  });
});
