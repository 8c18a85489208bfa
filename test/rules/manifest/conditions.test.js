import { describe, expect, test } from "vitest";
import { manifestationIn, rangeOf } from "../../../src/rules/manifest/battle.ts";
import { isBoon, isShipped } from "../../../src/rules/manifest/conditions.ts";
import { objections, play } from "../../../src/rules/manifest/engine.ts";
import { modifiedScore } from "../../../src/rules/manifest/modifiers.ts";
import { scoreOf } from "../../../src/rules/manifest/power-roll.ts";
import { rulesFor } from "../../../src/rules/manifest/rulesets.ts";
import { ability, at, board, condition, effect, passive, spaces } from "./battles.js";
import {
  atRest,
  ease,
  endTurn,
  hit,
  inOurTurn,
  kindsOf,
  lpOf,
  playLegal,
  refusalOf,
  roll,
  spaceOf,
  walk,
} from "./scenes.js";

const rulesWith = (parts) => rulesFor(1, { conditions: [condition("own", parts)] });

/** Our turn on a map, with "a" and "foe" at level 2 of a condition that has these parts. */
function afflicted(parts, { a, foe } = {}) {
  const conditions = { own: 2 };
  return inOurTurn({
    rules: rulesWith(parts),
    board: board(),
    a: { ...at(1, 1), conditions, ...a },
    foe: { ...at(2, 1), conditions, ...foe },
  });
}

describe("a designer's condition", () => {
  test("is inflicted and eased like a shipped one", () => {
    const { state } = hit(
      inOurTurn({ rules: rulesWith({}) }),
      effect("condition", { condition: "own", base: 1 }),
      effect(),
      { target: "b" },
    );
    const eased = playLegal(state, ease("b", "own"));
    expect([state, eased].map((one) => manifestationIn(one, "b").conditions.own)).toEqual([4, 1]);
  });

  test("costs its LP at the turn's end, past any shield or passive, and then loses a level", () => {
    const state = playLegal(
      afflicted({ lpAtTurnEnd: 3 }, { a: { shield: 5, abilities: [passive("armour", 2)] } }),
      endTurn(),
    );
    expect(manifestationIn(state, "a")).toMatchObject({ lp: { value: 6 }, shield: 5, conditions: { own: 1 } });
    expect(lpOf(state, "foe")).toBe(9);
  });

  test("costs LP for each space that is walked or pushed", () => {
    const state = afflicted({ lpPerSpace: 2 });
    const walked = play(state, walk("a", spaces([1, 2], [1, 3])));
    expect(walked.events).toEqual([{ kind: "suffer", who: "a", condition: "own", amount: 4 }]);
    expect(lpOf(hit(state, effect("push")).state, "foe")).toBe(3);
    expect(hit(state, effect("pull")).kinds).toEqual(["pull"]);
  });

  test("costs nothing for walking between fights", () => {
    const state = atRest({
      rules: rulesWith({ lpPerSpace: 2 }),
      board: board(),
      a: { ...at(1, 1), conditions: { own: 1 } },
    });
    expect(lpOf(playLegal(state, walk("a", spaces([1, 2]))), "a")).toBe(9);
  });

  test("costs LP on dealing damage, but not if none gets through or it hits itself", () => {
    const state = afflicted({ lpOnDamage: 2 });
    const shielded = afflicted({ lpOnDamage: 2 }, { foe: { shield: 3 } });
    const played = [
      hit(state, effect("damage")),
      hit(shielded, effect("damage")),
      hit(state, effect("damage", { to: "user" })),
    ];
    expect(played.map((one) => lpOf(one.state, "a"))).toEqual([7, 9, 6]);
  });

  test("can fell its owner", () => {
    const { events } = play(afflicted({ lpPerSpace: 9 }), walk("a", spaces([1, 2])));
    expect(kindsOf(events)).toEqual(["suffer", "fall"]);
  });

  test("stops walking, and not being pushed", () => {
    const state = afflicted({ noMoving: true });
    expect(objections(state, walk("a", spaces([1, 2])))).toEqual(["frozen"]);
    expect(spaceOf(hit(state, effect("push")).state, "foe")).toEqual({ x: 5, y: 1 });
  });

  test.for([
    [
      { power: 2, sync: -1 },
      { power: 6, sync: 1 },
    ],
    [
      { power: -9, sync: 3 },
      { power: 0, sync: 5 },
    ],
  ])("with %j turns POWER 4 and SYNC 2 into %j, and is named as the source", ([parts, score]) => {
    const state = afflicted(parts);
    const { use } = playLegal(state, roll("a", ["foe"]));
    const modified = modifiedScore(state, manifestationIn(state, "a"), { power: 4, sync: 2 });
    expect([scoreOf(use.parts), modified]).toEqual([score, score]);
    expect(use.parts.power.at(-1)).toEqual({ source: "own", amount: score.power - 4 });
  });

  test.for([
    [2, 3, 5],
    [-5, 3, 1],
    [-5, 0, 0],
  ])("with %d to range turns a range of %d into %d", ([change, range, changed]) => {
    const user = { abilities: [], conditions: { own: 1 } };
    expect(rangeOf(rulesWith({ range: change }), user, ability({ range }))).toBe(changed);
  });

  test("changes the damage that is taken, to no less than 0", () => {
    const left = (damageTaken) => lpOf(hit(afflicted({ damageTaken }), effect("damage")).state, "foe");
    expect([2, -2, -9].map(left)).toEqual([4, 8, 9]);
  });

  test("is a boon if it only helps", () => {
    const parts = [{ power: 1 }, { damageTaken: -1 }, { power: 1, noMoving: true }, { lpOnDamage: 1 }, {}];
    expect(parts.map((one) => isBoon(condition("own", one)))).toEqual([true, true, false, false, false]);
  });
});

test("a condition with a shipped id takes that one's place", () => {
  const rules = rulesFor(1, { conditions: [condition("seething", { lpAtTurnEnd: 4 })] });
  expect(lpOf(playLegal(inOurTurn({ rules, a: { conditions: { seething: 1 } } }), endTurn()), "a")).toBe(5);
  expect([rules.conditions.length, isShipped("seething"), isShipped("own")]).toEqual([4, true, false]);
});

test("a condition that the rules do not have cannot be inflicted or eased", () => {
  const state = inOurTurn({ a: { conditions: { gone: 2 } } });
  expect(hit(state, effect("condition", { condition: "gone" })).events).toMatchObject([{ amount: 0 }]);
  expect(refusalOf(state, ease("a", "gone"))).toBe("noCondition");
});
