import { describe, expect, test } from "vitest";
import {
  isWaiting,
  lastSideStanding,
  nearestTurn,
  nextInOrder,
  withTurnEnded,
  withTurnStarted,
} from "../../src/rules/turn-order.ts";
import { fight } from "./fights.js";

const ORDER = ["a", "b", "c"];

test("one waits only in a fight that has begun, has a place for it, and is not at that place", () => {
  const fights = [
    fight(ORDER, { current: "b" }),
    fight(ORDER),
    fight(ORDER, { current: "a" }),
    fight(ORDER, { round: 0 }),
    fight(["b"]),
    null,
  ];
  expect(fights.map((one) => isWaiting(one, "a"))).toEqual([true, true, false, false, false, false]);
});

test.for([
  ["the first, before the fight begins", 0, {}, [], { who: "a", round: 1 }],
  ["the first who has had no turn this round", 2, { a: 2, b: 1, c: 1 }, [], { who: "b", round: 2 }],
  ["not one who was moved down after its turn", 2, { a: 1, b: 2, c: 2 }, [], { who: "a", round: 2 }],
  ["not one who is down", 2, { a: 2, b: 1, c: 1 }, ["b"], { who: "c", round: 2 }],
  ["the first who stands, in a new round", 2, { a: 2, b: 2, c: 2 }, ["a"], { who: "b", round: 3 }],
  ["no one's, when all are down", 2, {}, ORDER, null],
])("the next turn is %s", ([, round, lastRounds, down, next]) => {
  expect(
    nextInOrder(
      fight(ORDER, { round }),
      (who) => !down.includes(who),
      (who) => lastRounds[who] ?? 0,
    ),
  ).toEqual(next);
});

describe("starting and ending a turn", () => {
  const underWay = fight(ORDER, { round: 3, current: "a", lowestHealth: { total: 20, round: 1 } });

  test("notes a new low in health only as a round begins", () => {
    const lowest = (round, health) => withTurnStarted(underWay, { who: "b", round }, () => health).lowestHealth;
    expect([lowest(4, 19), lowest(4, 20), lowest(3, 19)]).toEqual([
      { total: 19, round: 3 },
      underWay.lowestHealth,
      underWay.lowestHealth,
    ]);
  });

  test("leaves the fight alone for one who has no place in it", () => {
    expect(withTurnStarted(underWay, { who: "stranger", round: 9 }, () => 0)).toBe(underWay);
  });

  test("clears the current turn only if it is the one that ends", () => {
    expect([
      withTurnEnded(underWay, "a").current,
      withTurnEnded(underWay, "b").current,
      withTurnEnded(null, "a"),
    ]).toEqual([null, "a", null]);
  });
});

test("the last side standing wins, and with none it is a draw", () => {
  expect([["x", "x"], ["x", "y"], []].map(lastSideStanding)).toEqual([{ winner: "x" }, null, { winner: null }]);
});

describe("nearestTurn, where rows 1 and 4 take turns", () => {
  test.for([
    ["stays on a row that takes a turn", [2, 4], false, [2, 4]],
    ["stays on one when stepping back", [2, 1], true, [2, 1]],
    ["goes on to the next such row", [2, 2], false, [2, 4]],
    ["goes back to the one before", [2, 3], true, [2, 1]],
    ["goes past the last into the next round", [2, 5], false, [3, 1]],
    ["goes back past the first into the round before", [2, 0], true, [1, 4]],
    ["does not go back out of round 1", [1, 0], true, [1, 1]],
  ])("%s", ([, [round, turn], back, [endRound, endTurn]]) => {
    expect(nearestTurn([1, 4], { round, turn }, back)).toEqual({ round: endRound, turn: endTurn });
  });
});

test("nearestTurn goes where it is sent when no row takes a turn", () => {
  expect(nearestTurn([], { round: 2, turn: 3 }, false)).toEqual({ round: 2, turn: 3 });
});
