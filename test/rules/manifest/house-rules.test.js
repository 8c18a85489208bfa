import { describe, expect, test } from "vitest";
import { costToBringOn } from "../../../src/rules/manifest/agent-actions.ts";
import { isOnField, maxLp } from "../../../src/rules/manifest/battle.ts";
import { diceToThrow, objections, play } from "../../../src/rules/manifest/engine.ts";
import { HOUSE_NUMBERS, isVariant, onlyKeys } from "../../../src/rules/manifest/house-rules.ts";
import { focusOf } from "../../../src/rules/manifest/modifiers.ts";
import { scoreOf } from "../../../src/rules/manifest/power-roll.ts";
import { counts, rulesFor, wildStats } from "../../../src/rules/manifest/rulesets.ts";
import { endingOf } from "../../../src/rules/manifest/victory.ts";
import { effect, manifestation } from "./battles.js";
import {
  atRest,
  beforeOurTurn,
  bringOn,
  heal,
  hit,
  inOurTurn,
  invest,
  legalOfKind,
  lpOf,
  ours,
  overrule,
  playLegal,
  refusalOf,
  resolve,
  roll,
  shift,
  startTurn,
  theirs,
} from "./scenes.js";

const turnUnder = (house, options, ruleset = 1) => inOurTurn({ rules: rulesFor(ruleset, house), ...options });

test("a turn has the house's Moves and actions", () => {
  expect(ours(turnUnder({ moves: 4, actions: 3 })).turn).toMatchObject({ moves: 4, actions: 3 });
});

test.for([
  [{}, 6],
  [{ lpPerBondTier: 2 }, 12],
  [{ lpPerBond: 1 }, 8],
  [{ lpPerTier: 1 }, 9],
  [{ lpPerBondTier: 0, lpBase: 5 }, 5],
])("under %j, Bond 2 and Tier 3 give %d LP", ([house, lp]) => {
  expect(maxLp(rulesFor(1, house), { bond: 2, tier: 3 })).toBe(lp);
});

describe("stats", () => {
  test("start at statStart, or in Ruleset 2 share statPoints, and a wild team has the least of them", () => {
    const rules = [rulesFor(1, { statStart: 5 }), rulesFor(2, { statPoints: 9 })];
    expect(rules.map(({ startingStats }) => Object.values(startingStats))).toEqual([
      [5, 5, 5, 5],
      [3, 2, 2, 2],
    ]);
    expect(rules.map((one) => wildStats(one).anger)).toEqual([5, 2]);
  });

  test("stay between statMin and statMax", () => {
    expect([{ statMin: 3 }, { statMax: 3 }].map((house) => refusalOf(turnUnder(house), shift("anger")))).toEqual([
      "shiftBelow",
      "shiftAbove",
    ]);
  });

  test.for([
    [{ causticStep: 2 }, [5, 1], ["caustic"]],
    [{ causticStep: 5, statMax: 4 }, [4, 0], ["caustic"]],
    [{ causticStep: 0 }, [3, 3], []],
  ])("under %j are %j after a caustic hit", ([house, stats, told]) => {
    const { state, kinds } = hit(turnUnder(house, { foe: { emotion: "fear" } }), effect());
    expect([[ours(state).stats.anger, theirs(state).stats.fear], kinds]).toEqual([stats, told]);
  });

  test("are Shifted shiftPoints at a time, for shiftCost Moves", () => {
    const shifted = playLegal(turnUnder({ shiftPoints: 2, shiftCost: 4 }), shift("anger"));
    expect(ours(shifted)).toMatchObject({ stats: { anger: 1, grief: 5 }, turn: { moves: 2 } });
    expect([refusalOf(shifted, shift("anger")), objections(shifted, shift("fear"))]).toEqual([
      "shiftBelow",
      ["noMoves"],
    ]);
  });
});

test.for([
  [3, { statStart: 2, poolPercent: 50 }, ["4d6"]],
  [3, { poolPercent: 10 }, ["1d6"]],
  [3, { poolExtra: 2 }, ["6d6"]],
  [2, { dice: "tierPool" }, ["3d6"]],
  [2, { dice: "tierPool", poolPercent: 100 }, ["6d6"]],
  [1, { dice: "investedBond", poolPercent: 50, poolExtra: 1 }, ["2d8", "2d8", "1d6"]],
])("the pool of Ruleset %d under %j is %j", ([ruleset, house, pool]) => {
  const dice = diceToThrow(beforeOurTurn({ rules: rulesFor(ruleset, house) }), startTurn("ours"));
  expect(dice.map(({ number, sides }) => `${number}d${sides}`)).toEqual(pool);
});

