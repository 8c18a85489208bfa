import { describe, expect, test } from "vitest";
import { WORDS } from "../../src/cli/words.ts";
import { logOf } from "../../src/lab/manifest/log.ts";
import { matchupReport } from "../../src/lab/manifest/report.ts";
import { sidesOnScene } from "../../src/lab/manifest/scene.ts";
import { Simulator } from "../../src/lab/manifest/simulator.ts";
import { SpaceNames } from "../../src/lab/manifest/space-names.ts";
import { isOnMap, spacesWithin } from "../../src/rules/manifest/board.ts";
import { NO_OBJECTIVE } from "../../src/rules/manifest/objective.ts";
import { rulesFor } from "../../src/rules/manifest/rulesets.ts";
import { BETWEEN_TURNS, NO_FIGHT } from "../../src/rules/manifest/state.ts";
import { at, battle, board, LARGE, manifestation, team, wall } from "../rules/manifest/battles.js";
import { MARLOWE, matchup, member, play, team as freshTeam, VESPER } from "./matchups.js";

const STATS = { anger: 9, fear: 0, delight: 2, grief: 1 };
const AGENTS = [team("ada", STATS, at(0, 0)), team("bex", STATS)];
const HOUND = manifestation("hound", "ada", { ...at(1, 1), lp: 4, conditions: { giddy: 2 } });
const OGRE = manifestation("ogre", "bex", at(6, 1, LARGE.twoByTwo));

/** Everyone is named by the capitals of their id, without its digits. */
function onScene(teams, manifestations, { ruleset = 1, ...fields } = {}) {
  const state = battle(rulesFor(ruleset), teams, manifestations, { board: board(), ...fields });
  const nameOf = ({ id }) => id.replace(/\d/, "").toUpperCase();
  const named = { name: "Yard", battle: state, hasColumns: false, nameOf, abilityNamesOf: () => ["Jab"] };
  return { ruleset, houseRules: {}, ...sidesOnScene(named) };
}

const withObjective = (played, objective) => ({ ...played, objective: { ...NO_OBJECTIVE, ...objective } });

/** Round 3 of Ruleset 3, in which Cy has been skipped, Ada's hound has acted, and Bex is to come. */
function midFight() {
  const joined = (round) => ({ ...NO_FIGHT, key: "combat", round });
  const pool = ["hound", "imp"].map((holder) => ({ face: 6, sides: 6, holder }));
  const turn = { ...BETWEEN_TURNS, key: "combat.3", moves: 0, pool, poolRolled: true, acted: ["hound"] };
  const teams = [
    team("ada", STATS, { fight: joined(3), turn }),
    team("bex", STATS, { fight: joined(2) }),
    team("cy", STATS, { side: "bex" }),
  ];
  const others = [manifestation("imp", "ada", at(5, 1)), manifestation("wisp", "cy", at(9, 9))];
  const fight = { key: "combat", round: 3, order: ["cy", "ada", "bex"], current: "ada", lowestHealth: null };
  return onScene(teams, [HOUND, { ...OGRE, tier: 5, bond: 5, lp: { value: 25 } }, ...others], { ruleset: 3, fight });
}

