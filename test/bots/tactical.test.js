import { describe, expect, test } from "vitest";
import { botMakers } from "../../src/bots/manifest/bots.ts";
import { TacticalBot } from "../../src/bots/manifest/tactical/bot.ts";
import { Rng } from "../../src/bots/rng.ts";
import { Simulator } from "../../src/lab/manifest/simulator.ts";
import { referee } from "../../src/lab/referee.ts";
import { manifestationIn } from "../../src/rules/manifest/battle.ts";
import { distanceBetween } from "../../src/rules/manifest/board.ts";
import * as engine from "../../src/rules/manifest/engine.ts";
import { RULESETS, rulesFor } from "../../src/rules/manifest/rulesets.ts";
import { nextTurn } from "../../src/rules/manifest/victory.ts";
import { amongWalls, HEALERS, MARLOWE, matchup, OKORO, ROSTER } from "../lab/matchups.js";
import { ability, at, board, effect, manifestation, wall } from "../rules/manifest/battles.js";
import { beforeOurTurn } from "../rules/manifest/scenes.js";

const ABSENT = { lp: 0 };
/** With 25 LP, it outlasts a turn's attacks. */
const STURDY = { tier: 5, bond: 5 };
const FROZEN = { conditions: { frozen: 5 } };
/** Six Moves and a range of 1. */
const MELEE_REACH = 7;

/** A battle in Ruleset 2 on a map 24 squares wide. Ours are "a" and, if it is given, "b". Theirs is "foe". */
function scene({ walls = [], ...units }) {
  return beforeOurTurn({ rules: rulesFor(2), board: board("square", { size: 24, walls }), b: ABSENT, ...units });
}

const tactical = () => new TacticalBot();
const sensible = () => botMakers().sensible();
/** Starts each turn and ends it at once. */
const idle = () => ({
  choose: (battle, who) =>
    battle.fight.current === who
      ? { kind: "endTurn", team: who }
      : { kind: "startTurn", team: who, round: nextTurn(battle).round, faces: [] },
});

/** Plays so many turns, ours first. The referee throws at any command that is not legal. */
function playTurns(start, turns, { ours = tactical(), theirs = idle(), seed = 1 } = {}) {
  const rng = new Rng(seed, 0);
  const commands = [];
  let end = start;
  for (let turn = 0; turn < turns; turn++) {
    const { who } = nextTurn(end);
    do {
      const { command, state } = referee(engine, end, { ours, theirs }[who].choose(end, who), rng);
      commands.push(command);
      end = state;
    } while (end.fight.current !== null);
  }
  return { end, commands, rolls: commands.filter(({ kind }) => kind === "roll") };
}

const gap = (battle, one, other) =>
  distanceBetween("square", manifestationIn(battle, one), manifestationIn(battle, other));

describe("on a map, the tactical bot", () => {
  test("goes round a wall, though the way leads away from the foe", () => {
    const start = scene({ walls: [wall(6, -1, 6, 10)], a: at(4, 1), foe: { ...at(8, 1), ...STURDY } });
    const { commands, rolls } = playTurns(start, 9);
    expect(commands.flatMap(({ path = [] }) => path).some(({ y }) => y >= 10)).toBe(true);
    expect(rolls[0]).toMatchObject({ who: "a", targets: ["foe"] });
  });

  const apart = scene({ a: at(2, 10), foe: at(14, 10) });

  test("keeps out of reach until it can strike first, as the sensible bot does not", () => {
    expect(gap(playTurns(apart, 1).end, "a", "foe")).toBeGreaterThan(MELEE_REACH);
    const firstToStrike = (ours) => playTurns(apart, 3, { ours, theirs: sensible() }).rolls[0].who;
    expect([firstToStrike(tactical()), firstToStrike(sensible())]).toEqual(["a", "foe"]);
  });

  test("closes in on a foe who waits", () => {
    expect(playTurns(apart, 13).rolls).not.toEqual([]);
  });

  /** "a" lasts long and hits softly, and "b" hits hard and has 1 LP. They are wild, so that no Agent can heal it. */
  const strongAndWeak = ({ a, b, foe, walls }) =>
    scene({
      walls,
      ours: { wild: true },
      a: { ...STURDY, abilities: [ability({ range: 4, power: effect("damage", { base: 2, perPoint: 0 }) })], ...a },
      b: { ...STURDY, lp: 1, ...b },
      foe: { ...STURDY, ...foe },
    });

  test("takes the weak out of reach, and leaves the strong to be hit", () => {
    const b = { ...at(8, 10), abilities: [ability({ range: 4 })] };
    const start = strongAndWeak({ a: at(11, 10), b, foe: at(12, 10) });
    const struck = (ours) =>
      playTurns(start, 2, { ours, theirs: sensible() }).rolls.flatMap(({ who, targets }) =>
        who === "foe" ? targets : [],
      );
    expect(struck(tactical())).toEqual(["a", "a"]);
    expect(struck(sensible())).toContain("b");
  });

  test("shields the weak who cannot flee, by standing in a doorway", () => {
    const walls = [wall(10, -1, 10, 10), wall(10, 11, 10, 25)];
    const start = strongAndWeak({ walls, a: at(9, 14), b: { ...at(7, 10), ...FROZEN }, foe: at(13, 10) });
    const isHit = (ours) =>
      playTurns(start, 2, { ours, theirs: sensible() }).rolls.some(({ targets }) => targets.includes("b"));
    expect([isHit(tactical()), isHit(sensible())]).toEqual([false, true]);
  });

  test.for([1, 2, 3, 4])("gathers its attacks on one of three foes that are alike, with seed %d", (seed) => {
    const archer = { abilities: [ability({ range: 8 })] };
    const others = [8, 12].map((y) => manifestation(`foe ${y}`, "theirs", { ...at(12, y), ...archer }));
    const start = scene({
      a: { ...at(8, 9), ...archer },
      b: { ...at(8, 11), ...archer },
      foe: { ...at(12, 10), ...archer },
      others,
    });
    const targets = playTurns(start, 3, { seed }).rolls.flatMap((roll) => roll.targets);
    expect(targets.slice(0, 3)).toEqual([targets[0], targets[0], targets[0]]);
  });
});

