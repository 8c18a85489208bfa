import { describe, expect, test } from "vitest";
import { play } from "../../../src/rules/black-white/engine.ts";
import { levelsCarried, resolveHit } from "../../../src/rules/black-white/hit.ts";
import { characterIn } from "../../../src/rules/black-white/state.ts";
import { landTogether } from "../../../src/rules/black-white/volley.ts";
import { expectReversible, fc } from "../properties.js";
import { soulAgent, spirit, wielding } from "./characters.js";
import { attack, defend, encounter, legalOfKind, overrule, playLegal, refusalOf, resolve } from "./encounters.js";

const FOUR_FOURS = [4, 4, 4, 4, 1];
const FOE = soulAgent({ id: "foe" });

describe("a hit", () => {
  const blow = (total, fields) => ({ total, talons: false, strike: false, kill: false, ...fields });
  const parts = (...hit) => resolveHit(...hit, "asWritten").parts.map(({ source, amount }) => `${source} ${amount}`);

  test("lists each level that is added or cancelled", () => {
    const geistesser = soulAgent({ faction: "geistesser", wounds: 1, absorbed: 3 });
    expect(parts(geistesser, blow(25, { talons: true }), { total: 11, block: false })).toEqual([
      "success 1",
      "descriptors 3",
      "talons 1",
      "defence -1",
      "alreadyHurt -1",
      "absorbed -1",
    ]);
    expect(parts(soulAgent(), blow(11), { total: 10, block: false })).toEqual(["success 1"]);
    expect(parts(soulAgent(), blow(11), { total: 16, block: true })).toEqual(["success 1", "block -1"]);
  });

  test("carries a level for its success, for each descriptor, for Talons and for a GM's Power", () => {
    expect([blow(11), blow(20), blow(20, { talons: true, levels: 2 })].map(levelsCarried)).toEqual([1, 3, 6]);
  });

  test("that fails is nothing, even as a Strike", () => {
    expect(resolveHit(soulAgent(), blow(10, { strike: true, kill: true }), null, "asWritten")).toEqual({
      target: soulAgent(),
      parts: [],
      struck: false,
      killed: false,
    });
  });

  test("cannot land on its own roller, or on the dead or gone", () => {
    const state = encounter(
      soulAgent(),
      soulAgent({ id: "dead", dead: true }),
      spirit({ id: "gone", exorcised: true }),
      spirit(),
    );
    const landOn = (target) =>
      refusalOf(overrule(state, attack("agent", [target], [6, 6, 6])), resolve("agent", target));
    expect(["agent", "dead", "gone", "stranger", "spirit"].map(landOn)).toEqual([
      "selfTarget",
      "alreadyGone",
      "alreadyGone",
      "targetGone",
      null,
    ]);
  });

  test("lands only from its roller, on its target, and once", () => {
    const rolled = playLegal(encounter(soulAgent(), FOE, spirit()), attack("agent", ["foe"], [6, 6, 6]));
    const landed = playLegal(rolled, resolve("agent", "foe"));
    expect([refusalOf(rolled, resolve("spirit", "foe")), refusalOf(rolled, resolve("agent", "spirit"))]).toEqual([
      "nothingToApply",
      "notTargeted",
    ]);
    expect([characterIn(landed, "foe").wounds, refusalOf(landed, resolve("agent", "foe"))]).toEqual([
      2,
      "nothingToApply",
    ]);
  });

  test("never heals or leaves the track, and Undo inverts it", () => {
    const wounds = fc.nat(4);
    const targets = fc.oneof(
      fc.record({ wounds, faction: fc.constantFrom("society", "geistesser"), absorbed: fc.nat(5) }).map(soulAgent),
      fc.record({ wounds, kind: fc.constantFrom("ordinary", "psychopomp"), corporeality: fc.nat(10) }).map(spirit),
    );
    const blows = fc.record({ total: fc.nat(60), talons: fc.boolean(), strike: fc.boolean(), kill: fc.boolean() });
    const defences = fc.array(fc.record({ total: fc.nat(40), block: fc.boolean() }), { maxLength: 1 });
    fc.assert(
      fc.property(
        targets,
        blows,
        defences,
        fc.constantFrom("asWritten", "cumulative"),
        (target, { kill, ...rolled }, guards, rule) => {
          const answered = guards.map((one) => ({
            ...one,
            id: "guard",
            secrecy: "public",
            fortress: false,
            answers: "hit",
            during: null,
          }));
          const before = {
            ...encounter(soulAgent({ id: "attacker", faction: "geistesser" }), { ...target, defences: answered }),
            rules: { wounds: rule, bonuses: "total" },
            attacks: [
              {
                ...rolled,
                id: "hit",
                who: "attacker",
                mayKill: true,
                targets: [target.id],
                limit: 1,
                resolved: [],
                time: null,
              },
            ],
          };
          const { characters } = playLegal(before, resolve("attacker", target.id, { kill: kill && rolled.strike }));
          expect(characters[1].wounds).toBeGreaterThanOrEqual(target.wounds);
          expect(characters[1].wounds).toBeLessThanOrEqual(4);
          expect(characters[1].corporeality?.value ?? 0).toBeGreaterThanOrEqual(0);
          expectReversible(before.characters, characters);
        },
      ),
    );
  });
});

