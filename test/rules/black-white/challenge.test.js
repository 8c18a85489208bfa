import { describe, expect, test } from "vitest";
import { pointsSpent } from "../../../src/rules/black-white/advancement.ts";
import { QUALITIES } from "../../../src/rules/black-white/character.ts";
import { objections, play } from "../../../src/rules/black-white/engine.ts";
import { usualIntent } from "../../../src/rules/black-white/intent.ts";
import { readChallenge } from "../../../src/rules/black-white/outcome.ts";
import { gatherPool } from "../../../src/rules/black-white/pool.ts";
import { planChallenge } from "../../../src/rules/black-white/roll.ts";
import { refusal, refusalWithValues } from "../refusals.js";
import { psychopomp, soulAgent, spirit, wielding } from "./characters.js";
import { attack, challenge, diceCount, encounter, legalOfKind, overrule, playLegal, refusalOf } from "./encounters.js";

const plan = (character, declaration) => planChallenge(encounter(character), challenge(character.id, declaration));
const diceFor = (character, declaration) => diceCount(encounter(character), challenge(character.id, declaration));
const listed = (parts) => parts.map(({ source, amount }) => `${source} ${amount}`);

describe("a pool", () => {
  const sources = {
    ratings: [0],
    faction: "society",
    skill: "secondary",
    wounds: 1,
    adders: [2],
    full: false,
    bonuses: "total",
    white: 1,
    black: 0,
  };

  test("lists what gave or took dice, a Quality of 0 included, and leaves out the rest", () => {
    const { gathered, dice, bonus } = gatherPool(sources);
    expect([gathered, dice, bonus].map(listed)).toEqual([
      ["quality 0", "skill 2", "white 2", "wounds -1"],
      ["skill 1", "white 2"],
      ["adder 2"],
    ]);
    expect(listed(gatherPool({ ...sources, adders: [], full: true }).bonus)).toEqual(["full 2"]);
  });

  test("names why it cannot be gathered", () => {
    expect(refusal(() => gatherPool({ ...sources, skill: "void" }))).toBe("voidSkill");
    expect(refusalWithValues(() => gatherPool({ ...sources, black: 4 }))).toEqual(["tooMuchEnergy", { limit: 4 }]);
  });

  test("doubles an Origami's Quality, or adds its two", () => {
    const withOrigami = (...origami) =>
      diceFor(soulAgent({ qualities: { offensive: 3, seductive: 1 }, ...wielding(...origami) }), { origami });
    expect([withOrigami("offensive"), withOrigami("seductive", "offensive")]).toEqual([7, 5]);
  });

  test("of an ordinary Spirit loses no dice to wounds", () => {
    expect(diceFor(spirit({ wounds: 2 }), {})).toBe(3);
  });

  test("loses the dice that wounds are said to take, in place of one each", () => {
    const dice = (fields) => diceFor(soulAgent(fields), {});
    expect([dice({ wounds: 2, woundDice: 0 }), dice({ woundDice: 1 })]).toEqual([dice({}), dice({ wounds: 1 })]);
  });
});

