import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WORDS } from "../../src/cli/words.ts";
import { DIFFICULTIES, makeFair } from "../../src/lab/black-white/fairness.ts";
import { PLAYER_NAMES } from "../../src/lab/black-white/matchup.ts";
import { fairnessLead, matchupReport } from "../../src/lab/black-white/report.ts";
import { playMatchup } from "../../src/lab/black-white/results.ts";
import { assertRunnable, playFights } from "../../src/lab/black-white/run.ts";
import { recordFight } from "../../src/lab/black-white/simulator.ts";
import { objections, play } from "../../src/rules/black-white/engine.ts";
import { soulAgent, spirit } from "../rules/black-white/characters.js";
import { randomEncounter } from "../rules/black-white/random-encounters.js";
import { seededRng } from "../rules/random-play.js";
import { refusal } from "../rules/refusals.js";
import { AGENTS, matchup, memberOf, shipped } from "./black-white-sides.js";

const TYPES = ["society", "reconquista", "geistesser", "psychopomp", "ordinary"];
const PATROL = ["Capitana Valdemora", shipped("Reconquista Lancer", 2)];
const run = (played, battles = 400, seed = 1) => playMatchup(played, { battles, seed });
const feeble = (id, fields) =>
  memberOf(soulAgent({ id, qualities: { offensive: 0 }, energy: { white: 0 }, ...fields }));

describe("the players", () => {
  test.for([
    ["Society agents", AGENTS],
    ["the Reconquista", PATROL],
    ["Geistesser", ["Doctor Aschen", "The Thin Girl"]],
  ])("with %s on both sides, the bot beats the random player 9 times in 10", async ([, side]) => {
    const { winRate } = await run(matchup(side, side, { players: ["normal", "random"] }), 300);
    expect(winRate.rate).toBeGreaterThan(0.9);
  });

  test("a mirror match is even, and each level beats the one below", async () => {
    const rate = async (...players) => (await run(matchup(PATROL, PATROL, { players }), 600)).winRate;
    const mirror = (await run(matchup(PATROL, PATROL), 2000)).winRate;
    expect([mirror.low < 0.5, mirror.high > 0.5]).toEqual([true, true]);
    expect((await rate("hard", "normal")).low).toBeGreaterThan(0.5);
    expect((await rate("normal", "easy")).low).toBeGreaterThan(0.5);
  });

  test("no command of any player draws an objection, and a recording replays to the same state", () => {
    const settings = fc.record({
      types: fc.array(fc.constantFrom(...TYPES), { minLength: 2, maxLength: 5 }),
      wounds: fc.constantFrom("asWritten", "cumulative"),
      bonuses: fc.constantFrom("total", "dice"),
      origamiUses: fc.constantFrom("unfurling", "roll"),
    });
    const players = fc.tuple(fc.constantFrom(...PLAYER_NAMES), fc.constantFrom(...PLAYER_NAMES));
    const replays = (seed, chosen, bots) => {
      const { characters, rules } = randomEncounter(seededRng(seed), chosen);
      const sides = ["even", "odd"].map((side) =>
        characters.filter((one) => one.side === side).map((one) => memberOf(one)),
      );
      const recorded = JSON.stringify(recordFight(matchup(...sides, { players: bots, rules }), seed, seed % 2));
      const { start, steps, end } = JSON.parse(recorded);
      const replayed = steps.reduce((state, { command }) => {
        expect(objections(state, command)).toEqual([]);
        return play(state, command).state;
      }, start);
      expect(replayed).toEqual(end);
    };
    fc.assert(fc.property(fc.nat(), settings, players, replays), { seed: 1, numRuns: 150 });
  });
});

