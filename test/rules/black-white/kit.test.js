import { expect, test } from "vitest";
import { kitFrom } from "../../../src/rules/black-white/kit.ts";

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
