import { describe, expect, test } from "vitest";
import { effectAt, isLegalSet, scaleFor } from "../../../src/rules/manifest/ability.ts";
import { agentIn, manifestationIn } from "../../../src/rules/manifest/battle.ts";
import { rulesFor, wildStats } from "../../../src/rules/manifest/rulesets.ts";
import { shift, startTurn } from "../../../src/rules/manifest/turn.ts";
import {
  caughtInBurst,
  inRange,
  isHealing,
  payForBoost,
  payloadOf,
  rangeOf,
  resolveOn,
  scoreOf,
  tally,
  usualCentre,
} from "../../../src/rules/manifest/use.ts";
import { refusal } from "../properties.js";
import { ability, agent, battle, effect, manifestation } from "./battles.js";

const rules = rulesFor(1);
const passive = (kind, amount) => ability({ kind: "passive", passive: { kind, amount } });
const thorns = ability({ kind: "reaction", reaction: effect("damage", { amount: 2 }) });

function duel(target = {}, user = {}, others = []) {
  const agents = [agent("ours", rules.startingStats), agent("theirs", rules.startingStats)];
  return battle(rules, agents, [
    manifestation("user", "ours", user),
    manifestation("target", "theirs", target),
    ...others,
  ]);
}

function hit(before, power, sync = effect(), { score = { power: 3, sync: 2 }, attack = true, first = true } = {}) {
  const step = resolveOn(before, { user: "user", payload: { attack, power, sync }, score }, "target", first);
  const [user, target] = step.battle.manifestations;
  return { ...step, user, target, kinds: step.events.map(({ kind }) => kind) };
}

describe("an effect's amount", () => {
  test("is the base plus so much a point, rounded down, and nothing at a value of 0", () => {
    const scaled = effect("damage", { base: 2, perPoint: 0.5 });
    expect([effectAt(scaled, 3).amount, effectAt(scaled, 0).kind]).toEqual([3, "none"]);
    expect(effectAt(effect("damage", { perPoint: 0.29 }), 100).amount).toBe(29);
  });

  test("may have other numbers in one ruleset", () => {
    const scaled = effect("damage", { base: 1, perPoint: 0.5, ruleset3: { base: null, perPoint: 2 } });
    expect([scaleFor(scaled, 1), scaleFor(scaled, 3)]).toMatchObject([
      { base: 1, perPoint: 0.5 },
      { base: 1, perPoint: 2 },
    ]);
  });
});

test("passives come before Giddy, which stops at 0, and Boost comes last", () => {
  const giddy = manifestation("user", "ours", { conditions: { giddy: 3 }, abilities: [passive("sync", 2)] });
  expect(scoreOf(tally(giddy, { power: 0, sync: 1 }), { power: 1, sync: 0 })).toEqual({ power: 1, sync: 3 });
  expect(scoreOf(tally({ ...giddy, abilities: [passive("power", 2)] }, { power: 0, sync: 0 })).power).toBe(1);
});

