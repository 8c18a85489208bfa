import { describe, expect, test } from "vitest";
import { effectsIn, plainAbility } from "../../../src/rules/manifest/ability.ts";
import { manifestationIn } from "../../../src/rules/manifest/battle.ts";
import { harmsFoes, helpsAllies } from "../../../src/rules/manifest/effects.ts";
import { play } from "../../../src/rules/manifest/engine.ts";
import { rulesFor } from "../../../src/rules/manifest/rulesets.ts";
import {
  ability,
  at,
  board,
  condition,
  effect,
  item,
  LARGE,
  manifestation,
  passive,
  reaction,
  spaces,
} from "./battles.js";
import { atRest, hit, inOurTurn, lpOf, ours, playLegal, resolve, roll, spaceOf, theirs, useItem } from "./scenes.js";

const WARD = condition("ward", { damageTaken: -1 });

describe("a drain", () => {
  test.for([
    ["what its target loses", { lp: 1 }, {}, [4, 6]],
    ["no more than its target had", { lp: 1 }, { lp: 2 }, [3, 0]],
    ["nothing of what a shield takes", { lp: 1 }, { shield: 2 }, [2, 8]],
    ["no more than full LP", { lp: 8 }, {}, [9, 6]],
  ])("gives its user %s", ([, a, foe, lp]) => {
    const { state } = hit(atRest({ a, foe }), effect("drain"));
    expect([lpOf(state, "a"), lpOf(state, "foe")]).toEqual(lp);
  });

  test("from an Agent's item only harms", () => {
    const state = playLegal(inOurTurn({ ours: { items: [item("drain")] } }), useItem("drain", "foe"));
    expect(play(state, resolve("foe")).events).toEqual([{ kind: "damage", who: "foe", amount: 2 }]);
  });
});

describe("a shield", () => {
  test.for([
    [5, { shield: 2, lp: { value: 9 } }, ["absorb"]],
    [1, { shield: 0, lp: { value: 7 } }, ["absorb", "damage"]],
  ])("of %d takes what it can of 3 damage", ([shield, left, told]) => {
    const { state, kinds } = hit(atRest({ foe: { shield } }), effect("damage"));
    expect([manifestationIn(state, "foe"), kinds]).toMatchObject([left, told]);
  });

  test("does not add to another: the greater one stands", () => {
    const after = (shield) => manifestationIn(hit(atRest({ foe: { shield } }), effect("shield")).state, "foe").shield;
    expect([0, 2, 5].map(after)).toEqual([3, 3, 5]);
  });
});

test("a cleanse lowers each condition but a boon, and says so if there is none", () => {
  const rules = rulesFor(1, { conditions: [WARD] });
  const cleansed = (conditions) => hit(atRest({ rules, foe: { conditions } }), effect("cleanse"));
  const { conditions } = manifestationIn(cleansed({ seething: 5, frozen: 1, ward: 2 }).state, "foe");
  expect([conditions, cleansed({ ward: 2 }).kinds]).toMatchObject([{ seething: 2, frozen: 0, ward: 2 }, ["clean"]]);
});

describe("a pull of 3", () => {
  test.for([
    ["comes straight towards its user", 7, {}, 4],
    ["stops beside its user", 3, {}, 2],
    ["stops where it is blocked", 7, { obstacles: spaces([5, 1]) }, 6],
  ])("%s", ([, from, map, to]) => {
    const { state, events } = hit(
      atRest({ board: board("square", map), a: at(1, 1), foe: at(from, 1) }),
      effect("pull"),
    );
    expect([spaceOf(state, "foe"), events]).toEqual([
      { x: to, y: 1 },
      [{ kind: "pull", who: "foe", amount: from - to }],
    ]);
  });
});