describe("the tactical bot gives up a little damage", () => {
  /** Whether "a" uses an attack with this side effect, when it also has a plain one that deals 1 more. */
  function usesSideEffect(sync, { a, foe }) {
    const plain = ability({ range: 6, power: effect("damage", { base: 1 }) });
    const start = scene({
      a: { ...at(10, 10), abilities: [plain, ability({ range: 6, sync })], ...a },
      foe: { ...STURDY, ...foe },
    });
    return playTurns(start, 1).rolls.some((roll) => roll.ability === 1);
  }
  const sniper = { abilities: [ability({ range: 30 })] };

  test("for a push, only if that puts the foe out of reach", () => {
    const pushes = (foe) => usesSideEffect(effect("push"), { a: FROZEN, foe: { ...at(16, 10), ...foe } });
    expect([pushes({}), pushes(sniper)]).toEqual([true, false]);
  });

  test("for Frozen, only if the foe needs to walk", () => {
    const freeze = effect("condition", { condition: "frozen", base: 1, perPoint: 0 });
    const freezes = (foe) => usesSideEffect(freeze, { a: FROZEN, foe: { ...at(14, 10), ...foe } });
    expect([freezes({}), freezes(sniper)]).toEqual([true, false]);
  });

  test("for free Moves, only if they get it away", () => {
    const dashes = (foe) => usesSideEffect(effect("moves"), { foe: { ...at(11, 10), ...foe } });
    expect([dashes({}), dashes(sniper)]).toEqual([true, false]);
  });
});

/** How many of a match-up's first battles the first side wins, and how many are draws. */
function tally(played, battles, makers) {
  const simulator = new Simulator(played, makers);
  const winners = Array.from({ length: battles }, (_, number) => simulator.play(1, number, () => {}).winner);
  return { wins: winners.filter((one) => one === 0).length, draws: winners.filter((one) => one === null).length };
}

describe.for(RULESETS)("in Ruleset %d the tactical bot", (ruleset) => {
  test("chooses the same until the dice differ, whatever dice are to come", () => {
    const { start } = new Simulator(matchup(ruleset, MARLOWE, OKORO)).record(1, 0);
    /** The bot holds the generator of the later dice, as it does in the lab. */
    const firstCommands = (laterSeed, throwsAlike) => {
      const [shared, later] = [new Rng(1, 0), new Rng(laterSeed, 0)];
      const bot = botMakers().tactical(later);
      const chosen = [];
      for (let battle = start, throws = 0; throws <= throwsAlike;) {
        const command = bot.choose(battle, battle.fight.current ?? nextTurn(battle).who);
        chosen.push(command);
        if (engine.diceToThrow(battle, command).length > 0) throws++;
        battle = referee(engine, battle, command, throws <= throwsAlike ? shared : later).state;
      }
      return chosen;
    };
    for (const throwsAlike of [1, 4]) expect(firstCommands(2, throwsAlike)).toEqual(firstCommands(3, throwsAlike));
  });

  // It wins more than 80% of a large sample. At 80%, a sample of this size falls short for 1 seed in 25.
  test("beats the sensible bot in at least 65% of 32 battles between equal teams", () => {
    const players = ["tactical", "sensible"];
    const wins = ROSTER.teams.map((one) => tally(matchup(ruleset, one, one, { players }), 8).wins);
    expect(wins.reduce((total, one) => total + one)).toBeGreaterThanOrEqual(21);
  });

  test("finishes against itself with each team, on open ground and among walls", () => {
    const mirrors = ROSTER.teams.map((one) => matchup(ruleset, one, one, { players: ["tactical", "tactical"] }));
    for (const played of [...mirrors, ...mirrors.map(amongWalls)]) expect(tally(played, 1).draws).toBe(0);
  });
});

describe("healers finish against each other in Ruleset 3", () => {
  const healers = matchup(3, HEALERS, HEALERS);

  /** As at a table after a reload: each command has a new bot, and the fight it sees has lost these fields. */
  function drawsWithout(lost) {
    const forgetful = () => ({
      choose: (battle, who) => tactical().choose({ ...battle, fight: { ...battle.fight, ...lost } }, who),
    });
    return tally(healers, 2, [forgetful, forgetful]).draws;
  }

  test("with no record of the lowest LP", () => {
    expect(drawsWithout({ lowestHealth: null })).toBe(0);
  });

  test("with no tracker to count the rounds", () => {
    expect(drawsWithout({ lowestHealth: null, round: 0 })).toBe(0);
  });
});
