import { describe, expect, test } from "vitest";
import {
  bringOn,
  canBringOn,
  healByBond,
  lowerCondition,
  payForAgentAction,
  whyNoAgentAction,
} from "../../../src/rules/manifest/agent-actions.ts";
import { agentIn, manifestationIn, subjectsOf, teamOf, withTurn } from "../../../src/rules/manifest/battle.ts";
import { canShift, outOfRange } from "../../../src/rules/manifest/emotions.ts";
import {
  joinFight,
  leaveFight,
  resetStats,
  sidesStanding,
  startedElsewhere,
} from "../../../src/rules/manifest/fight.ts";
import { invest, poolDice } from "../../../src/rules/manifest/pool.ts";
import { diceVariantsOf, rulesFor } from "../../../src/rules/manifest/rulesets.ts";
import {
  endTurn,
  payMoves,
  resumeTurn,
  shift,
  startTurn,
  whyNoMove,
  whyNoShift,
} from "../../../src/rules/manifest/turn.ts";
import { assertCanUse, mayBoost, payForAbility, whyNoAction } from "../../../src/rules/manifest/use.ts";
import { refusal, refused } from "../properties.js";
import { ability, agent, battle, manifestation } from "./battles.js";

/** Our Agent has "a" and "b", and theirs has "foe". No fight is under way. */
function idle({ rules = rulesFor(1), ours = {}, a = {}, b = {} } = {}) {
  const agents = [agent("ours", rules.startingStats, ours), agent("theirs", rules.startingStats)];
  return battle(rules, agents, [
    manifestation("a", "ours", a),
    manifestation("b", "ours", b),
    manifestation("foe", "theirs"),
  ]);
}
const waiting = (options) => joinFight(idle(options), "ours", "fight");
const playing = (options, faces = []) =>
  startTurn(
    waiting(options),
    "ours",
    1,
    faces.map((face) => ({ face, sides: 6 })),
  );
const ours = (state) => agentIn(state, "ours");
const a = (state) => manifestationIn(state, "a");
const POOLED = { rules: rulesFor(3) };

describe("a turn", () => {
  test("starts with six Moves and two actions, and ends with no pool", () => {
    const fresh = { moves: 6, actions: 2, acted: [], resumed: false };
    expect(ours(waiting()).turn).toEqual({ ...fresh, key: "", pool: [] });
    expect(ours(playing(POOLED, [4])).turn).toEqual({
      ...fresh,
      key: "fight.1",
      pool: [{ face: 4, sides: 6, holder: "" }],
    });
    expect(ours(endTurn(playing(POOLED, [4]), "ours").battle).turn).toEqual({ ...fresh, key: "", pool: [] });
  });

  test("is not counted outside a fight, and is waited for within one", () => {
    const objections = (state) => [
      whyNoAction(state, a(state)),
      whyNoAgentAction(state, "ours"),
      whyNoShift(state, "ours"),
      whyNoMove(state, "ours", 99),
    ];
    expect(objections(idle(POOLED))).toEqual([null, null, null, null]);
    expect(objections(waiting())).toEqual(["notYourTurn", "notYourTurn", "notYourTurn", null]);
    expect(objections(playing())).toEqual([null, null, null, "noMoves"]);
    expect(objections(withTurn(playing(), "ours", { moves: 0, actions: 0 }))).toEqual([
      "noActions",
      "noActions",
      "noMoves",
      "noMoves",
    ]);
    const free = idle();
    expect([payForAbility(free, a(free)), payForAgentAction(free, "ours"), payMoves(free, "ours", 3)]).toEqual([
      free,
      free,
      free,
    ]);
  });

  test("pays an action for an ability, and nothing more once the table has overruled an objection", () => {
    const once = payForAbility(playing(), a(idle()));
    const spent = payForAgentAction(once, "ours");
    expect([ours(once).turn.actions, ours(spent).turn.actions]).toEqual([1, 0]);
    expect([payForAbility(spent, a(spent)), payForAgentAction(spent, "ours")]).toEqual([spent, spent]);
  });

  test("pays a Move a square, down to none, and the Frozen cannot move", () => {
    const state = playing({ b: { conditions: { frozen: 1 } } });
    expect([4, 9].map((squares) => ours(payMoves(state, "ours", squares)).turn.moves)).toEqual([2, 0]);
    expect([whyNoMove(state, "ours", 6, a(state)), whyNoMove(state, "ours", 7, a(state))]).toEqual([null, "noMoves"]);
    expect(whyNoMove(state, "ours", 1, manifestationIn(state, "b"))).toBe("frozen");
  });

  test.for(["frozen", "giddy", "hollow"])("ends by taking a level off %s, which costs no LP", (condition) => {
    const { battle: after, events } = endTurn(playing({ a: { conditions: { [condition]: 2 } } }), "ours");
    expect([a(after).conditions[condition], a(after).lp.value, events]).toEqual([1, 9, []]);
  });

  test("ends with Seething's bite, but not for one who is off the field or in a turn that was stepped back to", () => {
    const seething = { conditions: { seething: 1, frozen: 1 } };
    const ended = endTurn(playing({ a: seething, b: { ...seething, benched: true } }), "ours");
    expect(ended.events).toEqual([{ kind: "seethe", who: "a", amount: 1 }]);
    const resumed = resumeTurn(playing({ a: seething }), "ours");
    expect(ours(resumed).turn).toMatchObject({ key: "fight.1", resumed: true });
    expect(a(endTurn(resumed, "ours").battle)).toEqual(a(resumed));
  });
});

