import { expect, test } from "vitest";
import { playBatch } from "../../src/lab/manifest/run.ts";
import { playGroups } from "../../src/lab/run.ts";
import { addAt, addBattle, emptyTotals } from "../../src/lab/totals.ts";
import { MARLOWE, matchup, member, play, team, VESPER } from "./matchups.js";

test("one seed gives one result, however the battles are shared out, and another seed another", async () => {
  const played = matchup(3, MARLOWE, VESPER);
  const slow = (batch) => new Promise((resolve) => setTimeout(() => resolve(playBatch(batch)), 5));
  const alone = await play(played, 600);
  expect(await play(played, 600, { lanes: [slow, playBatch, slow] })).toEqual(alone);
  expect((await play(played, 600, { seed: 2 })).abilities).not.toEqual(alone.abilities);
});

test("the runner plays any game, and shares a group's battles among its match-ups", async () => {
  const game = {
    tallies: ["played"],
    assertPlayable: () => {},
    playBatch: ({ matchup: winner, from, below }) => {
      const totals = emptyTotals(["played"]);
      for (let number = from; number < below; number++) addBattle(totals, { first: number % 2, winner, rounds: 1 });
      addAt(totals.tallies.played, winner, below - from);
      return totals;
    },
  };
  const progress = [];
  const onProgress = (played) => progress.push(played);
  expect(await playGroups(game, [[0, 1], [1]], { battles: 600, seed: 1, onProgress })).toMatchObject([
    { battles: 600, wins: [300, 300], firstWins: 300, lengths: [0, 600], tallies: { played: [300, 300] } },
    { battles: 600, wins: [0, 600], tallies: { played: [0, 600] } },
  ]);
  expect(progress.at(-1)).toBe(1200);
});

test.for([
  ["emptySide", matchup(1, MARLOWE, []), 10],
  ["emptyTeam", matchup(1, MARLOWE, team("Alone")), 10],
  ["noAttack", matchup(1, team("Meek", member("Lamb", {}, { kind: "support" })), MARLOWE), 10],
  ["sideTooLarge", matchup(1, Array(21).fill(MARLOWE), VESPER), 10],
  ["tooManyBattles", matchup(1, MARLOWE, VESPER), 10_000_001],
  ["noBattles", matchup(1, MARLOWE, VESPER), 0],
  ["noBattles", matchup(1, MARLOWE, VESPER), 2.5],
])("bad input is refused with %s", async ([reason, played, battles]) => {
  await expect(play(played, battles)).rejects.toMatchObject({ reason });
});
