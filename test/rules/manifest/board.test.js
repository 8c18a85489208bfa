import { describe, expect, test } from "vitest";
import {
  centreOf,
  distance,
  spaceAt,
  distanceBetween,
  offset,
  spacesOf,
  spacesWithin,
  STEPS,
} from "../../../src/rules/manifest/board.ts";
import { objections } from "../../../src/rules/manifest/engine.ts";
import { at, board, LARGE, spaces, wall } from "./battles.js";
import { atRest, legalOfKind, refusalOf, walk } from "./scenes.js";

const ORIGIN = { x: 0, y: 0 };
const isBlocked = (options, x, y) => objections(atRest(options), walk("a", [{ x, y }])).includes("blocked");

/** The spaces that "a" may step to, as "x,y". */
function stepsOf(options) {
  return legalOfKind(atRest(options), "walk")
    .filter(({ who }) => who === "a")
    .map(({ path: [{ x, y }] }) => `${x},${y}`);
}

describe("distance", () => {
  test.for([
    [3, 0, 3, 3],
    [0, -3, 3, 3],
    [2, 2, 2, 4],
    [-2, -2, 2, 4],
    [2, -2, 2, 2],
    [3, -1, 3, 3],
    [1, 2, 2, 3],
  ])("to %d, %d is %d on squares and %d on hexes", ([x, y, squares, hexes]) => {
    expect(["square", "hex"].map((grid) => distance(grid, ORIGIN, { x, y }))).toEqual([squares, hexes]);
  });

  test.for([
    ["square", [1, 9, 25, 49]],
    ["hex", [1, 7, 19, 37]],
  ])("on a %s grid takes in %j spaces at ranges 0 to 3", ([grid, counts]) => {
    expect([0, 1, 2, 3].map((range) => spacesWithin(grid, at(4, 4), range).length)).toEqual(counts);
  });

  test("is between the nearest spaces of two large tokens, and infinite to one that is off the map", () => {
    const [small, big, away] = [
      at(0, 0, LARGE.twoByTwo),
      at(4, 1, LARGE.threeByThree),
      { space: null, extraSpaces: [] },
    ];
    const pairs = [
      [small, big],
      [big, small],
      [small, away],
      [away, small],
    ];
    expect(pairs.map((pair) => distanceBetween("square", ...pair))).toEqual([3, 3, Infinity, Infinity]);
  });
});

test.for(["square", "hex"])("a point near a space's centre is in that space, on a %s grid", (grid) => {
  const all = spacesWithin(grid, { space: ORIGIN, extraSpaces: [] }, 3);
  for (const [right, down] of [
    [0.45, 0],
    [-0.3, 0.3],
    [0, -0.45],
  ]) {
    const points = all.map((space) => centreOf(grid, space)).map(({ x, y }) => ({ x: x + right, y: y + down }));
    expect(points.map((point) => spaceAt(grid, point))).toEqual(all);
  }
});

describe("a step", () => {
  test("goes to one of eight squares, or of six hexes", () => {
    expect(stepsOf({ board: board(), a: at(4, 4) })).toHaveLength(8);
    const hexes = { board: board("hex"), a: at(4, 4) };
    expect(stepsOf(hexes)).toEqual(["3,4", "3,5", "4,3", "4,5", "5,3", "5,4"]);
    expect(refusalOf(atRest(hexes), walk("a", spaces([5, 5])))).toBe("brokenPath");
  });

  test("stays within the map's edges", () => {
    expect([at(0, 0), at(9, 9)].map((a) => stepsOf({ board: board(), a }))).toEqual([
      ["0,1", "1,0", "1,1"],
      ["8,8", "8,9", "9,8"],
    ]);
  });

  test("stays within the edges of a hex map, whose rows start further and further left in x", () => {
    expect(stepsOf({ board: board("hex"), a: at(-2, 4) })).toEqual(["-3,5", "-2,3", "-2,5", "-1,3", "-1,4"]);
  });

  test("is blocked by an Agent, a Manifestation on the field and an obstacle, and not by one off the field", () => {
    const options = {
      board: board("square", { obstacles: spaces([3, 3]) }),
      a: at(4, 4),
      theirs: at(4, 3),
      foe: at(5, 3),
    };
    const free = ["3,4", "3,5", "4,5", "5,4", "5,5"];
    expect([{ lp: 0 }, { benched: true }].map((b) => stepsOf({ ...options, b: { ...at(5, 5), ...b } }))).toEqual([
      free,
      free,
    ]);
  });

  test("is checked all along a longer walk", () => {
    const state = atRest({ board: board(), a: at(0, 0), foe: at(2, 0) });
    const via = (y) => objections(state, walk("a", spaces([1, 0], [2, y], [3, 0])));
    expect([via(0), via(1)]).toEqual([["blocked"], []]);
  });
});

