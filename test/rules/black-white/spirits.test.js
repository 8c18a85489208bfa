import { expect, test } from "vitest";
import { extraLevels, flowOf, isGone } from "../../../src/rules/black-white/character.ts";
import { psychopomp, soulAgent, spirit } from "./characters.js";
import { encounter, playLegal, refusalOf } from "./encounters.js";

const REGAIN = { kind: "regain", who: "spirit" };
const EXORCISE = { kind: "exorcise", who: "agent", target: "spirit" };

test("regaining Corporeality costs one White and stops at 10", () => {
  const regained = (corporeality) => playLegal(encounter(spirit({ corporeality })), REGAIN).characters[0];
  expect([2, 8].map(regained)).toMatchObject([
    { corporeality: { value: 7 }, energy: { white: 3, black: 1 } },
    { corporeality: { value: 10 } },
  ]);
  expect([spirit(), soulAgent({ id: "spirit" })].map((one) => refusalOf(encounter(one), REGAIN))).toEqual([
    "fullCorporeality",
    "fullCorporeality",
  ]);
});

test.for([
  ["no Corporeality", spirit({ corporeality: 0 })],
  ["more Black than White", spirit({ energy: { white: 1, black: 2 } })],
  ["no Corporeality, if it is a Vulnerable Psychopomp", psychopomp({ wounds: 4, corporeality: 0 })],
])("a Spirit can be exorcised with %s", ([, target]) => {
  expect(playLegal(encounter(soulAgent(), target), EXORCISE).characters.map(isGone)).toEqual([false, true]);
});

test.for([
  ["spiritHolds", spirit({ corporeality: 1, energy: { white: 2, black: 2 } })],
  ["spiritHolds", psychopomp({ wounds: 4 })],
  ["psychopompStands", psychopomp({ wounds: 3, corporeality: 0 })],
  ["alreadyExorcised", spirit({ corporeality: 0, exorcised: true })],
  ["notASpirit", soulAgent({ id: "spirit" })],
])("an exorcism is refused with %s", ([reason, target]) => {
  expect(refusalOf(encounter(soulAgent(), target), EXORCISE)).toBe(reason);
});

test("only a Soul Agent exorcises, and the Reconquista pay in Black", () => {
  const faded = spirit({ corporeality: 0 });
  expect(refusalOf(encounter(spirit({ id: "agent" }), faded), EXORCISE)).toBe("notAnExorcist");
  expect(
    playLegal(encounter(soulAgent({ faction: "reconquista" }), faded), EXORCISE).characters[0].energy,
  ).toMatchObject({ white: 1, black: 3 });
});

test("a Spirit has the Society's flow, and like a Society agent gets no extra levels from Black", () => {
  const dark = { energy: { white: 1, black: 3 } };
  expect([flowOf(spirit(dark)), extraLevels(spirit(dark)), extraLevels(soulAgent(dark))]).toEqual(["society", 0, 0]);
});
