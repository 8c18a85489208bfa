import { describe, expect, test } from "vitest";
import { diceToThrow, objections } from "../../../src/rules/manifest/engine.ts";
import { scoreOf } from "../../../src/rules/manifest/power-roll.ts";
import { rulesFor } from "../../../src/rules/manifest/rulesets.ts";
import { commandToCatchUp } from "../../../src/rules/manifest/turn.ts";
import {
  beforeOurTurn,
  endTurn,
  heal,
  inOurTurn,
  invest,
  ours,
  overrule,
  playLegal,
  refusalOf,
  resolve,
  roll,
  startTurn,
} from "./scenes.js";

const POOLED = { rules: rulesFor(3), b: { lp: 1 } };
const SMALL_B = { b: { tier: 2, bond: 1 } };
const poolFor = (options) => diceToThrow(beforeOurTurn(options), startTurn("ours"));
const rollHeld = (who) => roll(who, ["foe"], { faces: [] });
const facesOf = (dice) => dice.map(({ face }) => face);

describe("Ruleset 3's pool", () => {
  test("has a d6 for each stat point, and at least one", () => {
    const withStats = (anger, fear, delight, grief) =>
      poolFor({ ...POOLED, ours: { stats: { anger, fear, delight, grief } } });
    expect([withStats(3, 2, 1, 2), withStats(0, 0, 0, 0), poolFor()]).toEqual([
      [{ number: 8, sides: 6 }],
      [{ number: 1, sides: 6 }],
      [],
    ]);
  });

  test("is thrown as the turn starts, and lost as it ends", () => {
    const state = inOurTurn(POOLED, [4, 3, 2, 1]);
    expect(ours(state).turn.pool).toEqual([4, 3, 2, 1].map((face) => ({ face, sides: 6, holder: null })));
    expect(ours(playLegal(state, invest(0, "a"), endTurn())).turn.pool).toEqual([]);
  });

  test("lets each holder of a die act once, after which its dice stay put", () => {
    const invested = playLegal(inOurTurn(POOLED, [5, 2, 1, 1]), invest(0, "a"));
    expect(["a", "b"].map((who) => objections(invested, rollHeld(who)))).toEqual([[], ["noDice"]]);
    const acted = playLegal(invested, rollHeld("a"), resolve("foe"));
    expect([facesOf(acted.use.dice), objections(acted, rollHeld("a"))]).toEqual([[5], ["acted"]]);
    expect([invest(0, "b"), invest(1, "a")].map((command) => refusalOf(acted, command))).toEqual(["acted", "acted"]);
  });

  test("pays for an Agent's action with its last die that is not invested", () => {
    const state = playLegal(inOurTurn(POOLED, [1, 2, 3, 4]), invest(3, "a"), heal("b"));
    expect(facesOf(ours(state).turn.pool)).toEqual([1, 2, 4]);
    expect(objections(playLegal(state, invest(0, "a"), invest(1, "a")), heal("b"))).toEqual(["noSpareDie"]);
  });

  test("gives a die only to one of the team who is on the field, and takes it back", () => {
    const state = inOurTurn({ ...POOLED, b: { lp: 0 } });
    expect([invest(4, "a"), invest(0, "foe"), invest(0, "b")].map((command) => refusalOf(state, command))).toEqual([
      "noSuchDie",
      "notOnTeam",
      "offTheField",
    ]);
    expect(playLegal(state, invest(0, "a"), invest(0, null))).toEqual(state);
  });

  test("gives its dice to a roll that is made before the last one is resolved", () => {
    const first = playLegal(inOurTurn(POOLED, [5, 2, 1, 1]), invest(0, "a"), invest(1, "b"), rollHeld("a"));
    const second = overrule(first, rollHeld("b"));
    expect([facesOf(second.use.dice), ours(second).turn.acted]).toEqual([[2], ["a", "b"]]);
  });

  test("is given, once, to a turn that began under another ruleset", () => {
    const switched = { ...inOurTurn(), rules: rulesFor(3) };
    const due = commandToCatchUp(switched, "ours");
    expect([due.kind, diceToThrow(switched, due)]).toEqual(["rollPool", [{ number: 12, sides: 6 }]]);
    const command = { ...due, faces: Array(12).fill(2) };
    const given = overrule(switched, command);
    expect([ours(given).turn.pool.length, commandToCatchUp(given, "ours"), refusalOf(given, command)]).toEqual([
      12,
      null,
      "noPoolDue",
    ]);
  });
});

describe("the pooled variants", () => {
  /** The score of "b", once it holds the first three dice. */
  function scoreOfB(options, faces) {
    const invested = playLegal(inOurTurn(options, faces), ...[0, 1, 2].map((die) => invest(die, "b")));
    return scoreOf(playLegal(invested, rollHeld("b")).use.parts);
  }

  test("Tier pool has half the manifested Tiers, rounded up, and scores as Ruleset 2", () => {
    const options = { rules: rulesFor(2, { dice: "tierPool" }), ...SMALL_B };
    expect([poolFor(options), poolFor({ ...options, a: { lp: 0 } })]).toEqual([
      [{ number: 3, sides: 6 }],
      [{ number: 1, sides: 6 }],
    ]);
    expect(scoreOfB(options, [4, 5, 1])).toEqual({ power: 2, sync: 1 });
  });

  test("Invested Bond-d-Tier pools everyone's dice, and scores with the Bond of whoever receives them", () => {
    const options = { rules: rulesFor(1, { dice: "investedBond" }), ...SMALL_B };
    expect(poolFor(options)).toEqual([
      { number: 3, sides: 8 },
      { number: 1, sides: 6 },
    ]);
    expect(scoreOfB(options, [8, 2, 1, 6])).toEqual({ power: 8, sync: 1 });
  });

  test("a pool of Bonds with no one on the field is one d6", () => {
    const options = { rules: rulesFor(1, { dice: "investedBond" }), a: { lp: 0 }, b: { lp: 0 } };
    expect(poolFor(options)).toEqual([{ number: 1, sides: 6 }]);
  });
});
