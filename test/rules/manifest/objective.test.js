import { expect, test } from "vitest";
import { endingUnder, NO_OBJECTIVE } from "../../../src/rules/manifest/objective.ts";
import { nextTurn } from "../../../src/rules/manifest/victory.ts";
import { manifestation, team } from "./battles.js";
import { atRest, endTurn, playLegal, startTurn, withFight } from "./scenes.js";

const under = (state, objective) => endingUnder(state, { ...NO_OBJECTIVE, ...objective });
const FALLEN = { lp: 0 };

test.for([
  [{}, null],
  [{ b: FALLEN }, null],
  [{ a: FALLEN }, { winner: "theirs", cause: "fall" }],
  [
    { a: FALLEN, foe: FALLEN },
    { winner: null, cause: "fall" },
  ],
  [{ foe: FALLEN }, { winner: "ours", cause: "usual" }],
])("where the fall of a ends the battle, %j gives %j", ([options, ending]) => {
  expect(under(atRest(options), { fall: "a" })).toEqual(ending);
});

test("the chosen creature's fall decides nothing while two other sides still stand", () => {
  const state = atRest({ a: FALLEN, others: [manifestation("third", "thirds")] });
  const teams = [...state.teams, team("thirds", state.rules.startingStats)];
  expect(under({ ...state, teams }, { fall: "a" })).toBeNull();
});

test.for([
  [{ lastRound: 2 }, 2, { winner: null, cause: "lastRound" }],
  [{ lastRound: 2, defender: "theirs" }, 2, { winner: "theirs", cause: "lastRound" }],
  [{ lastRound: 15, defender: "ours" }, 15, { winner: "ours", cause: "lastRound" }],
  [{}, 12, { winner: null, cause: "usual" }],
])("a battle with no blows and %j ends once both sides have had round %d", ([objective, last, ending]) => {
  let state = withFight();
  while (!under(state, objective)) {
    const { who, round } = nextTurn(state);
    state = playLegal(state, startTurn(who, round), endTurn(who));
  }
  expect([state.teams.map(({ fight }) => fight.round), under(state, objective)]).toEqual([[last, last], ending]);
});

test("a defender that is beaten before the limit loses, and if both sides are it is a draw", () => {
  const objective = { lastRound: 5, defender: "theirs" };
  expect(under(atRest({ foe: FALLEN }), objective)).toEqual({ winner: "ours", cause: "usual" });
  expect(under(atRest({ a: FALLEN, b: FALLEN, foe: FALLEN }), objective)).toEqual({ winner: null, cause: "usual" });
});