describe("a Strike's kill", () => {
  const KILL = resolve("agent", "foe", { kill: true });
  function struck(fields, faces = FOUR_FOURS) {
    const agent = soulAgent({ energy: { white: 2, black: 2 }, ...wielding("offensive"), ...fields });
    return playLegal(
      encounter(agent, soulAgent({ id: "foe", ...wielding("defensive") })),
      attack("agent", ["foe"], faces, { origami: ["offensive"] }),
    );
  }

  test("costs Black, or White for the Reconquista, and nothing if it is Blocked", () => {
    const blocked = playLegal(struck(), defend("foe", "hit", FOUR_FOURS, { origami: ["defensive"] }));
    expect(
      [struck(), struck({ faction: "reconquista" }), blocked].map((state) => playLegal(state, KILL).characters),
    ).toMatchObject([
      [{ energy: { white: 2, black: 1, triangles: 1 } }, { dead: true }],
      [{ energy: { white: 1, black: 2, triangles: 1 } }, { dead: true }],
      [{ energy: { white: 2, black: 2, triangles: 0 } }, { dead: false, wounds: 0 }],
    ]);
  });

  test("among attacks that land together is made if it can be, and otherwise given up", () => {
    const ends = [struck(), struck({ energy: { white: 4, black: 0 } })].map((state) => {
      const { hits } = landTogether(state, KILL.target, ["hit"]);
      return hits.map(({ killed }) => killed);
    });
    expect(ends).toEqual([[true], [false]]);
  });

  test("needs a Strike, and a point kept for it", () => {
    const states = [struck(), struck({}, [6, 6, 6, 6, 6]), struck({ energy: { white: 4, black: 0 } })];
    expect(states.map((state) => refusalOf(state, KILL))).toEqual([null, "noKill", "noKill"]);
    expect(states.map((state) => legalOfKind(state, "agent", "resolve").length)).toEqual([2, 1, 1]);
  });
});

describe("a Feast", () => {
  const ids = ["a", "b", "c", "d", "e", "f"];
  const start = encounter(soulAgent(wielding("consuming")), ...ids.map((id) => spirit({ id })));
  const feast = (faces, targets = ids) =>
    playLegal(start, attack("agent", targets, faces, { qualities: ["consuming"], origami: ["consuming"] }));

  test("reaches as many targets as there are 4s, and with fewer than four only one", () => {
    expect([[4, 4, 4, 4, 4], FOUR_FOURS, [4, 4, 4, 1, 1]].map((faces) => feast(faces).attacks[0].limit)).toEqual([
      5, 4, 1,
    ]);
    const fed = playLegal(feast(FOUR_FOURS), ...ids.slice(0, 4).map((id) => resolve("agent", id)));
    expect([fed.attacks, fed.characters.slice(1).map(({ corporeality }) => corporeality.value)]).toEqual([
      [],
      [8, 8, 8, 8, 10, 10],
    ]);
  });

  test("is offered against each and against all", () => {
    const isPlainFeast = ({ declaration: { origami, intent, full, white } }) =>
      origami.length > 0 && intent === "attack" && !full && white === 0;
    expect(
      legalOfKind(start, "agent", "challenge")
        .filter(isPlainFeast)
        .map(({ targets }) => targets),
    ).toEqual([...ids.map((id) => [id]), ids]);
  });

  test("lands on each target once, however often it is named", () => {
    const { state } = play(feast(FOUR_FOURS, ["a", "a", "b"]), resolve("agent", "a"));
    expect([state.attacks[0].targets, refusalOf(state, resolve("agent", "a"))]).toEqual([["a", "b"], "alreadyApplied"]);
  });

  test("that is read back from a card with its limit reached can be neither applied nor answered", () => {
    const rolled = feast(FOUR_FOURS);
    const state = { ...rolled, attacks: [{ ...rolled.attacks[0], resolved: ids.slice(0, 4) }] };
    expect([resolve("agent", "e"), defend("e", "hit", [])].map((command) => refusalOf(state, command))).toEqual([
      "tooManyTargets",
      "tooLateToDefend",
    ]);
  });
});