describe("a scene", () => {
  test.for(["square", "hex"])("of %s spaces starts as it stands, and is fought round its wall", (grid) => {
    const walled = board(grid, { walls: [wall(4, 0, 4, 6)] });
    const simulator = new Simulator(onScene(AGENTS, [HOUND, OGRE], { board: walled }));
    const [one, other] = [0, 1].map((number) => simulator.record(1, number));
    expect(one.start).toMatchObject({
      board: walled,
      teams: [{ id: "ADA", stats: STATS, ...at(0, 0) }, { space: null }],
      manifestations: [
        { id: "HOUND", lp: { value: 4 }, conditions: { giddy: 2 }, ...at(1, 1) },
        { id: "OGRE", ...at(6, 1, LARGE.twoByTwo) },
      ],
    });
    expect([one.start.fight.order, other.start.fight.order]).toEqual([
      ["ADA", "BEX"],
      ["BEX", "ADA"],
    ]);
    expect(one.winner).not.toBeNull();
    expect(one.steps.flatMap(({ command }) => command.path ?? []).some(({ y }) => y >= 6)).toBe(true);
  });

  test("in mid-fight goes on with the turn under way, and then by the tracker, in every battle", async () => {
    const played = midFight();
    const { steps } = new Simulator(played).record(1, 1);
    const commands = steps.map(({ command }) => command);
    expect(commands[0]).toMatchObject({ kind: "roll", who: "IMP" });
    expect(commands.filter(({ kind }) => kind === "startTurn").slice(0, 2)).toMatchObject([
      { team: "BEX", round: 3 },
      { team: "CY", round: 4 },
    ]);
    expect(logOf(played, 1, 1, WORDS)[1]).toMatchObject({ title: "Round 3: ADA" });
    const report = matchupReport(await play(played, 10), WORDS);
    expect(report.tags).toEqual(expect.arrayContaining(["Scene: Yard", "From round 3"]));
    expect(JSON.stringify(report)).not.toMatch(/goes? first|open ground/);
  });

  test("gives a side's wild ones one turn, and leaves out whoever is not on the map", () => {
    const wild = ["rat1", "rat2"].map((id) => team(id, STATS, { side: "wild", wild: true }));
    const rats = wild.map(({ id }, x) => manifestation(id, id, at(x, 5)));
    const absent = [manifestation("parked", "ada", at(-3, 0)), manifestation("unplaced", "bex")];
    const { sides, scene } = onScene([AGENTS[0], { ...AGENTS[1], ...at(7, 7) }, ...wild], [HOUND, ...absent, ...rats]);
    expect(sides.map(({ teams }) => teams.map(({ members }) => members.map(({ name }) => name)))).toEqual([
      [["HOUND"]],
      [["RAT (2)", "RAT (3)"]],
    ]);
    expect(scene.board.obstacles).toEqual([{ x: 7, y: 7 }]);
  });

  test.for(["square", "hex"])("has a name of its own for each of its %s spaces", (grid) => {
    const wide = board(grid, { bounds: { left: 4.01, top: 3.2, right: 33.99, bottom: 9 } });
    const spaces = spacesWithin(grid, at(10, 5), 40).filter((space) => isOnMap(wide, space));
    const names = spaces.map((space) => new SpaceNames({ board: wide, hasColumns: false }).of(space));
    expect(new Set(names).size).toBe(spaces.length);
    expect(names).toEqual(expect.arrayContaining(["A1", "A2", "Z3", "AB5"]));
  });
});

describe("an objective", () => {
  const usual = matchup(1, MARLOWE, VESPER);

  test("of holding out gives the defender every battle that reaches the limit, and the report says so", async () => {
    const [drawn, held] = await Promise.all(
      [null, 1].map((defender) => play(withObjective(usual, { lastRound: 2, defender }), 100)),
    );
    const reached = held.objective.endings.lastRound;
    expect([reached > 0, drawn.draws, held.draws]).toEqual([true, reached, 0]);
    expect([held.sides[1].wins - drawn.sides[1].wins, held.lengths.length]).toEqual([reached, 2]);
    expect(matchupReport(held, WORDS).lead).toMatch(/^Agent Vesper wins by holding out to the end of round 2\. /);
  });

  test("of a fall ends the battle at that blow, against the creature's side", async () => {
    const played = withObjective(usual, { fall: "Tripwire" });
    const simulator = new Simulator(played);
    const felled = Array.from({ length: 30 }, (_, number) => simulator.record(1, number)).filter(
      ({ cause }) => cause === "fall",
    );
    expect(new Set(felled.map(({ winner }) => winner))).toEqual(new Set([0]));
    expect(felled.some(({ end }) => end.manifestations.slice(3).some(({ lp }) => lp.value > 0))).toBe(true);
    const { lead, sections } = matchupReport(await play(played, 30), WORDS);
    expect(lead).toMatch(/^Agent Marlowe wins as soon as Tripwire falls\. /);
    expect(sections[2].rows[0]).toMatchObject({ label: "Tripwire falls", bar: { rate: felled.length / 30 } });
  });

  test("lets a defender with no attack hold out", async () => {
    const meek = matchup(1, freshTeam("Meek", member("Lamb", {}, { kind: "support" })), VESPER);
    expect((await play(withObjective(meek, { lastRound: 1, defender: 0 }), 20)).sides[0].wins).toBeGreaterThan(0);
  });
});

const FELLED = manifestation("pup", "ada", { ...at(2, 2), lp: 0 });
const THIRD = [
  [...AGENTS, team("cy", STATS)],
  [HOUND, OGRE, manifestation("wisp", "cy", at(9, 9))],
];

test.for([
  ["emptyScene", () => onScene(AGENTS, [])],
  ["oneSideOnly", () => onScene(AGENTS, [HOUND])],
  ["tooManySides", () => onScene(...THIRD)],
  ["sideBeaten", () => onScene(AGENTS, [FELLED, OGRE])],
  ["badRoundLimit", () => withObjective(midFight(), { lastRound: 0 })],
  ["badRoundLimit", () => withObjective(midFight(), { lastRound: 3.5 })],
  ["roundLimitPassed", () => withObjective(midFight(), { lastRound: 2 })],
  ["notInFight", () => withObjective(midFight(), { fall: "Nobody" })],
  ["alreadyFallen", () => withObjective(onScene(AGENTS, [HOUND, FELLED, OGRE]), { fall: "PUP" })],
])("bad input is refused with %s", async ([reason, make]) => {
  await expect((async () => play(make(), 2))()).rejects.toMatchObject({ reason });
});
