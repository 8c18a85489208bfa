import { describe, expect, test } from "vitest";
import { WORDS } from "../../src/cli/words.ts";
import { logOf } from "../../src/lab/manifest/log.ts";
import { makeSide, wildTeams } from "../../src/lab/manifest/matchup.ts";
import { matchupReport, studyReport } from "../../src/lab/manifest/report.ts";
import { rateOf } from "../../src/lab/rates.ts";
import { MARLOWE, matchup, member, OKORO, play, VESPER } from "./matchups.js";

async function verdictFor(wins, draws, battles) {
  const results = await play(matchup(1, MARLOWE, VESPER), 2);
  const sides = results.sides.map((side, index) => {
    const own = index === 0 ? wins : battles - draws - wins;
    return { ...side, wins: own, winRate: rateOf(own, { battles, draws }) };
  });
  return matchupReport({ ...results, sides, draws, battles }, WORDS).lead;
}

test.for([
  [5, 10, "would take more battles"],
  [5950, 10_000, "A fair fight"],
  [6500, 10_000, "The odds favour"],
  [9000, 10_000, "A lopsided fight"],
])("%d wins of %d are told as: %s", async ([wins, battles, verdict]) => {
  expect(await verdictFor(wins, 0, battles)).toContain(verdict);
});

test.for([
  [0, 2000, "A stalemate: 100% of the battles end in a draw."],
  [300, 1700, "A stalemate: 85% of the battles end in a draw. Agent Marlowe wins 15% outright."],
  [
    600,
    1000,
    "A stalemate: 50% of the battles end in a draw. Agent Marlowe wins 30% outright. Agent Vesper wins 20% outright.",
  ],
  [
    600,
    800,
    "A fair fight. The better side, Agent Marlowe, wins 50% of the time. But 40% of the battles are draws, and each counts as half a win.",
  ],
  [1000, 160, "A fair fight. The better side, Agent Marlowe, wins 54% of the time."],
])("%d wins and %d draws in 2,000 battles are told as: %s", async ([wins, draws, verdict]) => {
  expect(await verdictFor(wins, draws, 2000)).toBe(verdict);
});

test("a study flags a row whose battles are mostly draws", async () => {
  const row = { ...(await play(matchup(1, MARLOWE, VESPER), 2)), name: "Row", outlier: false };
  const { sections } = studyReport(
    { study: "teams", seed: 1, rules: [{ ruleset: 1 }], cases: [row, { ...row, draws: 2 }] },
    WORDS,
  );
  expect(sections[0].rows.map(({ flag }) => flag)).toEqual([undefined, "stalemate"]);
});

describe("sides with one name", () => {
  const wild = (name) => makeSide(wildTeams("Wild", [member(name)]));
  const named = (side) => ({ ...side, name: "Us" });

  test.for([
    ["two wild sides", [wild("Imp"), wild("Moth")], ["Wild", "Wild (2)"]],
    ["a mirror match", [makeSide([OKORO]), makeSide([OKORO])], ["Agent Okoro", "Agent Okoro (2)"]],
    [
      "one Agent on both sides",
      [makeSide([OKORO, VESPER]), makeSide([OKORO])],
      ["Agent Okoro + Agent Vesper", "Agent Okoro (2)"],
    ],
    ["two sides given one name", [named(wild("Imp")), named(makeSide([OKORO]))], ["Us", "Us (2)"]],
  ])("are told apart in the results, the report and the log of %s", async ([, sides, names]) => {
    const played = { ruleset: 1, houseRules: {}, sides };
    const results = await play(played, 10);
    expect(results.sides.map(({ name }) => name)).toEqual(names);

    const { title, sections } = matchupReport(results, WORDS);
    expect(title).toBe(names.join(" against "));
    expect(sections[0].rows.slice(0, 2).map(({ label }) => label)).toEqual(names);
    expect(sections.slice(-2).map((one) => one.title)).toEqual(names.map((name) => `Who does the work for ${name}`));

    const endings = Array.from({ length: 10 }, (_, index) => logOf(played, 1, index + 1, WORDS).at(-1).title);
    const winsIn = (name) => endings.filter((ending) => ending.includes(`goes to ${name}, in round`)).length;
    expect(names.map(winsIn)).toEqual(results.sides.map(({ wins }) => wins));
  });
});

test("the log tells a roll, its Boost and its hits in one line", () => {
  const lines = logOf(matchup(1, MARLOWE, VESPER), 1, 1, WORDS).flatMap((passage) => passage.lines);
  const rolls = lines.filter(({ text }) => text.includes("The dice are"));
  expect(rolls.some(({ text }) => text.includes("and the Boost"))).toBe(true);
  expect(rolls.filter(({ results }) => results.length === 0)).toEqual([]);
});
