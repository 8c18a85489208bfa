import { describe, expect, test } from "vitest";
import {
  distance,
  distanceBetween,
  offset,
  spacesWithin,
  STEPS,
  straightLine,
} from "../../../src/rules/manifest/board.ts";
import { ability, at, board, effect, item, LARGE, spaces, wall } from "./battles.js";
import { atRest, overrule, resolve, roll, spaceOf, useItem } from "./scenes.js";

const ORIGIN = { x: 0, y: 0 };
const SHOVE = ability({ power: effect("push") });

/** Where "foe" ends once "a", by default at 2, 2, has pushed it three spaces. */
function pushed({ a = at(2, 2), ...options }) {
  const state = atRest({ board: board(), ...options, a: { ...a, abilities: [SHOVE] } });
  return spaceOf(overrule(state, roll("a", ["foe"], { faces: [3, 3, 3] }), resolve("foe")), "foe");
}

describe("a push", () => {
  test.for([
    ["straight away", { foe: at(3, 2) }, [6, 2]],
    ["along a slant", { foe: at(4, 3) }, [7, 5]],
    ["to the map's edge", { foe: at(1, 1) }, [0, 0]],
    ["up to whoever stands in the way", { foe: at(3, 2), b: at(5, 2) }, [4, 2]],
    ["up to any part of a large token", { foe: at(3, 2), b: at(5, 1, LARGE.twoByTwo) }, [4, 2]],
    ["over the fallen", { foe: at(3, 2), b: { ...at(5, 2), lp: 0 } }, [6, 2]],
    ["up to a wall", { foe: at(3, 2), board: board("square", { walls: [wall(5, 0, 5, 9)] }) }, [4, 2]],
    ["up to an obstacle", { foe: at(3, 2), board: board("square", { obstacles: spaces([6, 2]) }) }, [5, 2]],
    ["until any part of a large target is blocked", { foe: at(3, 2, LARGE.twoByTwo), b: at(6, 3) }, [4, 2]],
    ["nowhere from the target's own space", { foe: at(2, 2) }, [2, 2]],
    ["nowhere when its user is off the map", { a: {}, foe: at(3, 2) }, [3, 2]],
    ["nowhere with no map", { board: null, foe: at(3, 2) }, [3, 2]],
  ])("goes %s", ([, options, [x, y]]) => {
    expect(pushed(options)).toEqual({ x, y });
  });

  test("by an item goes away from the Agent", () => {
    const state = atRest({ board: board(), ours: { ...at(3, 0), items: [item("push")] }, a: at(1, 1), foe: at(3, 1) });
    expect(spaceOf(overrule(state, useItem("push", "foe"), resolve("foe")), "foe")).toEqual({ x: 3, y: 3 });
  });

  test("goes squarely away from each side of a large user, and diagonally from its corners", () => {
    const a = at(8, 8, LARGE.threeByThree);
    const ends = [at(11, 10), at(7, 10), at(10, 7), at(10, 11), at(11, 11), at(7, 11)].map((foe) =>
      pushed({ board: board("square", { size: 20 }), a, foe }),
    );
    expect(ends).toEqual(spaces([14, 10], [4, 10], [10, 4], [10, 14], [14, 14], [4, 14]));
  });
});

describe.for([
  ["square", [LARGE.twoByTwo, LARGE.threeByThree]],
  ["hex", [LARGE.threeHexes, LARGE.sevenHexes]],
])("on a %s grid", ([grid, shapes]) => {
  const map = board(grid, { size: 30 });
  const centre = { x: 8, y: 14 };

  test("a neighbour is pushed on in the same direction, whichever that is", () => {
    const ends = STEPS[grid].map((step) =>
      pushed({ board: map, a: { space: centre }, foe: { space: offset(centre, step) } }),
    );
    expect(ends).toEqual(STEPS[grid].map(({ x, y }) => offset(centre, { x: 4 * x, y: 4 * y })));
  });

  test("a line in any direction is a chain of steps, each further away, through the space that it aims at", () => {
    for (const towards of spacesWithin(grid, at(0, 0), 4)) {
      const span = distance(grid, ORIGIN, towards);
      const line = [ORIGIN, ...straightLine(grid, ORIGIN, towards, 6)];
      expect(line[span]).toEqual(towards);
      expect(line.map((space) => distance(grid, ORIGIN, space))).toEqual([...line.keys()]);
      expect(line.slice(1).filter((space, index) => distance(grid, line[index], space) !== 1)).toEqual([]);
    }
  });

  test("a large token pushes, and is pushed, the whole way from every side", () => {
    for (const extraSpaces of shapes) {
      const large = { space: centre, extraSpaces };
      const beside = spacesWithin(grid, large, 1)
        .map(({ x, y }) => at(x, y))
        .filter((small) => distanceBetween(grid, large, small) === 1);
      const gapAfter = (a, foe) => distanceBetween(grid, a, { ...foe, space: pushed({ board: map, a, foe }) });
      expect(new Set(beside.flatMap((small) => [gapAfter(small, large), gapAfter(large, small)]))).toEqual(
        new Set([4]),
      );
    }
  });
});
