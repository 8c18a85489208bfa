import { expect, test } from "vitest";
import { attentionDrawn } from "../../../src/rules/black-white/attention.ts";
import { preview } from "../../../src/rules/black-white/engine.ts";
import { psychopomp, soulAgent, spirit } from "./characters.js";
import { challenge, encounter } from "./encounters.js";

/** What a command draws to each of the characters. */
function drawn(command, ...characters) {
  const { state } = preview(encounter(...characters), command);
  return characters.map((before, index) => attentionDrawn(command, before, state.characters[index]));
}

const agent = (energy, fields) => soulAgent({ energy: { white: 1, black: 3, ...energy }, ...fields });

test("a Challenge draws 1 to its roller however much Black is spent, and none for White", () => {
  const spending = (points) => drawn(challenge("agent", points), agent(), agent({}, { id: "friend" }));
  expect([{ white: 1 }, { black: 1 }, { black: 3 }].map(spending)).toEqual([
    [0, 0],
    [1, 0],
    [1, 0],
  ]);
});

test("each slot that is scratched draws 2 more", () => {
  expect(drawn(challenge("agent", { black: 1 }), agent({ triangles: 4 }))).toEqual([3]);
  expect(attentionDrawn(challenge("agent"), agent(), agent({ scratched: 2 }))).toBe(5);
});

test("any other command draws only for the slots that it scratches", () => {
  const command = { kind: "resolve", who: "agent" };
  const after = (energy) => attentionDrawn(command, agent({ triangles: 3, scratched: 1 }), agent(energy));
  expect([{ triangles: 4, scratched: 1 }, { scratched: 2 }, { scratched: 0 }].map(after)).toEqual([0, 2, 0]);
});

test("the Society heeds only its own agents", () => {
  const energy = { white: 0, black: 4, triangles: 4 };
  const others = [
    ...["reconquista", "geistesser"].map((faction) => soulAgent({ faction, energy })),
    spirit({ energy }),
    psychopomp({ energy }),
  ];
  expect(others.flatMap((one) => drawn(challenge(one.id, { black: 1 }), one))).toEqual([0, 0, 0, 0]);
});
