import { expect, test } from "vitest";
import { kitFrom, origamiQualities, powerFrom } from "../../../src/rules/black-white/kit.ts";

test("a kit holds the best Skill that helps an attack, and the best that helps a defence", () => {
  const skills = [
    { area: "primary", helps: "none" },
    { area: "void", helps: "both" },
    { area: "secondary", helps: "both" },
    { area: "primary", helps: "attack" },
  ];
  expect(kitFrom(skills, [])).toMatchObject({ attack: { skill: "primary" }, defence: { skill: "secondary" } });
  expect(kitFrom(skills.slice(0, 2), [])).toMatchObject({ attack: { skill: "none" }, defence: { skill: "none" } });
});

test("gear helps the roll that its Quality is used for", () => {
  const gear = [
    { adder: 5, quality: "none" },
    { adder: 4, quality: "perceptive" },
    { adder: 1, quality: "offensive" },
    { adder: 2, quality: "consuming" },
    { adder: 0, quality: "defensive" },
  ];
  expect(kitFrom([], gear)).toMatchObject({ attack: { adder: 2 }, defence: { adder: 0 }, adders: [5, 4, 1, 2, 0] });
});

test("an Origami that names one Quality twice doubles it", () => {
  const counts = ["none", "offensive", "enduring"].map(
    (second) => origamiQualities({ quality: "offensive", second }).length,
  );
  expect(counts).toEqual([1, 1, 2]);
});

test("a GM's own Power is read from its parts, and an opposed one carries no levels", () => {
  const own = {
    kind: "own",
    quality: "none",
    second: "none",
    against: "none",
    againstSecond: "none",
    levels: 2,
    cost: 1,
  };
  expect(powerFrom({ ...own, kind: "lure" })).toBe("lure");
  expect(powerFrom(own)).toEqual({ qualities: [], levels: 2, opposedBy: [], cost: 1 });
  expect(powerFrom({ ...own, second: "seductive", against: "enduring" })).toEqual({
    qualities: ["seductive", "seductive"],
    levels: 0,
    opposedBy: ["enduring"],
    cost: 1,
  });
});
