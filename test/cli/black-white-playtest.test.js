import { expect, test } from "vitest";
import { triptych } from "./command.js";
import { scratchFolder } from "./scratch.js";

const { file } = scratchFolder();

const json = (...words) => JSON.parse(triptych("playtest", "--json", ...words).out);

test("Black/White's sides give the usual keys and their costs, with any number of workers", () => {
  const alone = json("examples/lab/ambush.yaml", "--battles", "600", "--workers", "1");
  expect(Object.keys(alone)).toEqual(expect.arrayContaining(["sides", "winRate", "draws", "meanRounds", "firstBlow"]));
  expect(alone.sides.map(({ name }) => name)).toEqual(["Ishi + Ruk + Fuyumi", "The patrol"]);
  expect(alone.characters.at(-1)).toMatchObject({ name: "Reconquista Lancer", copies: 2, dies: expect.any(Number) });
  expect(json("examples/lab/ambush.yaml", "--battles", "600", "--workers", "2")).toEqual(alone);
});

test("copies are counted however they are written", () => {
  const lancers =
    "Reconquista Lancer x2, 3 Reconquista Lancer, Reconquista Lancer, { name: Reconquista Lancer, copies: 2 }";
  const { characters } = json(file("copies.yaml", `sides: [Ishi, [${lancers}]]`), "--battles", "1");
  expect(characters.map(({ copies }) => copies)).toEqual([1, 8]);
});

test("--fair proposes changes that reach the difficulty", () => {
  const { wanted, proposals } = json(file("duel.yaml", "sides: [Ishi, Reconquista Lancer]"), "--fair", "deadly");
  expect(proposals.length).toBeGreaterThan(0);
  expect(proposals.filter(({ winRate: { rate } }) => rate < wanted.min || rate > wanted.max)).toEqual([]);
});

test("a match-up that cannot be played is refused by its cause", () => {
  file("meek.yaml", "- { type: soulAgent, name: Meek, offensive: 0, white: 0 }");
  const errorOf = (text, ...words) => {
    const { status, error } = triptych("playtest", file("bad.yaml", text), ...words);
    return status === 0 ? "" : error;
  };
  expect([
    errorOf("sides: [Ishi, Agent Vesper]"),
    errorOf("sides: [Ishi, []]"),
    errorOf("sources: meek.yaml\nsides: [Meek, Meek]"),
    errorOf("sides: [Ishi, Ruk]\nrules: { wound: cumulative }"),
    errorOf("sides: [Ishi, Ruk]", "--ruleset", "2"),
    errorOf("sides: [Agent Marlowe, Agent Vesper]", "--fair"),
  ]).toEqual(
    [
      "Agent Vesper is from Manifest and Ishi from Black/White",
      "Side 2 is empty",
      "Nobody in this fight can hurt anybody",
      'Did you mean "wounds"?',
      "--ruleset is for Manifest",
      "--fair is for Black/White",
    ].map((cause) => expect.stringContaining(cause)),
  );
});
