import { describe, expect, test } from "vitest";
import { areAllies, manifestationIn } from "../../../src/rules/manifest/battle.ts";
import { spacesWithin } from "../../../src/rules/manifest/board.ts";
import { objections } from "../../../src/rules/manifest/engine.ts";
import { ability, at, board, LARGE, manifestation, passive, team } from "./battles.js";
import { atRest, legalOfKind, playLegal, refusalOf, roll } from "./scenes.js";

const inRange = (options) => !objections(atRest(options), roll("a", ["foe"])).includes("outOfRange");
const bursting = (place, range, burst = 1) => ({ ...place, abilities: [ability({ range, burst })] });
const centredOn = (x, y) => roll("a", [], { centre: { x, y } });
const caught = (options, command) => playLegal(atRest(options), command).use.targets;

describe("range", () => {
  test("counts a diagonal as one square, and includes the user's passive", () => {
    const a = { ...at(1, 1), abilities: [ability(), passive("range", 1)] };
    expect([at(3, 3), at(4, 2)].map((foe) => inRange({ board: board(), a, foe }))).toEqual([true, false]);
  });

  test("on hexes reaches the six neighbours, and not the other two diagonals", () => {
    expect(
      [at(5, 3), at(3, 5), at(5, 5), at(3, 3)].map((foe) => inRange({ board: board("hex"), a: at(4, 4), foe })),
    ).toEqual([true, true, false, false]);
  });

  test("has no limit with no map, or when either is not on it", () => {
    const scenes = [
      { a: at(0, 0), foe: at(9, 9) },
      { board: board(), a: at(0, 0) },
      { board: board(), foe: at(9, 9) },
    ];
    expect(scenes.map(inRange)).toEqual([true, true, true]);
  });
});

describe("a burst", () => {
  const MAP = { board: board(), a: bursting(at(1, 1), 2), b: at(3, 3), foe: at(4, 2) };

  test("catches allies within its radius, and spares its user", () => {
    expect([centredOn(2, 2), centredOn(3, 2)].map((command) => caught(MAP, command))).toEqual([["b"], ["b", "foe"]]);
  });

  test("catches another team of its user's side, who count as its allies", () => {
    const rest = atRest({ ...MAP, others: [manifestation("friend", "allies", at(1, 3))] });
    const state = { ...rest, teams: [...rest.teams, team("allies", rest.rules.startingStats, { side: "ours" })] };
    const { targets } = playLegal(state, centredOn(0, 3)).use;
    const isAlly = (id) => areAllies(state, manifestationIn(state, "a"), manifestationIn(state, id));
    expect([targets, ["friend", "b", "foe"].map(isAlly)]).toEqual([["friend"], [true, true, false]]);
  });

  test("passes over one who is off the field or not on the map", () => {
    expect(caught({ ...MAP, b: { ...MAP.b, lp: 0 }, foe: {} }, centredOn(3, 2))).toEqual([]);
  });

  test("on hexes catches the six around its centre", () => {
    const options = { board: board("hex"), a: bursting(at(1, 4), 3), b: at(5, 3), foe: at(5, 5) };
    expect(caught(options, centredOn(4, 4))).toEqual(["b"]);
  });

  test("needs a centre that is a whole space in range, and is offered once for each", () => {
    const state = atRest({ ...MAP, a: bursting(at(6, 6), 1), b: { lp: 0 } });
    expect([objections(state, centredOn(8, 6)), refusalOf(state, centredOn(6.5, 6))]).toEqual([
      ["outOfRange"],
      "notOnMap",
    ]);
    expect(legalOfKind(state, "roll").map(({ centre }) => centre)).toEqual(spacesWithin("square", at(6, 6), 1));
  });

  test("centres on its target, or with no range on its user", () => {
    const withRange = (range) => ({ board: board(), a: bursting(at(1, 1), range), b: at(0, 0), foe: at(2, 2) });
    expect([0, 1, 5].map((range) => caught(withRange(range), roll("a", ["foe"])))).toEqual([
      ["b", "foe"],
      ["foe"],
      ["foe"],
    ]);
    expect([0, 1].map((range) => objections(atRest(withRange(range)), roll("a", [])))).toEqual([[], ["noTarget"]]);
  });

  test("centres on the first of its targets that is on the map", () => {
    expect(caught({ ...MAP, foe: {} }, roll("a", ["foe", "b"]))).toEqual(["b"]);
  });

  test("with no map hits each that it names once, except its user", () => {
    expect(caught({ a: bursting({}, 1) }, roll("a", ["foe", "a", "b", "foe"]))).toEqual(["foe", "b"]);
  });
});

describe.for([
  ["2x2", "square", LARGE.twoByTwo, [4, 16]],
  ["3x3", "square", LARGE.threeByThree, [9, 25]],
  ["three-hex", "hex", LARGE.threeHexes, [3, 12]],
  ["seven-hex", "hex", LARGE.sevenHexes, [7, 19]],
])("a %s token", ([, grid, extraSpaces, [covered, withNeighbours]]) => {
  const large = at(6, 8, extraSpaces);
  const map = board(grid, { size: 20 });
  const nearby = spacesWithin(grid, at(6, 8), 5);

  test("is in reach of, and reaches, every space beside it and none further", () => {
    const reaching = nearby.filter(({ x, y }) => inRange({ board: map, a: at(x, y), foe: large }));
    const reached = nearby.filter(({ x, y }) => inRange({ board: map, a: large, foe: at(x, y) }));
    expect([reaching.length, reached]).toEqual([withNeighbours, reaching]);
  });

  test("is caught, once, by a burst that touches any part of it", () => {
    const options = { board: map, a: bursting(at(0, 0), 30), foe: large };
    expect(nearby.flatMap(({ x, y }) => caught(options, centredOn(x, y)))).toEqual(Array(withNeighbours).fill("foe"));
  });

  test("can be aimed at with a burst from every side, which centres on its nearest space", () => {
    const isLegal = ({ x, y }) =>
      objections(atRest({ board: map, a: bursting(at(x, y), 1), foe: large }), roll("a", ["foe"])).length === 0;
    expect(nearby.filter(isLegal)).toHaveLength(withNeighbours);
  });

  test("can centre a burst with no range on any of its own spaces", () => {
    const state = atRest({ board: map, a: bursting(large, 0), b: { lp: 0 }, foe: at(0, 0) });
    expect(legalOfKind(state, "roll")).toHaveLength(covered);
  });
});
