// The odds of a hit are checked against playing every roll of small pools through the engine.
import { expect, test } from "vitest";
import { attackOdds, cancelOdds, defenceOdds, isStopped } from "../../src/odds/black-white/hit.ts";
import { diceToThrow, play } from "../../src/rules/black-white/engine.ts";
import { sum } from "../../src/rules/numbers.ts";
import { PLAIN, psychopomp, soulAgent, spirit, wielding } from "../rules/black-white/characters.js";

const everyRoll = (dice) =>
  dice === 0 ? [[]] : everyRoll(dice - 1).flatMap((faces) => [1, 2, 3, 4, 5, 6].map((face) => [...faces, face]));
const RULES = { wounds: "asWritten", bonuses: "total", origamiUses: "unfurling" };
const FIGHT = { key: "fight", round: 1, current: "foe", order: ["foe", "target"] };
const encounterOf = (characters, more) => ({ rules: RULES, fight: null, characters, attacks: [], rolled: 0, ...more });
const challenge = (who, declared, more) => ({
  kind: "challenge",
  who,
  id: who,
  declaration: { ...PLAIN, ...declared },
  targets: [],
  answers: null,
  secrecy: "public",
  faces: [],
  ...more,
});

const healthOf = ({ wounds, dead, absorbed, corporeality }) => JSON.stringify([wounds, dead, absorbed, corporeality]);
function tally(chances) {
  const totals = {};
  for (const { target, chance } of chances) totals[healthOf(target)] = (totals[healthOf(target)] ?? 0) + chance;
  return totals;
}

/** The target's health after each roll of a command, once the foe's attack has landed. */
function playedOut(encounter, command) {
  const rolls = everyRoll(diceToThrow(encounter, command)[0].number);
  const resolve = { kind: "resolve", who: "foe", attack: "foe", target: "target", kill: false };
  const ends = rolls.map((faces) => {
    const rolled = play(encounter, { ...command, faces }).state;
    const { characters } = rolled.attacks.length > 0 ? play(rolled, resolve).state : rolled;
    return { target: characters.find(({ id }) => id === "target"), chance: 1 / rolls.length };
  });
  return Object.fromEntries(Object.entries(tally(ends)).map(([end, chance]) => [end, expect.closeTo(chance, 10)]));
}

const standing = { id: "old", secrecy: "public", total: 15, block: false, fortress: false, answers: null };
const TARGETS = {
  healthy: soulAgent({ id: "target" }),
  wounded: soulAgent({ id: "target", wounds: 2 }),
  vulnerable: soulAgent({ id: "target", wounds: 4 }),
  Geistesser: soulAgent({ id: "target", faction: "geistesser", absorbed: 2 }),
  Spirit: spirit({ id: "target", corporeality: 3 }),
  Psychopomp: psychopomp({ id: "target", wounds: 3 }),
  defended: soulAgent({ id: "target", defences: [{ ...standing, during: { fight: "fight", round: 0 } }] }),
};

test.each(Object.keys(TARGETS))(
  "the odds of a Strike, and of Talons with a Power, on a %s target match every roll",
  (kind) => {
    const power = { qualities: [], levels: 2, opposedBy: [], cost: 1 };
    for (const [foe, declared] of [
      [soulAgent({ id: "foe", wounds: 1, ...wielding("offensive") }), { origami: ["offensive"], adders: [2] }],
      [psychopomp({ id: "foe" }), { talons: true, power }],
    ]) {
      const encounter = encounterOf([foe, TARGETS[kind]], { fight: FIGHT });
      const command = challenge("foe", { intent: "attack", ...declared }, { targets: ["target"] });
      expect(tally(attackOdds(encounter, command, "target"))).toEqual(playedOut(encounter, command));
    }
  },
);

test.each(
  [false, true].flatMap((strike) => [
    ["target", "defensive", strike],
    ["target", "enduring", strike],
    ["friend", "defensive", strike],
    ["friend", "enduring", strike],
  ]),
)("the odds of the %s's defence with an Origami of %s match every roll (Strike: %s)", (who, quality, strike) => {
  const aimed = { id: "foe", who: "foe", targets: ["target"], limit: 1, resolved: [], time: null };
  const attack = { ...aimed, total: 21, talons: false, mayKill: false, strike };
  const rival = { ...standing, total: 11, answers: "foe", protects: "target", during: null };
  const characters = [
    soulAgent({ id: "foe" }),
    soulAgent({ id: "rival", defences: [rival] }),
    ...["target", "friend"].map((id) => soulAgent({ id, wounds: 1, ...wielding(quality) })),
  ];
  const encounter = encounterOf(characters, { attacks: [attack] });
  const declared = { intent: "defence", qualities: [quality], origami: [quality] };
  const command = challenge(who, declared, { answers: "foe", ...(who === "friend" && { protects: "target" }) });
  expect(tally(defenceOdds(encounter, command, attack))).toEqual(playedOut(encounter, command));
});

test("one defence meets attacks that land together, and none lands on the dead", () => {
  const together = ["one", "two", "three"];
  const blow = { who: "foe", targets: ["target"], resolved: [], time: null, total: 40, limit: 1, talons: false };
  const attacks = together.map((id) => ({ ...blow, id, together, strike: false, mayKill: false }));
  const encounter = encounterOf([soulAgent({ id: "foe" }), soulAgent({ id: "target" })], { attacks });
  const command = challenge("target", { intent: "defence", qualities: ["defensive"] }, { answers: "one" });
  const deaths = (...landing) =>
    sum(defenceOdds(encounter, command, ...landing).map(({ target, chance }) => chance * target.dead));
  expect([deaths(attacks[0]), deaths(...attacks)]).toEqual([0, expect.closeTo(1, 12)]);
});

test("a hit is stopped only if no level lands, not even on a Geistesser's Black, and it is no Strike", () => {
  const encounter = encounterOf([soulAgent({ id: "foe" }), TARGETS.Geistesser]);
  const hits = attackOdds(encounter, challenge("foe", { intent: "attack" }), "target");
  expect(sum(hits.filter(isStopped).map(({ chance }) => chance))).toBeCloseTo(0.5, 12);
  expect(isStopped({ levels: 0, struck: true })).toBe(false);
});

test("a defence cancels five levels with a Block, and one with a Void Skill that is paid for", () => {
  const encounter = encounterOf([soulAgent({ id: "target", wounds: 1, ...wielding("defensive") })]);
  const odds = (declared) =>
    cancelOdds(encounter, challenge("target", { intent: "defence", qualities: ["defensive"], ...declared }));
  const blocks = odds({ origami: ["defensive"] }).filter(({ levels }) => levels === 5);
  expect(blocks).toEqual([{ levels: 5, chance: expect.closeTo(6 ** -4, 12) }]);
  expect(odds({ skill: "void", white: 1 })).toEqual([{ levels: 1, chance: 1 }]);
});
