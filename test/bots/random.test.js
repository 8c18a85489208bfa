import { expect, test } from "vitest";
import { Simulator } from "../../src/lab/manifest/simulator.ts";
import { sameSpace } from "../../src/rules/manifest/board.ts";
import { MARLOWE, matchup, OKORO } from "../lab/matchups.js";

/** Each command of two random bots' first battles, with the state before it. */
function choicesIn(ruleset) {
  const simulator = new Simulator(matchup(ruleset, MARLOWE, OKORO, { players: ["random", "random"] }));
  const choices = [];
  for (let number = 0; number < 3; number++)
    simulator.play(1, number, ({ command }, before) => choices.push({ ...command, before }));
  return choices;
}

test("the random bot walks, Shifts, rolls, Boosts, heals and uses items", () => {
  const kinds = [...new Set(choicesIn(1).map(({ kind }) => kind))];
  expect(kinds).toEqual(expect.arrayContaining(["walk", "shift", "roll", "boost", "heal", "useItem"]));
});

test("the random bot centres each burst on someone, and never takes a die back", () => {
  const choices = choicesIn(3);
  const bursts = choices.filter(({ centre }) => centre);
  expect(bursts.length).toBeGreaterThan(0);
  for (const { centre, before } of bursts)
    expect(before.manifestations.some(({ space }) => sameSpace(space, centre))).toBe(true);
  expect(choices.filter(({ kind, holder }) => kind === "invest" && holder === null)).toEqual([]);
});
