import { expect, test } from "vitest";
import { matchFaces } from "../../src/rules/dice.ts";
import { makeEngine, withoutEvents } from "../../src/rules/engine.ts";
import { tryRule } from "../../src/rules/refusal.ts";
import { refusal, refusalWithValues } from "./refusals.js";

const DICE = [
  { number: 2, sides: 6 },
  { number: 1, sides: 8 },
];
const engine = makeEngine({
  roll: { objections: () => ["noActions"], dice: () => DICE, play: (_, { faces }) => withoutEvents(faces) },
  pass: { objections: () => [], play: withoutEvents },
});

test("an engine plays a command whatever the objections to it", () => {
  const roll = { kind: "roll", faces: [2, 3, 4] };
  expect([engine.objections([], roll), engine.play([], roll).state]).toEqual([["noActions"], [2, 3, 4]]);
});

test("preview throws a 1 on each die that the command needs", () => {
  expect(["roll", "pass"].map((kind) => engine.diceToThrow([], { kind }))).toEqual([DICE, []]);
  expect(engine.preview([], { kind: "roll", faces: [] }).state).toEqual([1, 1, 1]);
});

test.for(["objections", "play", "diceToThrow", "preview"])("%s refuses an unknown kind of command", (name) => {
  expect(refusalWithValues(() => engine[name]([], { kind: "toString" }))).toEqual([
    "unknownChoice",
    { given: "toString", values: "roll, pass" },
  ]);
});

test("matchFaces pairs each face with its die", () => {
  expect(matchFaces(DICE, [1, 6, 8])).toEqual([
    { face: 1, sides: 6 },
    { face: 6, sides: 6 },
    { face: 8, sides: 8 },
  ]);
});

test.for([[[1, 1]], [[1, 1, 1, 1]], [[7, 1, 1]], [[0, 1, 1]], [[1.5, 1, 1]]])(
  "2d6 and a d8 cannot show %j",
  ([faces]) => {
    expect(refusal(() => matchFaces(DICE, faces))).toBe("wrongDice");
  },
);

test("tryRule lets through an error that is no Refusal", () => {
  expect(() => tryRule(() => JSON.parse("{"))).toThrow(SyntaxError);
});