describe("a Shift", () => {
  test("moves a point to the next higher stat, for a Move", () => {
    expect(ours(shift(playing(), "ours", "anger"))).toMatchObject({
      stats: { anger: 2, fear: 3, delight: 3, grief: 4 },
      turn: { moves: 5 },
    });
  });

  test("is refused at either end of the range, and names it", () => {
    const stats = { anger: 0, fear: 1, delight: 3, grief: 1 };
    const state = playing({ ...POOLED, ours: { stats } });
    expect(refused(() => shift(state, "ours", "anger"))).toEqual(["shiftBelow", { min: 0 }]);
    expect(refused(() => shift(state, "ours", "grief"))).toEqual(["shiftAbove", { max: 3 }]);
    expect(["anger", "grief", "fear"].map((emotion) => canShift(stats, emotion, state.rules))).toEqual([
      false,
      false,
      true,
    ]);
  });
});

describe("the Agent's actions", () => {
  const hurt = { a: { lp: 2, conditions: { giddy: 2 } }, b: { benched: true } };

  test("say what they did", () => {
    expect(healByBond(playing(hurt), "a").events).toEqual([{ kind: "heal", who: "a", amount: 3 }]);
    expect(lowerCondition(playing(hurt), "a", "giddy").events).toEqual([
      { kind: "ease", who: "a", condition: "giddy", amount: 2 },
    ]);
    expect(bringOn(playing(hurt), "b").events).toEqual([{ kind: "manifest", who: "b" }]);
  });

  test.for([
    ["fullLp", () => healByBond(playing(), "a")],
    ["offTheField", () => healByBond(playing(hurt), "b")],
    ["noCondition", () => lowerCondition(playing(hurt), "a", "frozen")],
    ["offTheField", () => lowerCondition(playing(hurt), "b", "giddy")],
    ["alreadyOnField", () => bringOn(playing(), "a")],
    ["wild", () => healByBond(playing({ ...hurt, ours: { wild: true } }), "a")],
    ["notInBattle", () => healByBond(playing(), "stranger")],
  ])("are refused with %s", ([reason, action]) => {
    expect(refusal(action)).toBe(reason);
  });

  test("discard the last die that is not invested", () => {
    const state = invest(playing(POOLED, [1, 2, 3]), "ours", 2, "a");
    expect(ours(payForAgentAction(state, "ours")).turn.pool.map(({ face }) => face)).toEqual([1, 3]);
  });

  test("bring on one who waits, and a fallen one only for an Agent with the variant", () => {
    const may = (options) => canBringOn(idle(options), a(idle(options)));
    const again = { rules: rulesFor(1, { remanifesting: true }), a: { lp: 0, benched: true } };
    expect(
      [{}, { a: { benched: true } }, { a: { lp: 0 } }, again, { ...again, ours: { wild: true } }].map(may),
    ).toEqual([false, true, false, true, false]);
    expect(a(bringOn(playing(again), "a").battle)).toMatchObject({ benched: false, lp: { value: 3 } });
  });
});

