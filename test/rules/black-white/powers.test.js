import { describe, expect, test } from "vitest";
import { objections, preview } from "../../../src/rules/black-white/engine.ts";
import { answerWins, isOpposed, metresTravelled, OPPOSITIONS } from "../../../src/rules/black-white/powers.ts";
import { planChallenge } from "../../../src/rules/black-white/roll.ts";
import { psychopomp, soulAgent } from "./characters.js";
import {
  attack,
  challenge,
  diceCount,
  encounter,
  inFight,
  legalOfKind,
  overrule,
  playLegal,
  refusalOf,
} from "./encounters.js";

describe("a Power that is rolled", () => {
  test.for([
    ["breathWeapon", "offensive", "consuming"],
    ["track", "perceptive", "perceptive"],
    ["lure", "seductive", "seductive"],
    ["scentOfGuilt", "perceptive", "seductive"],
    ["whisperedPresence", "defensive", "enduring"],
  ])("%s rolls %s and %s", ([power, ...qualities]) => {
    expect(planChallenge(encounter(psychopomp()), challenge("spirit", { power }))).toMatchObject({
      qualities,
      character: { whispering: power === "whisperedPresence" },
    });
  });

  test("costs a point that gives no dice and is outside the limit of four", () => {
    const state = encounter(psychopomp({ energy: { white: 6, slots: 6 } }));
    const command = challenge("spirit", { power: "breathWeapon", talons: true, white: 4, intent: "attack" });
    expect([diceCount(state, command), planChallenge(state, command).cost]).toEqual([13, { white: 6, black: 0 }]);
  });

  test("is offered, with Talons too, only to one who has it, and as an attack only if it is Breath Weapon", () => {
    const kit = { powers: ["talons", "breathWeapon", "lure"], adders: [2] };
    const state = encounter(psychopomp({ kit, energy: { white: 1 } }), soulAgent());
    const declarations = legalOfKind(state, "spirit", "challenge").map(({ declaration }) => declaration);
    const offered = declarations
      .filter(({ power, talons }) => power || talons)
      .map(({ power, intent }) => `${power ?? "talons"} ${intent}`);
    expect(new Set(offered)).toEqual(
      new Set(["talons attack", "breathWeapon attack", "breathWeapon other", "lure other"]),
    );
    expect(objections(state, attack("spirit", ["agent"], [], { power: "lure" }))).toEqual(["gmDecides"]);
  });

  test("is answered with its own Qualities, and a tie goes to whoever resists", () => {
    expect([OPPOSITIONS.scentOfGuilt.qualities, OPPOSITIONS.whisperedPresence.qualities]).toEqual([
      ["defensive", "enduring"],
      ["perceptive"],
    ]);
    expect([11, 12, 13].map((answer) => answerWins("scentOfGuilt", 12, answer))).toEqual([false, true, true]);
    expect([11, 12, 13].map((answer) => answerWins("whisperedPresence", 12, answer))).toEqual([false, false, true]);
    expect(["scentOfGuilt", "track", null].map(isOpposed)).toEqual([true, false, false]);
  });
});

test("a Whispered Presence outlasts other rolls, and ends with the scene", () => {
  const { state } = preview(encounter(psychopomp({ whispering: true })), challenge("spirit"));
  expect(state.characters[0].whispering).toBe(true);
  expect(overrule(state, { kind: "endScene", who: "spirit" }).characters).toEqual([psychopomp()]);
});

describe("Ghostly Mobility", () => {
  const travel = (points) => ({ kind: "travel", who: "agent", points });
  const state = encounter(soulAgent({ faction: "geistesser", kit: { powers: ["ghostlyMobility"] } }));

  test("goes ten times as far for each further point", () => {
    expect([1, 2, 3].map((points) => metresTravelled(psychopomp(), points))).toEqual([2, 20, 200]);
    expect(playLegal(state, travel(2)).characters[0].energy).toMatchObject({ black: 2, triangles: 2 });
  });

  test("takes whole points that are there to spend, and without the Power is for the GM to decide", () => {
    expect(legalOfKind(state, "agent", "travel")).toEqual([1, 2, 3, 4].map(travel));
    expect([0, 1.5, 5].map((points) => refusalOf(state, travel(points)))).toEqual([
      "badDeclaration",
      "badDeclaration",
      "lacksEnergy.black",
    ]);
    expect(objections(encounter(soulAgent({ faction: "geistesser" })), travel(1))).toEqual(["gmDecides"]);
  });
});

describe("Devour White Energy", () => {
  const devour = (who, victim) => ({ kind: "devour", who, victim, amount: 2 });

  test("feeds a Psychopomp White, and a Geistesser Black, in empty slots first", () => {
    const energyAfter = (eater) =>
      overrule(encounter(eater, soulAgent()), devour(eater.id, "agent")).characters.map(({ energy }) => energy);
    expect(energyAfter(psychopomp({ energy: { white: 1, black: 3 } }))).toMatchObject([
      { white: 3, black: 1 },
      { white: 2, black: 2 },
    ]);
    expect(
      energyAfter(soulAgent({ id: "eater", faction: "geistesser", energy: { white: 2, black: 1 } }))[0],
    ).toMatchObject({ white: 1, black: 3 });
  });

  test("takes only from someone else, outside a combat, for one who has Powers, and with the GM's leave", () => {
    const state = encounter(psychopomp(), soulAgent());
    const commands = [devour("spirit", "agent"), devour("agent", "spirit"), devour("spirit", "spirit")];
    expect(commands.map((command) => refusalOf(state, command))).toEqual([null, "noPowers", "selfTarget"]);
    expect([refusalOf(inFight(...state.characters), commands[0]), objections(state, commands[0])]).toEqual([
      "devourInCombat",
      ["gmDecides"],
    ]);
  });
});