describe("resolving on a target", () => {
  test("goes POWER, SYNC, caustic, reaction", () => {
    const { kinds, user } = hit(duel({ emotion: "fear", abilities: [thorns] }), effect("damage"), effect("condition"));
    expect([kinds, user.lp.value]).toEqual([["damage", "condition", "caustic", "reaction", "damage"], 7]);
  });

  test("damage is the amount, plus Hollow, less passives, once a hit and never below 0", () => {
    const hollow = duel({ conditions: { hollow: 4 } });
    expect(hit(hollow, effect("damage"), effect("damage")).target.lp.value).toBe(3);
    expect(hit(duel({ abilities: [passive("armour", 5)] }), effect("damage")).target.lp.value).toBe(9);
  });

  test("SYNC still applies at POWER 0, which is no hit", () => {
    const target = { emotion: "fear", abilities: [thorns] };
    expect(hit(duel(target), effect("damage"), effect("condition"), { score: { power: 0, sync: 2 } }).kinds).toEqual([
      "condition",
    ]);
  });

  test("support is never caustic, and healing stops at full LP", () => {
    const { kinds, target } = hit(duel({ emotion: "fear", lp: 8, abilities: [thorns] }), effect("heal"), effect(), {
      attack: false,
    });
    expect([kinds, target.lp.value]).toEqual([["heal"], 9]);
  });

  test("a condition adds levels, to 5 at most", () => {
    expect(hit(duel({ conditions: { seething: 4 } }), effect("condition")).target.conditions.seething).toBe(5);
  });

  test("one that falls is still a caustic hit, but does not react and cannot be hit again", () => {
    const fall = hit(duel({ emotion: "fear", lp: 1, abilities: [thorns] }), effect("damage"), effect("heal"));
    expect(fall.kinds).toEqual(["damage", "fall", "caustic"]);
    expect(refusal(() => hit(fall.battle, effect("damage")))).toBe("targetOffTheField");
  });

  test("a reaction fires once a round, and sets off no other", () => {
    const first = hit(duel({ abilities: [thorns] }, { abilities: [thorns] }), effect());
    expect([first.user.lp.value, first.target.lp.value, hit(first.battle, effect()).kinds]).toEqual([7, 9, []]);
    expect(hit(startTurn(first.battle, "theirs", 1, []), effect()).user.lp.value).toBe(5);
  });

  test("free Moves go to the user's Agent, once for the whole use", () => {
    const moves = (first) =>
      agentIn(hit(startTurn(duel(), "ours", 1, []), effect(), effect("moves"), { first }).battle, "ours").turn.moves;
    expect([moves(true), moves(false)]).toEqual([8, 6]);
  });

  test.each([
    ["straight away", { x: 3, y: 2 }, [], { x: 6, y: 2 }],
    ["along a slant", { x: 4, y: 3 }, [], { x: 7, y: 5 }],
    ["to the map's edge", { x: 1, y: 1 }, [], { x: 0, y: 0 }],
    ["up to whoever stands in the way", { x: 3, y: 2 }, [{ square: { x: 5, y: 2 } }], { x: 4, y: 2 }],
    ["over the fallen", { x: 3, y: 2 }, [{ square: { x: 5, y: 2 }, lp: 0 }], { x: 6, y: 2 }],
  ])("a push goes %s", (_, square, others, end) => {
    const before = duel(
      { square },
      { square: { x: 2, y: 2 } },
      others.map((other) => manifestation("other", "theirs", other)),
    );
    expect(hit(before, effect("push")).target.square).toEqual(end);
  });
});

test("a burst catches allies and spares its user, and diagonals cost one square", () => {
  const ally = manifestation("ally", "ours", { square: { x: 3, y: 3 } });
  const field = duel({ square: { x: 4, y: 2 } }, { square: { x: 1, y: 1 }, abilities: [passive("range", 1)] }, [ally]);
  expect(caughtInBurst(field, "user", { x: 2, y: 2 }, 1).map(({ id }) => id)).toEqual(["ally"]);
  const user = manifestationIn(field, "user");
  expect([ally.square, { x: 4, y: 2 }, null].map((square) => inRange(user, rangeOf(user, ability()), square))).toEqual([
    true,
    false,
    true,
  ]);
});

test("a burst centres on its target, or with no range on its user", () => {
  expect([0, 1, 5].map((range) => usualCentre(range, "user", "target"))).toEqual(["user", "target", "target"]);
});

test("an ability is for friends if its POWER heals, or if its SYNC does and it is no attack", () => {
  const [heal, other] = [effect("heal"), effect("push")];
  const abilities = [
    { kind: "attack", power: heal },
    { kind: "support", power: other, sync: heal },
    { kind: "attack", sync: heal },
    { kind: "support", power: other, sync: other },
  ];
  expect(abilities.map((fields) => isHealing(payloadOf(ability(fields), 1)))).toEqual([true, true, false, false]);
});

test("Boost is one for one, up to the stat, and only in Ruleset 1", () => {
  const [user] = duel().manifestations;
  expect(agentIn(payForBoost(duel(), user, 3), "ours").stats).toEqual({ ...rules.startingStats, anger: 0 });
  expect(refusal(() => payForBoost(duel(), user, 4))).toBe("boostBeyondStat");
  expect(refusal(() => payForBoost({ ...duel(), rules: rulesFor(2) }, user, 1))).toBe("noBoost");
});

test("wild Manifestations' stats never change, and they cannot Boost or Shift", () => {
  const field = duel({ emotion: "fear" });
  const wild = { ...field, agents: [agent("ours", wildStats(rules), { wild: true }), field.agents[1]] };
  expect(hit(wild, effect("damage")).battle.agents.map(({ stats }) => [stats.anger, stats.fear])).toEqual([
    [3, 3],
    [3, 2],
  ]);
  expect([
    refusal(() => payForBoost(wild, wild.manifestations[0], 1)),
    refusal(() => shift(wild, "ours", "anger")),
  ]).toEqual(["wild", "wild"]);
});

test("a legal set is two abilities, at least one an attack", () => {
  const sets = [[ability(), thorns], [ability()], [thorns, thorns], [ability(), ability(), ability()]];
  expect(sets.map(isLegalSet)).toEqual([true, false, false, false]);
});
