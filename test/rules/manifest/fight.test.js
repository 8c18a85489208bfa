import { describe, expect, test } from "vitest";
import { outOfRange } from "../../../src/rules/manifest/emotions.ts";
import { legalCommands, objections, preview } from "../../../src/rules/manifest/engine.ts";
import { hasOtherRulesetsStats } from "../../../src/rules/manifest/fight.ts";
import { rulesFor } from "../../../src/rules/manifest/rulesets.ts";
import { NO_FIGHT } from "../../../src/rules/manifest/state.ts";
import { commandToCatchUp } from "../../../src/rules/manifest/turn.ts";
import { withTracker } from "../fights.js";
import { ability, at, board, team } from "./battles.js";
import {
  atRest,
  boost,
  inOurTurn,
  joinFight,
  leaveFight,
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
  withFight,
} from "./scenes.js";

const FEARFUL = { foe: { emotion: "fear" } };
const HIT = [roll("a", ["foe"]), resolve("foe")];
const RESET = { kind: "resetStats", team: "ours" };

/** Ends the fight for each team that has joined it. */
function endFight(state) {
  const joined = state.teams.filter(({ fight }) => fight.key === state.fight.key);
  return { ...overrule(state, ...joined.map(({ id }) => leaveFight(id))), fight: null };
}

describe("the end of a fight restores", () => {
  test.for([
    [
      "a hit with no tracker, on a team that has had no turn",
      () => overrule(withFight(FEARFUL, { round: 0, order: [] }), startTurn("ours"), ...HIT),
    ],
    ["a hit before the fight began", () => playLegal(withFight(FEARFUL, { round: 0 }), ...HIT)],
    [
      "a hit in a fight that was stepped back to round 0",
      () => withTracker(playLegal(inOurTurn(FEARFUL), ...HIT), { round: 0, current: null }),
    ],
    [
      "a hit before the fight was made",
      () =>
        overrule(
          { ...playLegal(atRest(FEARFUL), ...HIT), fight: withFight().fight },
          joinFight("ours"),
          joinFight("theirs"),
        ),
    ],
  ])("%s", ([, playFight]) => {
    const state = playFight();
    expect([ours(state).stats.anger, theirs(state).stats.fear, lpOf(state, "foe")]).toEqual([4, 2, 5]);
    expect({ ...endFight(state), use: null }).toEqual(atRest(FEARFUL));
  });

  test("a Boost by a team with no place in the tracker, though the roll is never resolved", () => {
    const boosted = playLegal(withFight({}, { order: ["theirs"] }), roll("a", ["foe"]), boost(2));
    expect([ours(boosted).stats.anger, ours(endFight(boosted)).stats.anger]).toEqual([1, 3]);
  });

  test("a Shift by a team that was still waiting for its first turn", () => {
    const shifted = overrule(withFight(), shift("anger"), startTurn("ours"));
    expect([ours(shifted).stats.anger, ours(endFight(shifted)).stats.anger]).toEqual([2, 3]);
  });

  test("the stats from before the first, when one fight runs into another, and keeps a Shift made at rest", () => {
    const rested = playLegal(atRest({ ours: { stats: { anger: 9, fear: 1, delight: 1, grief: 1 } } }), shift("anger"));
    const first = overrule({ ...rested, fight: withFight().fight }, joinFight(), shift("anger"));
    const second = overrule(withTracker(first, { key: "second" }), joinFight());
    const kept = { anger: 8, fear: 1, delight: 1, grief: 2 };
    expect([endFight(second), overrule(rested, leaveFight())].map((state) => ours(state).stats)).toEqual([kept, kept]);
  });
});