describe("a swap", () => {
  const swapped = (fields, to = "target") => {
    const { state, kinds } = hit(atRest({ board: board(), ...fields }), effect("swap", { to }));
    return [spaceOf(state, "a")?.x, spaceOf(state, "foe")?.x, kinds];
  };

  test("changes the two's places", () => {
    expect(swapped({ a: at(1, 1), foe: at(5, 1) })).toEqual([5, 1, ["swap"]]);
  });

  test("does not happen if one would not fit, or with itself", () => {
    expect(swapped({ a: at(1, 1, LARGE.twoByTwo), foe: at(9, 1) })).toEqual([1, 9, ["noSwap"]]);
    expect(swapped({ a: at(1, 1), foe: at(5, 1) }, "user")).toEqual([1, 5, []]);
  });

  test("is only announced with one who is not on the map", () => {
    expect(swapped({ a: at(1, 1) })).toEqual([1, undefined, ["swap"]]);
  });
});

describe("raising or lowering a stat", () => {
  test("changes the receiver's Agent's: the one that is named, or the one for its Type", () => {
    const [raise, lower] = [effect("raise", { stat: "grief", to: "user" }), effect("lower")];
    const { state } = hit(inOurTurn({ foe: { emotion: "delight" } }), raise, lower);
    expect([ours(state).stats.grief, theirs(state).stats.delight]).toEqual([6, 1]);
  });

  test("keeps to the range, sets off a linked change, and reports what came of it", () => {
    const { state, events } = hit(inOurTurn({ rules: rulesFor(2) }), effect("lower", { stat: "delight" }));
    expect(theirs(state).stats).toMatchObject({ delight: 1, fear: 6 });
    expect(events).toEqual([{ kind: "lower", who: "foe", emotion: "delight", amount: 2 }]);
  });
});

describe("an effect", () => {
  const mend = (to) => effect("heal", { to });

  test("for an ally goes to the teammate with the smallest share of its LP, or to nobody", () => {
    const others = [manifestation("c", "ours", { tier: 5, lp: 4 }), manifestation("d", "ours", { lp: 8 })];
    const healed = (fields) => hit(atRest({ a: { lp: 1 }, ...fields }), mend("ally")).events.map(({ who }) => who);
    expect([healed({ b: { lp: 3 }, others }), healed({ b: { lp: 0 } })]).toEqual([["c"], []]);
  });

  test("for the user comes once, however many targets there are", () => {
    const a = { lp: 1, abilities: [ability({ targets: 2, sync: mend("user") })] };
    const state = playLegal(inOurTurn({ a }), roll("a", ["foe", "b"]), resolve("foe"), resolve("b"));
    expect(["a", "b", "foe"].map((id) => lpOf(state, id))).toEqual([3, 5, 5]);
  });

  test("of damage to the user is a blow apart from the target's", () => {
    const { state } = hit(atRest(), effect("damage"), effect("damage", { to: "user" }));
    expect([lpOf(state, "foe"), lpOf(state, "a")]).toEqual([6, 7]);
  });

  test("for the user alone needs no target", () => {
    const a = { lp: 1, abilities: [ability({ kind: "support", power: mend("user") })] };
    expect(lpOf(playLegal(inOurTurn({ a }), roll("a", []), resolve("a")), "a")).toBe(5);
  });
});

test.for([
  ["a boon", { power: effect("condition", { condition: "ward" }) }, [true, false]],
  ["a harmful condition", { power: effect("condition") }, [false, true]],
  ["a pull that heals its user", { power: effect("heal", { to: "user" }), sync: effect("pull") }, [false, true]],
  ["a swap", { power: effect("swap") }, [true, false]],
  ["text", { power: effect("text") }, [false, false]],
])("whether a support with %s helps allies, and whether it harms foes", ([, { power, sync = effect() }, meant]) => {
  const [rules, payload] = [rulesFor(1, { conditions: [WARD] }), { attack: false, power, sync }];
  expect([helpsAllies(rules, payload), harmsFoes(rules, payload)]).toEqual(meant);
});

test("an ability has only the effects that its kind uses, and only the fields that the rules read", () => {
  const kinds = (one) => effectsIn(one).map(({ kind }) => kind);
  expect([ability(), reaction("pull", 1), passive("power", 1)].map(kinds)).toEqual([["damage", "none"], ["pull"], []]);
  expect(plainAbility({ ...ability(), description: "Ow" })).toEqual(ability());
});
