import { describe, expect, test } from "vitest";
import { legalCommands, objections } from "../../../src/rules/black-white/engine.ts";
import { characterIn } from "../../../src/rules/black-white/state.ts";
import { actionsLeft, currentTurn } from "../../../src/rules/black-white/turn.ts";
import { endingOf, nextTurn } from "../../../src/rules/black-white/victory.ts";
import { STALL_ROUNDS } from "../../../src/rules/turn-order.ts";
import { withTracker } from "../fights.js";
import { psychopomp, soulAgent, spirit } from "./characters.js";
import {
  attack,
  challenge,
  defend,
  encounter,
  endTurn,
  inFight,
  legalOfKind,
  overrule,
  passTo,
  playLegal,
  refusalOf,
  resolve,
  startTurn,
} from "./encounters.js";

const MISS = [1, 2, 3];
const SWING = attack("agent", ["spirit"], MISS);
const FULL_SWING = attack("agent", ["spirit"], MISS, { full: true });
const start = inFight(soulAgent(), spirit());

function actionsOf(state, who = "agent") {
  const character = characterIn(state, who);
  return actionsLeft(character.turn, currentTurn(state.fight, character));
}

describe("a turn's actions", () => {
  test("are one offensive and one defensive, going Full takes both, and another Challenge takes none", () => {
    const commands = [SWING, defend("agent", null, MISS), FULL_SWING, challenge("agent", {}, { faces: MISS })];
    expect(commands.map((command) => actionsOf(playLegal(start, command)))).toEqual([
      ["defensive"],
      ["offensive"],
      [],
      ["offensive", "defensive"],
    ]);
    expect(objections(playLegal(start, SWING), FULL_SWING)).toEqual(["actionUsed.offensive"]);
  });

  test("come back with the character's own next turn, and not before", () => {
    const waiting = passTo(playLegal(start, FULL_SWING), "spirit");
    expect([actionsOf(waiting), actionsOf(passTo(waiting, "agent", 2))]).toEqual([[], ["offensive", "defensive"]]);
  });

  test("do not come back when the tracker steps back to an earlier turn", () => {
    const spent = playLegal(passTo(passTo(start, "spirit"), "agent", 2), FULL_SWING);
    expect(actionsOf(overrule(spent, startTurn("agent", 1)))).toEqual([]);
  });

  test("come back as the round ends for one whom the tracker passed over", () => {
    const spent = playLegal(start, defend("spirit", null, MISS, { full: true }));
    expect([1, 2].map((round) => actionsOf(withTracker(spent, { round }), "spirit").length)).toEqual([0, 2]);
  });

  test("are not counted with no fight, before it begins, or for one who has no place in it", () => {
    const states = [
      { ...start, fight: null },
      withTracker(start, { round: 0 }),
      withTracker(start, { order: ["spirit"] }),
    ];
    expect(states.map((state) => playLegal(state, FULL_SWING, FULL_SWING).characters)).toEqual(
      Array(3).fill(start.characters),
    );
  });
});

test.for([
  ["dead", soulAgent({ dead: true })],
  ["exorcised", spirit({ exorcised: true })],
])("one who is %s is objected to for acting, and is offered nothing", ([, character]) => {
  const state = encounter({ ...character, energy: { ...character.energy, white: 1 } });
  const commands = [challenge(character.id), { kind: "meditate", who: character.id }];
  expect([commands.flatMap((command) => objections(state, command)), legalCommands(state, character.id)]).toEqual([
    ["gone", "gone"],
    [],
  ]);
});

describe("turn order", () => {
  test("offers a turn only to the next who stands, once the last has ended", () => {
    const state = inFight(
      soulAgent(),
      soulAgent({ id: "dead", dead: true }),
      spirit({ id: "faded", corporeality: 0 }),
      spirit(),
    );
    const offered = (now) => now.fight.order.flatMap((who) => legalOfKind(now, who, "startTurn"));
    expect([offered(state), offered(playLegal(state, endTurn("agent")))]).toEqual([[], [startTurn("spirit")]]);
  });

  test("objects to a turn out of order or in another round", () => {
    const between = playLegal(start, endTurn("agent"));
    expect([startTurn("agent"), startTurn("spirit", 2)].flatMap((command) => objections(between, command))).toEqual([
      "notYourTurn",
      "notYourTurn",
    ]);
  });

  test("refuses to start a turn with no fight or no round, and to end another's", () => {
    const tries = [
      [encounter(soulAgent()), startTurn("agent")],
      [start, startTurn("agent", 0)],
      [start, endTurn("spirit")],
    ];
    expect(tries.map(([state, command]) => refusalOf(state, command))).toEqual(["noFight", "noFight", "noTurn"]);
  });
});

describe("the end of a fight", () => {
  test.for([
    ["goes on while two sides stand", [soulAgent({ wounds: 4 }), psychopomp({ wounds: 4, corporeality: 1 })], null],
    [
      "goes on while a side has one left",
      [soulAgent({ dead: true }), soulAgent({ id: "ally", side: "agent" }), spirit()],
      null,
    ],
    ["is won when the other side is dead", [soulAgent({ dead: true }), spirit()], { winner: "spirit" }],
    ["is won when a Spirit has no Corporeality", [soulAgent(), spirit({ corporeality: 0 })], { winner: "agent" }],
    ["is a draw when no one stands", [soulAgent({ dead: true }), spirit({ exorcised: true })], { winner: null }],
  ])("%s", ([, characters, ending]) => {
    expect(endingOf({ ...encounter(), characters })).toEqual(ending);
  });

  test.for([
    ["no one is hurt", spirit(), null, 12],
    ["a Spirit is last hurt in round 3", spirit(), 3, 15],
    ["a Geistesser's Black last absorbs a hit in round 3", soulAgent({ id: "spirit", faction: "geistesser" }), 3, 15],
  ])("is a draw twelve rounds on, where %s", ([, foe, hitRound, lastRound]) => {
    let state = playLegal(inFight(soulAgent(), foe), endTurn("agent"));
    while (!endingOf(state) && state.fight.round < 3 * STALL_ROUNDS) {
      const { who, round } = nextTurn(state);
      const hit =
        who === "agent" && round === hitRound ? [attack(who, ["spirit"], [6, 6, 6]), resolve(who, "spirit")] : [];
      state = playLegal(state, startTurn(who, round), ...hit, endTurn(who));
    }
    expect([state.characters.map(({ fight }) => fight.round), endingOf(state)]).toEqual([
      [lastRound, lastRound],
      { winner: null },
    ]);
  });
});