describe("declaring a Challenge", () => {
  test.for([
    ["noPaper", soulAgent({ paper: false }), { origami: ["offensive"] }],
    ["noOrigami", psychopomp(), { origami: ["offensive"] }],
    ["notUnfurled", soulAgent(), { origami: ["offensive"] }],
    ["origamiDoesNotServe", soulAgent(wielding("enduring")), { origami: ["enduring"] }],
    ["origamiWithPower", soulAgent({ faction: "geistesser" }), { origami: ["offensive"], power: "lure" }],
    ["noPowers", soulAgent(), { talons: true, intent: "attack" }],
    ["noPowers", spirit(), { power: "lure" }],
    ["notRolled", psychopomp(), { power: "devour" }],
    ["lacksEnergy.black", soulAgent(), { black: 1 }],
    ["lacksEnergy.white", psychopomp(), { white: 4, power: "lure" }],
    ["voidCostsOne", soulAgent(), { skill: "void", white: 2 }],
    ["voidCostsOne", soulAgent({ energy: { white: 2, black: 2 } }), { skill: "void", white: 1, black: 1 }],
  ])("is refused with %s", ([reason, character, declaration]) => {
    expect(refusalOf(encounter(character), challenge(character.id, declaration))).toBe(reason);
  });

  test.for([{ white: -1 }, { black: 0.5 }, { adders: [0.5] }, { talons: true }, { full: true }])(
    "with %j and no intent is refused as incoherent",
    (declaration) => {
      expect(refusalOf(encounter(psychopomp()), challenge("spirit", declaration))).toBe("badDeclaration");
    },
  );

  test.for([{ qualities: ["lucky"] }, { skill: "expert" }, { intent: "flee" }, { power: "toString" }])(
    "with %j is refused as an unknown choice",
    (declaration) => {
      expect(refusalOf(encounter(psychopomp()), challenge("spirit", declaration))).toBe("unknownChoice");
    },
  );

  test.for([
    { qualities: ["defensive", "enduring"] },
    { skill: "primary" },
    { adders: [3] },
    { power: "track" },
    { power: "lure", intent: "defence" },
    { power: "breathWeapon", intent: "defence" },
    { talons: true, intent: "attack" },
  ])("with %j, which the sheet does not give, is for the GM to decide", (declaration) => {
    const state = encounter(
      psychopomp({ kit: { skills: ["secondary"], adders: [2], powers: ["lure", "breathWeapon"] } }),
      soulAgent(),
    );
    expect(objections(state, challenge("spirit", declaration, { targets: ["agent"] }))).toEqual(["gmDecides"]);
  });

  test.for([
    ["noTarget", []],
    ["oneTargetOnly", ["foe", "spirit"]],
    ["selfTarget", ["agent"]],
    ["alreadyGone", ["corpse"]],
  ])("as an attack draws the objection %s for the targets %j", ([reason, targets]) => {
    const state = encounter(soulAgent(), soulAgent({ id: "foe" }), spirit(), soulAgent({ id: "corpse", dead: true }));
    expect(objections(state, attack("agent", targets, []))).toEqual([reason]);
  });

  test("is taken for an attack in Offensive and Consuming, and a defence in Defensive", () => {
    expect(QUALITIES.map(usualIntent)).toEqual(["attack", "defence", "other", "other", "other", "other", "attack"]);
  });

  test("that answers with two Qualities may use an Origami of either", () => {
    const { qualities } = plan(soulAgent(wielding("enduring")), {
      qualities: ["defensive", "enduring"],
      origami: ["enduring"],
    });
    expect(qualities).toEqual(["enduring", "enduring"]);
  });

  test("leaves a kill open only with a Black point that is left over from before it", () => {
    const mayKill = (held, spent) => plan(soulAgent({ energy: { white: 2, black: held } }), spent).mayKill;
    expect([mayKill(1, {}), mayKill(1, { black: 1 }), mayKill(0, { white: 1 })]).toEqual([true, false, false]);
  });

  test("is offered for each Quality, style and amount of Energy", () => {
    const state = encounter(soulAgent({ energy: { white: 1 } }), spirit());
    // An attack and a defence may each go Full, which with a plain roll makes five styles.
    expect(legalOfKind(state, "agent", "challenge")).toHaveLength(QUALITIES.length * 5 * 2);
  });
});

describe("rolling a Challenge", () => {
  test("with a Void Skill needs no dice, and succeeds for one point of either colour", () => {
    const state = encounter(soulAgent({ energy: { white: 2, black: 2 }, kit: { skills: ["void"] } }));
    const played = [{ white: 1 }, { black: 1 }, {}].map((points) =>
      play(state, challenge("agent", { skill: "void", ...points })),
    );
    expect(played.map(({ events: [{ outcome }] }) => [outcome.total, outcome.paperLost])).toEqual([
      [11, false],
      [11, false],
      [0, false],
    ]);
    expect(played[0].state.characters[0].energy.white).toBe(1);
  });

  test("opens an attack only on a success, and makes up an id for one that has none", () => {
    const swing = (faces) => attack("agent", ["spirit"], faces, { id: null });
    const { attacks } = playLegal(encounter(soulAgent(), spirit()), swing([4, 4, 2]), swing([4, 4, 3]));
    expect(attacks).toMatchObject([{ id: "roll1", total: 11, targets: ["spirit"], limit: 1 }]);
  });

  describe("with an Origami", () => {
    const agent = soulAgent({ wounds: 3, ...wielding("offensive") });
    const rollOf = (faces, secrecy = "public") => challenge("agent", { origami: ["offensive"] }, { faces, secrecy });
    const paperless = { ...agent, paper: false, origami: { unfurled: null, uses: 1 } };

    test("loses the paper on all ones, and otherwise changes nothing", () => {
      expect(
        [
          [1, 1],
          [1, 2],
        ].map((faces) => playLegal(encounter(agent), rollOf(faces)).characters[0]),
      ).toEqual([paperless, agent]);
    });

    test("that is blind loses the paper only when it is revealed", () => {
      const { state, events } = play(encounter(agent), rollOf([1, 1], "blind"));
      const revealed = overrule(state, { kind: "revealChallenge", who: "agent", outcome: events[0].outcome });
      expect([state, revealed].map(({ characters }) => characters[0])).toEqual([agent, paperless]);
    });

    test("takes nothing from a Spirit, which has no paper", () => {
      const reveal = { kind: "revealChallenge", who: "spirit", outcome: readChallenge([1], 0, ["offensive"]) };
      expect(overrule(encounter(spirit()), reveal).characters).toEqual([spirit()]);
    });
  });
});

test("a character with 2 in every Quality has spent 14 points", () => {
  expect(pointsSpent(soulAgent().qualities)).toBe(14);
});