describe("joining a fight", () => {
  test("is refused when there is none", () => {
    expect(refusalOf(atRest(), joinFight())).toBe("noFight");
  });

  test("takes a team out of one that was left open, gives it its turn and pool, and leaves its wounds", () => {
    const old = inOurTurn({ rules: rulesFor(3, { manifesting: true }), a: { lp: 2 } });
    const next = withTracker(old, { key: "new", current: "ours" });
    const joined = overrule(next, commandToCatchUp(next, "ours"));
    const { state } = preview(joined, commandToCatchUp(joined, "ours"));
    expect([ours(state).fight.key, ours(state).turn.key, ours(state).turn.pool.length]).toEqual(["new", "new.1", 4]);
    expect(lpOf(endFight({ ...state, fight: old.fight }), "a")).toBe(2);
  });

  test("is foreseen where manifesting takes an action, so that one who will wait cannot be hit meanwhile", () => {
    const options = { rules: rulesFor(1, { manifesting: true }), board: board(), a: at(0, 1), b: at(1, 0) };
    const state = withFight(
      { ...options, foe: { ...at(1, 1), abilities: [ability(), ability({ burst: 2 })] } },
      { round: 0 },
    );
    expect(["a", "b"].map((target) => objections(state, roll("foe", [target])))).toEqual([[], ["targetOffTheField"]]);
    expect(refusalOf(overrule(state, roll("foe", ["b"])), resolve("b"))).toBe("targetOffTheField");
    expect(playLegal(state, roll("foe", ["a"], { ability: 1 })).use.targets).toEqual(["a"]);
  });
});

test("Boosting or resolving a roll is objected to once its fight is over, and in the next", () => {
  const rolled = playLegal(inOurTurn(), roll("a", ["foe"]));
  const over = endFight(rolled);
  const next = { ...over, fight: { ...rolled.fight, key: "next" } };
  const reasons = (state) => [boost(1), resolve("foe")].flatMap((command) => objections(state, command));
  expect([rolled, over, next].map(reasons)).toEqual([[], ["fightOver", "fightOver"], ["fightOver", "fightOver"]]);
  expect(legalCommands(over, "ours").filter(({ kind }) => kind === "boost" || kind === "resolve")).toEqual([]);
});

test("restoring a team refills its LP and clears its conditions, and leaves it in the fight", () => {
  const state = inOurTurn({ a: { lp: 0 }, b: { conditions: { giddy: 2 }, benched: true, reacted: true } });
  expect(overrule(state, { kind: "restoreTeam", team: "ours" })).toMatchObject({
    teams: state.teams,
    manifestations: atRest().manifestations,
  });
});

describe("resetting stats", () => {
  const ODD = { rules: rulesFor(3), ours: { stats: { anger: 4, fear: 3, delight: 0, grief: -1 } } };
  const { startingStats } = ODD.rules;

  test("is called for by those out of range", () => {
    expect(outOfRange(ODD.ours.stats, ODD.rules)).toEqual(["anger", "grief"]);
  });

  test("during a fight is also what the fight's end returns to", () => {
    const reset = overrule(inOurTurn(ODD), RESET);
    expect([ours(reset).fight, ours(endFight(reset)).stats]).toEqual([
      { key: "fight", round: 1, stats: startingStats },
      startingStats,
    ]);
  });

  test("between fights notes nothing, and is refused to a wild team", () => {
    expect(ours(overrule(atRest(ODD), RESET))).toMatchObject({ stats: startingStats, fight: NO_FIGHT });
    expect(refusalOf(atRest({ ours: { wild: true } }), RESET)).toBe("wild");
  });

  test("is called for by another ruleset's starting stats, in a fight by those from before it", () => {
    const [first, third] = [rulesFor(1).startingStats, startingStats];
    const chosen = { anger: 2, fear: 1, delight: 1, grief: 1 };
    const fighting = (before, now) => team("ours", now, { fight: { key: "fight", round: 1, stats: before } });
    const teams = [
      team("ours", first),
      team("ours", third),
      team("ours", chosen),
      fighting(first, chosen),
      fighting(third, first),
    ];
    expect(teams.map((one) => hasOtherRulesetsStats(one, ODD.rules))).toEqual([true, false, false, true, false]);
  });
});
