import { expect, test } from "vitest";
import { castFor, readStagedFight } from "../../src/lab/staged-fight.ts";

test("a fight's cast fits the number of players, who go first unless they are given a place", () => {
  const fight = readStagedFight(" Scene = The Mill; level=Hard; 2 x Rat; Cat (2 players); Miller (old) (3+ players);");
  expect([fight.scene, fight.level]).toEqual(["The Mill", "hard"]);
  expect(castFor(fight, 2)).toEqual(["players", "Rat", "Rat", "Cat"]);
  expect(castFor(fight, 5)).toEqual(["players", "Rat", "Rat", "Miller (old)"]);
  expect(castFor(readStagedFight("Rat (2-3 players); Players; Imp (2)"), 3)).toEqual(["Rat", "players", "Imp (2)"]);
});

test.for([
  "level=brutal; Rat",
  "map=Mill; Rat",
  "0 x Rat",
  "31 x Rat",
  "Rat (4-2 players)",
  "2 x players; Rat",
  "players; Rat; players",
])("%s is refused", (text) => expect(() => readStagedFight(text)).toThrow("fight.badPart"));

test("a fight needs a foe", () => expect(() => readStagedFight("players")).toThrow("fight.noFoes"));
