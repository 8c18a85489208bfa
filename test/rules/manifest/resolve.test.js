import { describe, expect, test } from "vitest";
import { manifestationIn } from "../../../src/rules/manifest/battle.ts";
import { play } from "../../../src/rules/manifest/engine.ts";
import { rulesFor, wildStats } from "../../../src/rules/manifest/rulesets.ts";
import { ability, at, board, effect, item, reaction, passive } from "./battles.js";
import {
  atRest,
  endTurn,
  hit,
  inOurTurn,
  lpOf,
  ours,
  overrule,
  playLegal,
  refusalOf,
  resolve,
  roll,
  startTurn,
  theirs,
  useItem,
} from "./scenes.js";

const THORNY = { abilities: [ability(), reaction("damage", 2)] };

describe("resolving on a target", () => {
  test("goes POWER, SYNC, caustic, reaction", () => {
    const { kinds, state } = hit(
      atRest({ foe: { emotion: "fear", ...THORNY } }),
      effect("damage"),
      effect("condition"),
    );
    expect([kinds, lpOf(state, "a")]).toEqual([["damage", "condition", "caustic", "reaction", "damage"], 7]);
  });

  test("deals the amount, plus Hollow, less passives, once a hit and never below 0", () => {
    expect(
      lpOf(hit(atRest({ foe: { conditions: { hollow: 4 } } }), effect("damage"), effect("damage")).state, "foe"),
    ).toBe(3);
    expect(lpOf(hit(atRest({ foe: { abilities: [passive("armour", 5)] } }), effect("damage")).state, "foe")).toBe(9);
  });

  test("applies SYNC at POWER 0, which is no hit", () => {
    const state = atRest({ foe: { emotion: "fear", ...THORNY } });
    expect(hit(state, effect("damage"), effect("condition"), { score: { power: 0, sync: 2 } }).kinds).toEqual([
      "condition",
    ]);
    expect(hit(state, effect(), effect(), { score: { power: 1, sync: 0 } }).kinds).toContain("caustic");
  });

  test("is never caustic for a support, and stops healing at full LP", () => {
    const { kinds, state } = hit(atRest({ foe: { emotion: "fear", lp: 8, ...THORNY } }), effect("heal"), effect(), {
      attack: false,
    });
    expect([kinds, lpOf(state, "foe")]).toEqual([["heal"], 9]);
  });

  test("adds a condition's levels, to 5 at most", () => {
    const { state } = hit(atRest({ foe: { conditions: { seething: 4 } } }), effect("condition"));
    expect(manifestationIn(state, "foe").conditions.seething).toBe(5);
  });

  test("is still a caustic hit on one that falls, which does not react and cannot be hit again", () => {
    const fall = hit(atRest({ foe: { emotion: "fear", lp: 1, ...THORNY } }), effect("damage"), effect("heal"));
    expect(fall.kinds).toEqual(["damage", "fall", "beaten", "caustic"]);
    expect(() => hit(fall.state, effect("damage"))).toThrow("targetOffTheField");
  });

  test("never changes a wild team's stats", () => {
    const wild = atRest({ ours: { wild: true, stats: wildStats(rulesFor(1)) }, foe: { emotion: "fear" } });
    expect(hit(wild, effect("damage")).state.teams.map(({ stats }) => [stats.anger, stats.fear])).toEqual([
      [3, 3],
      [3, 2],
    ]);
  });

  test.for([
    ["heal", { lp: 7 }, { who: "foe", amount: 2 }],
    ["condition", { conditions: { seething: 4 } }, { who: "foe", condition: "seething", amount: 1 }],
    ["push", at(8, 1), { who: "foe", amount: 1 }],
    ["push", { space: null }, { who: "foe", amount: 3 }],
    ["moves", {}, { who: "a", amount: 3 }],
    ["text", {}, { who: "foe", text: "Boo" }],
  ])("reports what really came of %s on a target with %j", ([kind, foe, event]) => {
    const state = inOurTurn({ board: board(), a: at(1, 1), foe: { ...at(3, 1), ...foe } });
    expect(hit(state, effect(kind, { text: "Boo" })).events).toEqual([{ kind, ...event }]);
  });
});