describe("a run", () => {
  test("gives the same totals whatever was played before it", () => {
    const batch = { matchup: matchup(AGENTS, PATROL), seed: 3, from: 40, below: 80 };
    const first = playFights(batch);
    playFights({ ...batch, matchup: matchup(PATROL, ["Novice Pell", "Doctor Aschen"]) });
    expect(playFights(structuredClone(batch))).toEqual(first);
  });

  test("gives each copy its own wounds", () => {
    const { start, steps } = recordFight(matchup(["Ishi"], [shipped("Reconquista Lancer", 3)]), 1, 0);
    expect(start.fight.order).toEqual([
      "Ishi",
      "Reconquista Lancer",
      "Reconquista Lancer (2)",
      "Reconquista Lancer (3)",
    ]);
    const upToHit = steps.slice(0, steps.findIndex(({ command }) => command.kind === "resolve") + 1);
    const { characters } = upToHit.reduce((state, { command }) => play(state, command).state, start);
    expect(characters.filter(({ wounds }) => wounds > 0)).toHaveLength(1);
  });

  test("starts from each character's present state, under the world's rules", async () => {
    const ishi = shipped("Ishi");
    const hurt = { ...ishi, character: { ...ishi.character, wounds: 4 } };
    expect((await run(matchup([hurt], [ishi]), 100)).winRate.high).toBeLessThan(0.3);
    const weak = [feeble("a", { qualities: { offensive: 1, defensive: 0 } })];
    const rules = { wounds: "cumulative", bonuses: "total", origamiUses: "unfurling" };
    expect((await run(matchup(weak, weak, { rules }), 60)).draws).toBeLessThan(
      (await run(matchup(weak, weak), 60)).draws,
    );
  });

  test("counts deaths, Energy and triangles as its recorded fights show them", async () => {
    const played = matchup(["Ishi"], ["Novice Pell"]);
    const ends = Array.from({ length: 20 }, (_, number) => recordFight(played, 1, number).end.characters[1]);
    const mean = (count) => ends.reduce((total, one) => total + count(one), 0) / ends.length;
    // Pell starts with 1 White, 3 Black and 4 triangles, and each triangle empties a slot.
    expect((await run(played, 20)).characters[1]).toMatchObject({
      dies: mean(({ dead }) => Number(dead)),
      triangles: mean(({ energy }) => 4 - energy.white - energy.black),
      energy: mean(({ energy }) => 5 - 2 * energy.white - energy.black),
      scratches: mean(({ energy }) => energy.scratched),
    });
  });

  test("says that the first blow settles a fight with one weak foe, and none with a crowd", async () => {
    const alone = await run(matchup(["Ishi"], [feeble("a")]), 40);
    expect(alone.sides.map(({ firstBlow }) => firstBlow.settles > 0.9)).toEqual([true, false]);
    const report = matchupReport(alone, WORDS);
    expect(report.lead).toContain("The first blow settles it");
    expect(report.sections.at(-1).rows.map(({ cells }) => cells)).toEqual([
      ["Kendo", "Kendo"],
      ["No Skill", "No Skill"],
    ]);
    const crowd = await run(matchup(["Ishi"], [{ ...feeble("a"), copies: 3 }]), 40);
    expect([crowd.firstBlow, crowd.sides[0].firstBlow.cripples > 0.5]).toEqual([0, true]);
  });

  test("is refused for an empty side, a beaten one, a crowd, or where nobody can hurt anybody", () => {
    const why = (one, other) => refusal(() => assertRunnable(matchup(one, other), 1));
    expect(why(AGENTS, [])).toBe("noCharacters");
    expect(why(AGENTS, [feeble("a", { dead: true })])).toBe("sideBeaten");
    expect(why(AGENTS, [shipped("Kuro", 31)])).toBe("tooManyCharacters");
    expect(why([feeble("a")], [feeble("b")])).toBe("nobodyCanHurt");
    const ghost = memberOf(spirit({ qualities: { offensive: 0 }, energy: { white: 0 } }));
    expect(why([feeble("a", { energy: { white: 1 } })], [ghost])).toBeNull();
  });
});

describe("Make it fair", () => {
  /** The opposition with a proposal's changes made. */
  function changed(members, { changes }) {
    const next = structuredClone(members);
    for (const { member, field, to } of changes) {
      const { energy, qualities } = next[member].character;
      [qualities, energy, next[member]].find((group) => field in group)[field] = to;
    }
    return next;
  }

  test.for([
    ["weaker", PATROL],
    ["stronger", [shipped("Reconquista Lancer")]],
  ])("finds different ways to make an opposition %s, which hold on another seed", async ([, foes]) => {
    const played = matchup(AGENTS, foes);
    const { proposals, fits } = await makeFair(played, { difficulty: "moderate", seed: 1 });
    expect([fits, proposals.length > 1]).toEqual([false, true]);
    for (const proposal of proposals) {
      const { winRate } = await run(matchup(AGENTS, changed(played.sides[1].members, proposal)), 400, 99);
      expect(winRate.high).toBeGreaterThan(DIFFICULTIES.moderate.min);
      expect(winRate.low).toBeLessThan(DIFFICULTIES.moderate.max);
    }
  });

  test("says so when nothing needs to change, and when nothing would do", async () => {
    const lead = async (one, other, difficulty) =>
      fairnessLead(await makeFair(matchup(one, other), { difficulty, seed: 1 }), WORDS);
    expect(await lead(["Ishi"], ["Ishi"], "even")).toContain("Nothing needs to change");
    expect(await lead([feeble("a")], ["Ishi"], "easy")).toContain("No change to the opposition");
  });
});
