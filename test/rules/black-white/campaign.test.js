import { describe, expect, test } from "vitest";
import { intentOf } from "../../../src/rules/black-white/challenge.ts";
import { objections, play } from "../../../src/rules/black-white/engine.ts";
import { answerWins } from "../../../src/rules/black-white/powers.ts";
import { psychopomp, soulAgent, wielding } from "./characters.js";
import {
  attack,
  challenge,
  diceCount,
  encounter,
  inFight,
  overrule,
  playLegal,
  refusalOf,
  resolve,
} from "./encounters.js";

const own = (parts) => ({ qualities: [], levels: 0, opposedBy: [], cost: 1, ...parts });

test("meditating in a fight, and attacking or unfurling on another's turn, are objected to", () => {
  const state = inFight(soulAgent({ id: "first" }), soulAgent(wielding("offensive")));
  const unfurl = (action) => ({ kind: "unfurl", who: "agent", origami: "blade", action, blind: false, faces: [] });
  const commands = [
    { kind: "meditate", who: "agent" },
    attack("agent", ["first"]),
    unfurl("offensive"),
    unfurl("defensive"),
  ];
  expect(commands.map((command) => objections(state, command))).toEqual([
    ["needsQuiet"],
    ["notYourTurn"],
    ["notYourTurn"],
    [],
  ]);
});

test("cleansing clears the triangles, and leaves a scratched slot", () => {
  const cleanse = { kind: "cleanse", who: "agent" };
  const state = overrule(encounter(soulAgent({ energy: { white: 3, triangles: 4, scratched: 1 } })), cleanse);
  expect([state.characters[0].energy, refusalOf(state, cleanse)]).toMatchObject([
    { triangles: 0, scratched: 1 },
    "nothingTo.cleanse",
  ]);
});

describe("a GM's own Power", () => {
  const holding = (power) =>
    encounter(psychopomp({ kit: { powers: [power] }, qualities: { seductive: 3 } }), soulAgent());

  test("adds its Qualities and its levels, at its own cost", () => {
    const power = own({ qualities: ["seductive", "seductive"], levels: 2, cost: 3 });
    const rolled = attack("spirit", ["agent"], [2, 2, 2, 2, 1, 1, 1], { power });
    const [spirit, agent] = playLegal(holding(power), rolled, resolve("spirit", "agent")).characters;
    expect([spirit.energy.white, agent.wounds]).toEqual([1, 3]);
  });

  test("with levels alone keeps the roll's Quality, and joins an Origami", () => {
    const power = own({ levels: 1 });
    const kit = { ...wielding("offensive").kit, powers: [power] };
    const state = encounter(soulAgent({ faction: "geistesser", ...wielding("offensive"), kit }));
    expect([[], ["offensive"]].map((origami) => diceCount(state, challenge("agent", { power, origami })))).toEqual([
      3, 5,
    ]);
  });

  test("with only text is paid for, and not rolled", () => {
    const state = holding(own());
    const whiteAfter = (cost) => overrule(state, { kind: "usePower", who: "spirit", cost }).characters[0].energy.white;
    expect([whiteAfter(0), whiteAfter(2), refusalOf(state, challenge("spirit", { power: own() }))]).toEqual([
      4,
      2,
      "notRolled",
    ]);
  });

  test("is rolled for what its parts suggest, and loses a tie to whoever resists it", () => {
    const opposed = own({ qualities: ["offensive", "offensive"], opposedBy: ["enduring"] });
    const powers = [
      opposed,
      own({ levels: 1 }),
      own({ qualities: ["enduring", "defensive"] }),
      "track",
      "breathWeapon",
    ];
    expect([powers.map(intentOf), answerWins(opposed, 12, 12)]).toEqual([
      ["other", "attack", "defence", "other", "attack"],
      true,
    ]);
  });
});

describe("where each roll with an Origami is a use", () => {
  const withUses = (uses) => {
    const state = encounter(soulAgent({ ...wielding("offensive"), origami: { unfurled: "blade", uses } }));
    return { ...state, rules: { ...state.rules, origamiUses: "roll" } };
  };
  const roll = (faces, declaration, fields) =>
    challenge("agent", { origami: ["offensive"], ...declaration }, { faces: [3, 3, 3, 3, 3, ...faces], ...fields });
  const after = (state, command) => {
    const { origami, energy } = playLegal(state, command).characters[0];
    return [origami.uses, energy.white];
  };

  test("unfurling is none, and a free roll is one", () => {
    const unfurl = { kind: "unfurl", who: "agent", origami: "blade", action: "offensive", blind: false, faces: [] };
    expect([after(withUses(9), unfurl), after(withUses(3), roll([]))]).toEqual([
      [9, 4],
      [4, 4],
    ]);
  });

  test("a later roll risks imbalance with dice of its own, and must keep a point to pay", () => {
    const state = withUses(4);
    expect([after(state, roll([1, 2, 3, 4])), after(state, roll([1, 2, 3, 3]))]).toEqual([
      [5, 4],
      [5, 3],
    ]);
    expect(play(state, roll([4, 4, 4, 4])).events[0].outcome).toMatchObject({ total: 15, ultimate: null });
    expect(refusalOf(state, roll([], { white: 4 }))).toBe("keepPointForImbalance");
  });

  test("a blind roll's imbalance is paid when it is revealed", () => {
    const { state, events } = play(withUses(4), roll([1, 1, 1, 1], {}, { secrecy: "blind" }));
    const revealed = overrule(state, { kind: "revealChallenge", who: "agent", outcome: events[0].outcome });
    expect([state, revealed].map(({ characters }) => characters[0].energy.white)).toEqual([4, 3]);
  });
});
