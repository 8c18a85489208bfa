import { describe, expect, test } from "vitest";
import { objections, play } from "../../../src/rules/manifest/engine.ts";
import { rulesFor } from "../../../src/rules/manifest/rulesets.ts";
import { refusalWithValues } from "../refusals.js";
import { at, board, spaces } from "./battles.js";
import {
  atRest,
  inOurTurn,
  legalOfKind,
  ours,
  overrule,
  playLegal,
  refusalOf,
  shift,
  spaceOf,
  walk,
} from "./scenes.js";

describe("a walk", () => {
  const MAP = { board: board(), ours: at(0, 9), a: at(0, 0), b: at(0, 3), foe: at(0, 6) };
  const east = (who, y, length) =>
    walk(
      who,
      Array.from({ length }, (_, step) => ({ x: step + 1, y })),
    );

  test("costs a Move a space, down to none, for a Manifestation and for the Agent", () => {
    const state = playLegal(inOurTurn(MAP), east("a", 0, 4), east("ours", 9, 1));
    expect([spaceOf(state, "a"), ours(state).space, ours(state).turn.moves]).toEqual([
      { x: 4, y: 0 },
      { x: 1, y: 9 },
      1,
    ]);
    expect([6, 7].map((length) => objections(inOurTurn(MAP), east("a", 0, length)))).toEqual([[], ["noMoves"]]);
    expect(ours(overrule(inOurTurn(MAP), east("a", 0, 9))).turn.moves).toBe(0);
  });

  test.for([
    ["is Frozen", "frozen", { conditions: { frozen: 1 } }],
    ["is not yet manifested", "offTheField", { benched: true }],
    ["has fallen", "offTheField", { lp: 0 }],
  ])("by one who %s is objected to in a fight, and not between fights", ([, reason, fields]) => {
    const options = { ...MAP, b: { ...MAP.b, ...fields } };
    expect([inOurTurn(options), atRest(options)].map((state) => objections(state, east("b", 3, 1)))).toEqual([
      [reason],
      [],
    ]);
  });

  test("of a foe's unit is objected to, is offered to no one, and costs no one a Move", () => {
    const state = inOurTurn(MAP);
    expect(objections(state, east("foe", 6, 1))).toEqual(["notYourTurn"]);
    expect(
      ["ours", "theirs"].flatMap((id) => legalOfKind(state, "walk", id)).filter(({ who }) => who === "foe"),
    ).toEqual([]);
    expect(overrule(state, east("foe", 6, 1)).teams).toEqual(state.teams);
  });

  test.for([
    [[]],
    [[[2, 0]]],
    [[[0, 0]]],
    [[[1, 0.5]]],
    [
      [
        [1, 0],
        [3, 0],
      ],
    ],
  ])("along %j is refused, as no chain of steps", ([path]) => {
    expect(refusalOf(inOurTurn(MAP), walk("a", spaces(...path)))).toBe("brokenPath");
  });

  test("is refused with no map, and for one who is not on it", () => {
    const states = [inOurTurn({ a: at(0, 0) }), inOurTurn({ board: board() })];
    expect(states.map((state) => [objections(state, east("a", 0, 1)), refusalOf(state, east("a", 0, 1))])).toEqual([
      [[], "notOnMap"],
      [[], "notOnMap"],
    ]);
  });
});

describe("a Shift", () => {
  test("moves a point to the next higher stat, for a Move", () => {
    expect(ours(playLegal(inOurTurn(), shift("anger")))).toMatchObject({
      stats: { anger: 2, fear: 3, delight: 3, grief: 4 },
      turn: { moves: 5 },
    });
  });

  test("is refused at either end of the range, and names it", () => {
    const state = inOurTurn({ rules: rulesFor(3), ours: { stats: { anger: 0, fear: 1, delight: 3, grief: 1 } } });
    expect(refusalWithValues(() => play(state, shift("anger")))).toEqual(["shiftBelow", { min: 0 }]);
    expect(refusalWithValues(() => play(state, shift("grief")))).toEqual(["shiftAbove", { max: 3 }]);
    expect(legalOfKind(state, "shift")).toEqual([shift("fear"), shift("delight")]);
  });

  test("is refused to a wild team", () => {
    expect(refusalOf(inOurTurn({ ours: { wild: true } }), shift("anger"))).toBe("wild");
  });
});