test("a die goes only to one of the team who is on the field, or back to the pool", () => {
  const state = playing({ ...POOLED, b: { lp: 0 } }, [5]);
  const reasons = [
    [1, "a"],
    [0, "foe"],
    [0, "b"],
  ].map((move) => refusal(() => invest(state, "ours", ...move)));
  expect(reasons).toEqual(["noSuchDie", "notOnTeam", "offTheField"]);
  expect(invest(invest(state, "ours", 0, "a"), "ours", 0, "")).toEqual(state);
});

test("a pool of Bonds with no one on the field is one d6", () => {
  const rules = rulesFor(1, { dice: "investedBond" });
  expect(poolDice(idle({ rules, a: { lp: 0 }, b: { lp: 0 } }), "ours")).toEqual([{ number: 1, sides: 6 }]);
});

test("only an attack or a support is used, and only from the field", () => {
  const use = (kind, fields) =>
    refusal(() => assertCanUse(manifestation("a", "ours", fields), kind && ability({ kind })));
  expect([use("attack"), use("support"), use(null), use("passive"), use("attack", { lp: 0 })]).toEqual([
    null,
    null,
    null,
    "notRolled",
    "offTheField",
  ]);
});

test("an Agent may Boost in Ruleset 1, unless it is wild", () => {
  expect(
    [
      [1, false],
      [1, true],
      [2, false],
    ].map(([ruleset, wild]) => mayBoost(rulesFor(ruleset), { wild })),
  ).toEqual([true, false, false]);
});

describe("a fight", () => {
  test("returns to the stats from before the first, when one runs into another", () => {
    const before = { anger: 9, fear: 1, delight: 1, grief: 1 };
    const first = joinFight(shift(idle({ ours: { stats: before } }), "ours", "anger"), "ours", "first");
    const second = joinFight(shift(first, "ours", "anger"), "ours", "second");
    expect(ours(leaveFight(second, "ours")).stats).toEqual({ ...before, anger: 8, grief: 2 });
    const never = shift(idle(), "ours", "anger");
    expect(ours(leaveFight(never, "ours")).stats).toEqual(ours(never).stats);
  });

  test("starts with the first who stands, where manifesting takes an action", () => {
    const state = waiting({ rules: rulesFor(1, { manifesting: true }), a: { lp: 0 } });
    expect(teamOf(state, "ours").map(({ id, benched }) => [id, benched])).toEqual([
      ["a", false],
      ["b", false],
    ]);
  });

  test("is lost by the side whose own have all fallen", () => {
    expect(sidesStanding(idle({ a: { lp: 0 }, b: { lp: 0 } }))).toEqual(["theirs"]);
    expect(subjectsOf(idle()).map(({ id }) => id)).toEqual(["ours", "theirs", "a", "b", "foe"]);
  });

  test("ends on stats that were reset during it", () => {
    const odd = { ...POOLED, ours: { stats: { anger: 4, fear: 3, delight: 0, grief: -1 } } };
    expect(outOfRange(odd.ours.stats, odd.rules)).toEqual(["anger", "grief"]);
    expect(ours(leaveFight(resetStats(playing(odd), "ours"), "ours")).stats).toEqual(odd.rules.startingStats);
    expect(ours(resetStats(playing(odd), "ours")).fight).toEqual({
      key: "fight",
      round: 1,
      stats: odd.rules.startingStats,
    });
    expect(ours(resetStats(idle(odd), "ours"))).toMatchObject({
      stats: odd.rules.startingStats,
      fight: { stats: ours(idle(odd)).fight.stats },
    });
  });
});

test("each ruleset has its own dice variants and its own presets", () => {
  expect([1, 2, 3].map(diceVariantsOf)).toEqual([["investedBond", "statSized"], ["tierPool"], []]);
  expect(rulesFor(1)).toMatchObject({ points: null, pool: null, linked: false, boost: true });
});

test("an Agent is known to have another ruleset's starting stats, in a fight by those from before it", () => {
  const [first, third] = [rulesFor(1), rulesFor(3)];
  const chosen = { anger: 2, fear: 1, delight: 1, grief: 1 };
  const fighting = (before, now) => agent("ours", now, { fight: { key: "fight", round: 1, stats: before } });
  const agents = [
    agent("ours", first.startingStats, { fight: { key: "", round: 0, stats: chosen } }),
    agent("ours", third.startingStats),
    agent("ours", chosen),
    fighting(first.startingStats, chosen),
    fighting(third.startingStats, first.startingStats),
  ];
  expect(agents.map((one) => startedElsewhere(one, third))).toEqual([true, false, false, true, false]);
});