describe("resolving is refused", () => {
  const rolled = overrule(inOurTurn(), roll("a", ["foe", "b"]));

  test("on one that was not targeted, twice on one, and on a second of what reaches one", () => {
    const once = overrule(rolled, resolve("foe"));
    expect([refusalOf(rolled, resolve("a")), refusalOf(once, resolve("foe")), refusalOf(once, resolve("b"))]).toEqual([
      "notTargeted",
      "alreadyApplied",
      "tooManyTargets",
    ]);
  });

  test("with no use, and for a roll that was made with no ability", () => {
    const bare = { ...rolled, use: { ...rolled.use, payload: null } };
    expect([inOurTurn(), bare].map((state) => refusalOf(state, resolve("foe")))).toEqual([
      "nothingToApply",
      "nothingToApply",
    ]);
  });

  test("on the user of a burst", () => {
    expect(refusalOf({ ...rolled, use: { ...rolled.use, limit: null, targets: ["a"] } }, resolve("a"))).toBe(
      "selfTarget",
    );
  });
});

describe("a reaction", () => {
  test("fires once until its owner's next turn, and sets off no other", () => {
    const first = hit(inOurTurn({ a: THORNY, foe: THORNY }), effect());
    expect(first.events.at(-1)).toEqual({ kind: "damage", who: "a", amount: 2 });
    expect([lpOf(first.state, "a"), lpOf(first.state, "foe"), hit(first.state, effect()).kinds]).toEqual([7, 9, []]);
    expect(lpOf(hit(playLegal(first.state, endTurn(), startTurn("theirs")), effect()).state, "a")).toBe(5);
  });

  test("does not answer its owner's own hit", () => {
    expect(hit(atRest({ a: THORNY }), effect("damage"), effect(), { target: "a" }).kinds).toEqual(["damage"]);
  });

  test("of free Moves outside its owner's turn gives none, and announces none", () => {
    const before = inOurTurn({ foe: { abilities: [reaction("moves", 3)] } });
    const { state, events } = hit(before, effect());
    expect([events.at(-1), theirs(state).turn]).toEqual([
      { kind: "moves", who: "foe", amount: 0 },
      theirs(before).turn,
    ]);
  });
});

describe("free Moves", () => {
  const NIMBLE = { a: { abilities: [ability({ burst: 1, sync: effect("moves") })] } };
  const burst = roll("a", ["foe", "b"]);

  test("go to the user's team once for the whole use, and a later target gets all the rest", () => {
    const first = playLegal(inOurTurn(NIMBLE), burst, resolve("foe"));
    const second = play(first, resolve("b"));
    expect([ours(first).turn.moves, ours(second.state).turn.moves]).toEqual([8, 8]);
    expect(second.events.map(({ kind }) => kind)).toEqual(["damage"]);
  });

  test("come from each of two uses, also when both are rolled before either is resolved", () => {
    const first = playLegal(inOurTurn(NIMBLE), burst);
    const second = overrule(first, burst);
    const resolved = overrule({ ...overrule(second, resolve("foe")), use: first.use }, resolve("foe"));
    expect(ours(resolved).turn.moves).toBe(10);
  });

  test("come from an item once, also when its use is resolved again", () => {
    const used = playLegal(inOurTurn({ ours: { items: [item("moves")] } }), useItem("moves", "ours"));
    const again = overrule({ ...playLegal(used, resolve("ours")), use: used.use }, resolve("ours"));
    expect(ours(again).turn.moves).toBe(8);
  });

  test("are announced once, as none, outside a turn", () => {
    const first = play(playLegal(atRest(NIMBLE), burst), resolve("foe"));
    const moves = [first, play(first.state, resolve("b"))].map(({ events }) =>
      events.filter(({ kind }) => kind === "moves"),
    );
    expect(moves).toEqual([[{ kind: "moves", who: "a", amount: 0 }], []]);
  });
});
