import { describe, expect, test } from "vitest";
import { play } from "../../../src/rules/manifest/engine.ts";
import { endingOf, nextTurn } from "../../../src/rules/manifest/victory.ts";
import { STALL_ROUNDS } from "../../../src/rules/turn-order.ts";
import { manifestation, team } from "./battles.js";
import { atRest, endTurn, heal, inOurTurn, playLegal, resolve, roll, startTurn, withFight } from "./scenes.js";

describe("victory", () => {
  test("goes to the side that is left, and is a draw when none is", () => {
    const fallen = { a: { lp: 0 }, b: { lp: 0 } };
    expect(
      [{}, { a: { lp: 0 } }, fallen, { ...fallen, foe: { lp: 0 } }].map((options) => endingOf(atRest(options))),
    ).toEqual([null, null, { winner: "theirs" }, { winner: null }]);
  });

  test("waits for every team of a side to be beaten", () => {
    const state = atRest({ foe: { lp: 0 }, others: [manifestation("second", "allies")] });
    const withAllies = (side) => ({
      ...state,
      teams: [...state.teams, team("allies", state.rules.startingStats, { side })],
    });
    expect(["theirs", "ours"].map((side) => endingOf(withAllies(side)))).toEqual([null, { winner: "ours" }]);
  });

  test("is announced by the fall of a team's last, and not of an earlier one", () => {
    const state = inOurTurn({ b: { lp: 1 }, foe: { lp: 1 } });
    const lastEvent = (target) => play(playLegal(state, roll("a", [target])), resolve(target)).events.at(-1);
    expect(["b", "foe"].map(lastEvent)).toEqual([
      { kind: "fall", who: "b" },
      { kind: "beaten", who: "theirs" },
    ]);
  });

  test("is not undone by a higher Tier or Bond, which revives no one", () => {
    expect(endingOf(atRest({ foe: { lp: 0, tier: 5, bond: 5 } }))).toEqual({ winner: "ours" });
  });
});

describe("a battle is a draw", () => {
  /** The round in which the battle ends, and how. `commandsFor` gives what a team does in a round. */
  function playOut(commandsFor) {
    let state = withFight();
    while (!endingOf(state) && state.fight.round < 3 * STALL_ROUNDS) {
      const { who, round } = nextTurn(state);
      state = playLegal(state, startTurn(who, round), ...commandsFor(who, round), endTurn(who));
    }
    return [state.fight.round, state.teams.map(({ fight }) => fight.round), endingOf(state)];
  }
  const SCRATCH = [roll("a", ["foe"], { faces: [1, 1, 1] }), resolve("foe")];
  const drawnIn = (round) => [round, [round, round], { winner: null }];

  test("after twelve whole rounds in which no one is hurt", () => {
    expect(playOut(() => [])).toEqual(drawnIn(12));
  });

  test.for([5, 12])("twelve rounds after a last new low in round %d", (last) => {
    expect(playOut((who, round) => (who === "ours" && round === last ? SCRATCH : []))).toEqual(drawnIn(last + 12));
  });

  test("when every wound is healed within its round", () => {
    expect(playOut((who) => (who === "ours" ? SCRATCH : [heal("foe")]))).toEqual(drawnIn(12));
  });
});