describe("a wall", () => {
  const walled = (...walls) => board("square", { walls });

  test("blocks a step through it from either side, and a diagonal past either end", () => {
    const map = walled(wall(5, 4, 5, 5));
    expect(stepsOf({ board: map, a: at(4, 4) })).toEqual(["3,3", "3,4", "3,5", "4,3", "4,5"]);
    expect(stepsOf({ board: map, a: at(5, 4) })).toEqual(["5,3", "5,5", "6,3", "6,4", "6,5"]);
  });

  test("does not block a straight step past its end", () => {
    expect(isBlocked({ board: walled(wall(5, 4, 5, 5)), a: at(4, 5) }, 5, 5)).toBe(false);
  });

  test("leaves no gap at a corner where it meets another", () => {
    const map = walled(wall(5, 0, 5, 5), wall(0, 5, 5, 5));
    expect(stepsOf({ board: map, a: at(4, 4) })).toEqual(["3,3", "3,4", "4,3"]);
    expect(isBlocked({ board: map, a: at(5, 5) }, 4, 4)).toBe(true);
  });

  test("that runs through the middle of a space keeps everyone off that space", () => {
    expect(stepsOf({ board: walled(wall(0, 0, 9, 9)), a: at(5, 4) })).toEqual(["4,3", "5,3", "6,3", "6,4", "6,5"]);
  });

  test("between two rows of hexes blocks both steps into the next row", () => {
    expect(stepsOf({ board: board("hex", { walls: [wall(0, 4.4, 10, 4.4)] }), a: at(3, 4) })).toEqual([
      "2,4",
      "3,3",
      "4,3",
      "4,4",
    ]);
  });
});

describe.for([
  ["2x2", "square", LARGE.twoByTwo],
  ["3x3", "square", LARGE.threeByThree],
  ["three-hex", "hex", LARGE.threeHexes],
  ["seven-hex", "hex", LARGE.sevenHexes],
])("a %s token", ([, grid, extraSpaces]) => {
  const large = at(6, 8, extraSpaces);
  const map = board(grid, { size: 20 });
  const covers = (placed, { x, y }) => spacesOf(placed).some((own) => own.x === x && own.y === y);
  const around = spacesWithin(grid, large, 1).filter((space) => !covers(large, space));

  test("blocks every step onto it, and no other", () => {
    for (const from of around) {
      const ends = STEPS[grid].map((step) => offset(from, step));
      const options = { board: map, a: at(from.x, from.y), foe: large };
      expect(ends.map(({ x, y }) => isBlocked(options, x, y))).toEqual(ends.map((end) => covers(large, end)));
    }
  });

  test("walks every way over its own spaces, and is stopped by someone under any part of it", () => {
    expect(stepsOf({ board: map, a: large })).toHaveLength(STEPS[grid].length);
    for (const taken of around) {
      const ends = STEPS[grid].map((step) => offset(large.space, step));
      const options = { board: map, a: large, foe: at(taken.x, taken.y) };
      expect(ends.map(({ x, y }) => isBlocked(options, x, y))).toEqual(
        ends.map((space) => covers({ space, extraSpaces }, taken)),
      );
    }
  });
});

describe("a large square token", () => {
  test("is stopped where its far side meets the map's edge", () => {
    expect(stepsOf({ board: board(), a: at(7, 7, LARGE.threeByThree) })).toEqual(["6,6", "6,7", "7,6"]);
  });

  test("fits through a gap in a wall only if that is as wide as itself", () => {
    const gapTo = (y) => board("square", { walls: [wall(5, 0, 5, 3), wall(5, y, 5, 10)] });
    expect([4, 5].map((y) => isBlocked({ board: gapTo(y), a: at(3, 3, LARGE.twoByTwo) }, 4, 3))).toEqual([true, false]);
  });

  test.for([
    ["east", [4, 3], [wall(6, 4, 9, 4), wall(6, 5, 9, 5)]],
    ["west", [2, 3], [wall(0, 4, 3, 4), wall(0, 5, 3, 5)]],
    ["south", [3, 4], [wall(4, 6, 4, 9), wall(5, 6, 5, 9)]],
    ["north", [3, 2], [wall(4, 0, 4, 3), wall(5, 0, 5, 3)]],
  ])("cannot walk %s onto the end of a wall", ([, [x, y], walls]) => {
    const a = at(3, 3, LARGE.threeByThree);
    expect(walls.map((one) => isBlocked({ board: board("square", { walls: [one] }), a }, x, y))).toEqual([true, true]);
  });
});
