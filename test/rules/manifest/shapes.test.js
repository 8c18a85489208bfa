import { describe, expect, test } from "vitest";
import { lineThrough } from "../../../src/rules/manifest/aim.ts";
import { objections } from "../../../src/rules/manifest/engine.ts";
import { ability, at, board, manifestation } from "./battles.js";
import { inOurTurn, lpOf, overrule, playLegal, refusalOf, resolve, roll } from "./scenes.js";

/** "a" has this shape. To its right stand "b", "foe" and "far", and "aside" is below them. */
function armedWith(shape, map = board()) {
  const others = [manifestation("far", "theirs", at(6, 1)), manifestation("aside", "theirs", at(3, 3))];
  return inOurTurn({ board: map, a: { ...at(1, 1), abilities: [ability(shape)] }, b: at(2, 1), foe: at(4, 1), others });
}

describe("a line", () => {
  const LINE = { line: true, range: 4 };

  test.for(["square", "hex"])("on the %s grid runs through its target to its range, and catches allies", (grid) => {
    expect(playLegal(armedWith(LINE, board(grid)), roll("a", ["b"])).use.targets).toEqual(["b", "foe"]);
  });

  test("can be aimed through a space", () => {
    expect(playLegal(armedWith(LINE), roll("a", [], { centre: { x: 2, y: 2 } })).use.targets).toEqual(["aside"]);
  });

  test("that is aimed beyond its range is objected to, and if overruled gets that far", () => {
    const [state, command] = [armedWith(LINE), roll("a", ["far"])];
    expect(objections(state, command)).toEqual(["outOfRange"]);
    expect(overrule(state, command).use.targets).toEqual(["b", "foe", "far"]);
  });

  test("with no map catches whoever is named, but its user", () => {
    expect(playLegal(armedWith(LINE, null), roll("a", ["a", "far", "aside"])).use.targets).toEqual(["far", "aside"]);
  });

  test("has no spaces while its user is off the map", () => {
    expect(lineThrough("square", manifestation("a", "ours"), { x: 2, y: 2 }, 4)).toEqual([]);
  });

  test("gives way to a burst", () => {
    expect(playLegal(armedWith({ ...LINE, burst: 1 }), roll("a", ["foe"])).use.targets).toEqual(["foe"]);
  });
});

describe("several targets", () => {
  const state = armedWith({ targets: 2, range: 3 });

  test("each get the same roll", () => {
    const after = playLegal(state, roll("a", ["foe", "aside"]), resolve("foe"), resolve("aside"));
    expect([lpOf(after, "foe"), lpOf(after, "aside")]).toEqual([5, 5]);
  });

  test("must all be in range, and count once each", () => {
    expect(objections(state, roll("a", ["foe", "far"]))).toEqual(["outOfRange"]);
    expect(playLegal(state, roll("a", ["foe", "foe", "foe"])).use.targets).toEqual(["foe"]);
  });

  test("are no more than the ability allows", () => {
    const command = roll("a", ["foe", "aside", "b"]);
    expect(objections(state, command)).toEqual(["fewerTargets"]);
    expect(refusalOf(overrule(state, command, resolve("foe"), resolve("b")), resolve("aside"))).toBe("tooManyTargets");
  });
});