describe("an Agent's healing", () => {
  const HURT = { a: { lp: 1 } };

  test("gives healBase and healPerBond, and is refused if those come to nothing", () => {
    expect(lpOf(playLegal(turnUnder({ healBase: 1, healPerBond: 2 }, HURT), heal("a")), "a")).toBe(8);
    const none = turnUnder({ healPerBond: 0 }, HURT);
    expect([refusalOf(none, heal("a")), legalOfKind(none, "heal")]).toEqual(["noHealing", []]);
  });

  test("takes healCost actions", () => {
    const healed = playLegal(turnUnder({ healCost: 2, actions: 3 }, HURT), heal("a"));
    expect([ours(healed).turn.actions, objections(healed, heal("a"))]).toEqual([1, ["tooFewActions"]]);
  });

  test("discards healCost uninvested dice from a pool", () => {
    const healed = playLegal(turnUnder({ healCost: 2 }, HURT, 3), invest(3, "a"), heal("a"));
    expect(ours(healed).turn.pool.map(({ holder }) => holder)).toEqual([null, "a"]);
    expect(legalOfKind(healed, "heal")).toEqual([]);
  });
});

describe("manifesting", () => {
  test.for([0, 1, 2])("starts with a startOnField of %d on the field", (startOnField) => {
    const { manifestations } = turnUnder({ manifesting: true, startOnField });
    expect(manifestations.filter((one) => one.team === "ours" && isOnField(one))).toHaveLength(startOnField);
  });

  test("takes manifestCost actions", () => {
    expect(ours(playLegal(turnUnder({ manifesting: true, manifestCost: 2 }), bringOn("b"))).turn.actions).toBe(0);
  });

  test("again has its own LP, points and actions, and gives no more than full LP", () => {
    const back = (house) => playLegal(turnUnder({ remanifesting: true, ...house }, { a: { lp: 0 } }), bringOn("a"));
    const costly = back({ remanifestLpPerBond: 2, remanifestLpBase: 1, remanifestPoints: 2, remanifestCost: 2 });
    expect([lpOf(costly, "a"), ours(costly)]).toMatchObject([7, { stats: { anger: 1 }, turn: { actions: 0 } }]);
    expect(lpOf(back({ remanifestLpBase: 50 }), "a")).toBe(9);
  });

  test("again for no points leaves no side beaten", () => {
    const house = { remanifesting: true, remanifestPoints: 0, statStart: 0 };
    expect(endingOf(turnUnder(house, { foe: { lp: 0 } }))).toBeNull();
  });
});

describe("Focus", () => {
  const rules = rulesFor(1, { focus: true, focusBonus: [4, 2] });
  const bonusOfA = (options) => {
    const state = atRest({ rules, ...options });
    return focusOf(state, state.manifestations[0]);
  };

  test("adds the table's bonus for the team's size to POWER, as a part of its own", () => {
    const state = inOurTurn({ rules });
    const [two, one] = [roll("a", ["foe"]), roll("foe", ["a"])].map((command) => overrule(state, command).use);
    expect([scoreOf(two.parts).power, scoreOf(one.parts).power]).toEqual([6, 8]);
    expect(two.parts.power).toContainEqual({ source: "focus", amount: 2 });
    expect(lpOf(playLegal(state, roll("a", ["foe"]), resolve("foe")), "foe")).toBe(3);
  });

  test("counts the fallen, and not one that was just captured", () => {
    expect([bonusOfA({ b: { lp: 0 } }), bonusOfA({ b: { lp: 0, captured: true } })]).toEqual([2, 4]);
  });

  test("gives nothing to a larger team than is listed, to wild ones, or while it is off", () => {
    const others = [manifestation("c", "ours")];
    expect([{ others }, { ours: { wild: true } }, { rules: rulesFor(1) }].map(bonusOfA)).toEqual([0, 0, 0]);
  });
});

describe("Weight", () => {
  test("multiplies the actions to bring one on, only where manifesting takes an action", () => {
    const heavy = manifestation("a", "ours", { weight: 3 });
    const houses = [{ weight: true, manifesting: true }, { weight: true }, { manifesting: true }];
    expect(houses.map((house) => costToBringOn(rulesFor(1, house), heavy))).toEqual([3, 1, 1]);
  });

  test.for([1, 3])("in Ruleset %d lets one that is heavier than a whole turn come on for all of it", (ruleset) => {
    const state = turnUnder({ weight: true, manifesting: true }, { a: { lp: 1 }, b: { weight: 6 } }, ruleset);
    expect(objections(playLegal(state, bringOn("b")), heal("a"))).toEqual([ruleset === 1 ? "noActions" : "noSpareDie"]);
    expect(objections(play(state, heal("a")).state, bringOn("b"))).toEqual(["tooFewActions"]);
  });
});

test("a number counts only under rules that have what it changes", () => {
  const idle = (rules) => Object.keys(HOUSE_NUMBERS).filter((key) => !counts(rules, key));
  const both = { manifesting: true, remanifesting: true };
  expect([1, 2, 3].map((ruleset) => idle(rulesFor(ruleset, both)))).toEqual([
    ["statPoints", "poolPercent", "poolExtra"],
    ["statStart", "poolPercent", "poolExtra"],
    ["actions", "statPoints"],
  ]);
  expect(idle(rulesFor(1))).toEqual(expect.arrayContaining(["startOnField", "remanifestCost"]));
});

test("the variants can be picked out of some house rules", () => {
  expect(onlyKeys({ moves: 4, focus: true, linked: false }, isVariant)).toEqual({ focus: true, linked: false });
});
