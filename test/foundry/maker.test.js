import { describe, expect, test } from "vitest";
import en from "../../lang/en.json";
import es from "../../lang/es.json";
import { Rng } from "../../src/bots/rng.ts";
import { iconFault } from "../../src/cli/icons.ts";
import { BLACK_WHITE } from "../../src/content/games/black-white.ts";
import { generateAntagonist } from "../../src/foundry/black-white/maker/generate.ts";
import { ORIGINS, ROLES, THREATS } from "../../src/foundry/black-white/maker/recipes.ts";
import { pointsSpent, RATING } from "../../src/rules/black-white/advancement.ts";
import { QUALITIES, VULNERABLE } from "../../src/rules/black-white/character.ts";
import { FACTIONS, SLOTS } from "../../src/rules/black-white/energy.ts";
import { resolveHit } from "../../src/rules/black-white/hit.ts";
import { bestSkill } from "../../src/rules/black-white/kit.ts";
import { gatherPool } from "../../src/rules/black-white/pool.ts";
import { isPowered } from "../../src/rules/black-white/powers.ts";
import { valueAt } from "../../src/rules/changes.ts";
import { sum, sumParts, within } from "../../src/rules/numbers.ts";
import { isPossibleEnergy, soulAgent, spirit } from "../rules/black-white/characters.js";
import { fc } from "../rules/properties.js";

const [english, spanish] = [en, es].map(
  (language) => (key, values) => valueAt(language.TRIPTYCH, key).replaceAll(/{(\w+)}/g, (_, name) => values[name]),
);
const recipes = fc.record({
  origin: fc.constantFrom(...ORIGINS),
  role: fc.constantFrom(...ROLES),
  threat: fc.constantFrom(...THREATS),
});
const forAny = (check) => fc.assert(fc.property(recipes, fc.nat(), check));

describe("the maker's generator", () => {
  test("gives one antagonist for one seed, and many for many", () => {
    forAny((recipe, seed) => {
      expect(generateAntagonist(recipe, seed, english)).toEqual(generateAntagonist(recipe, seed, english));
    });
    const recipe = { origin: "society", role: "striker", threat: "boss" };
    const dealt = Array.from({ length: 30 }, (_, seed) => generateAntagonist(recipe, seed, english));
    expect(new Set(dealt.map(({ name }) => name)).size).toBeGreaterThan(20);
    expect(new Set(dealt.map(({ qualities }) => JSON.stringify(qualities))).size).toBeGreaterThan(20);
  });

  test("always builds a legal character, with only what its faction may have", () => {
    forAny((recipe, seed) => {
      const { qualities, energy, origami, powers, corporeality, icon } = generateAntagonist(recipe, seed, english);
      const isAgent = FACTIONS.includes(recipe.origin);
      expect(QUALITIES.filter((one) => Number.isInteger(qualities[one]) && within(qualities[one], RATING))).toEqual(
        QUALITIES,
      );
      expect(isPossibleEnergy(energy, isAgent ? recipe.origin : "society") && within(energy.slots, SLOTS)).toBe(true);
      expect([origami.length > 0, corporeality === null, powers.length > 0]).toEqual([
        isAgent,
        isAgent,
        isPowered(recipe.origin),
      ]);
      expect([iconFault(icon), BLACK_WHITE.pictures.includes(icon)]).toEqual([null, true]);
    });
  });

  test("makes a boss greater than a rival, and a rival than a minion, whatever their seeds", () => {
    forAny((recipe, seed) => {
      const [minion, rival, boss] = THREATS.map((threat, place) => {
        const made = generateAntagonist({ ...recipe, threat }, seed + place, english);
        return [pointsSpent(made.qualities), made.energy.slots, made.skills.length];
      });
      expect(minion.map((least, place) => least < rival[place] && rival[place] < boss[place])).toEqual([
        true,
        true,
        true,
      ]);
    });
  });

  test("never lowers a Quality as the threat of one seed rises", () => {
    forAny((recipe, seed) => {
      const [minion, rival, boss] = THREATS.map(
        (threat) => generateAntagonist({ ...recipe, threat }, seed, english).qualities,
      );
      expect(QUALITIES.filter((one) => minion[one] > rival[one] || rival[one] > boss[one])).toEqual([]);
    });
  });

  test("gives a striker a Skill to attack with, and a guardian and every boss one to defend with", () => {
    forAny(({ origin }, seed) => {
      const area = (role, threat, roll) =>
        bestSkill(generateAntagonist({ origin, role, threat }, seed, english).skills, roll)?.area;
      expect([area("striker", "minion", "attack"), area("guardian", "minion", "defence")]).toEqual([
        "secondary",
        "secondary",
      ]);
      expect(ROLES.map((role) => area(role, "boss", "defence"))).toEqual(ROLES.map(() => "primary"));
    });
  });

  test("builds a boss that is seldom crippled by the best first blow, short of a Strike, where a rival often is", () => {
    const rng = new Rng(1, 0);
    const total = (number) => sum(rng.roll([{ number, sides: 6 }]));
    const shareCrippled = (recipe) => {
      const { origin, qualities, energy, origami, corporeality, skills } = generateAntagonist(recipe, 1, english);
      const faction = corporeality === null ? origin : "society";
      const target = corporeality === null ? soulAgent({ faction, energy }) : spirit({ kind: origin, corporeality });
      const { dice } = gatherPool({
        ratings: Array(origami[0]?.unfurled ? 2 : 1).fill(qualities.defensive),
        faction,
        skill: bestSkill(skills, "defence").area,
        white: Math.min(4, energy.white),
        black: Math.min(4, energy.black),
        wounds: 0,
        adders: [],
        full: false,
        bonuses: "total",
      });
      const hits = Array.from({ length: 200 }, () => {
        // Ishi's Origami, Kendo, sword and four White.
        const attack = { total: total(17) + 2, talons: false, strike: false, kill: false };
        return resolveHit(target, attack, { total: total(sumParts(dice)), block: false }, "asWritten").target;
      });
      return hits.filter((hit) => hit.wounds === VULNERABLE || hit.corporeality?.value === 0).length / hits.length;
    };
    const bosses = ORIGINS.flatMap((origin) => ROLES.map((role) => shareCrippled({ origin, role, threat: "boss" })));
    expect(Math.max(...bosses)).toBeLessThan(0.15);
    expect(shareCrippled({ origin: "society", role: "striker", threat: "rival" })).toBeGreaterThan(0.3);
  });

  test("has whole, distinct words in both languages", () => {
    forAny((recipe, seed) => {
      const both = [english, spanish].map((language) => generateAntagonist(recipe, seed, language));
      for (const { name, tactics, skills, origami } of both) {
        const words = [name, tactics, ...[...skills, ...origami].map((item) => item.name)];
        expect(words.filter((word) => !/^\S.*\S$/.test(word) || /undefined|{/.test(word))).toEqual([]);
        expect(new Set(words).size).toBe(words.length);
      }
      expect(both[1].tactics).not.toBe(both[0].tactics);
      expect(both[1].qualities).toEqual(both[0].qualities);
    });
  });
});
