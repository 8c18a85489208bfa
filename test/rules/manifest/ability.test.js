import { describe, expect, test } from "vitest";
import { effectAt, isLegalSet, payloadOf } from "../../../src/rules/manifest/ability.ts";
import { effectReads, effectsOf, helpsAllies } from "../../../src/rules/manifest/effects.ts";
import { rulesFor } from "../../../src/rules/manifest/rulesets.ts";
import { ability, effect, reaction } from "./battles.js";

describe("an effect's amount", () => {
  test("is the base plus so much a point, rounded down, and nothing at a value of 0", () => {
    const scaled = effect("damage", { base: 2, perPoint: 0.5 });
    expect([effectAt(scaled, 3).amount, effectAt(scaled, 0).kind]).toEqual([3, "none"]);
    expect(effectAt(effect("damage", { perPoint: 0.29 }), 100).amount).toBe(29);
  });

  test("may have other numbers in one ruleset", () => {
    const power = effect("damage", { base: 1, perPoint: 0.5, ruleset3: { base: null, perPoint: 2 } });
    expect([1, 3].map((ruleset) => payloadOf(ability({ power }), ruleset).power)).toMatchObject([
      { base: 1, perPoint: 0.5 },
      { base: 1, perPoint: 2 },
    ]);
  });
});

test("an effect whose amount is 0 is dropped, unless it is damage or text, and only two damages merge", () => {
  const kinds = (power, sync, base = 0) =>
    effectsOf(
      { power: effect(power, { base, perPoint: 0 }), sync: effect(sync, { base, perPoint: 0 }) },
      { power: 1, sync: 1 },
    ).map(({ kind }) => kind);
  expect([
    kinds("damage", "text"),
    kinds("heal", "push"),
    kinds("none", "damage", 1),
    kinds("heal", "damage", 1),
  ]).toEqual([["damage", "text"], [], ["damage"], ["heal", "damage"]]);
});

test("a payload says whether its ability is an attack", () => {
  expect(["attack", "support"].map((kind) => payloadOf(ability({ kind }), 1).attack)).toEqual([true, false]);
});

test("an ability helps allies if its POWER heals, or if its SYNC does and it is no attack", () => {
  const [heal, other] = [effect("heal"), effect("push")];
  const abilities = [
    { kind: "attack", power: heal },
    { kind: "support", power: other, sync: heal },
    { kind: "attack", sync: heal },
    { kind: "support", power: other, sync: other },
  ];
  expect(abilities.map((fields) => helpsAllies(rulesFor(1), payloadOf(ability(fields), 1)))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test("a legal set is two abilities, at least one an attack", () => {
  const thorns = reaction("damage", 2);
  const sets = [[ability(), thorns], [ability()], [thorns, thorns], [ability(), ability(), ability()]];
  expect(sets.map(isLegalSet)).toEqual([true, false, false, false]);
});

test("an effect reads only the fields of its kind", () => {
  const fieldsOf = (kind) => ["amount", "condition", "text"].filter((field) => effectReads(kind, field));
  expect(["none", "damage", "condition", "text"].map(fieldsOf)).toEqual([
    [],
    ["amount"],
    ["amount", "condition"],
    ["text"],
  ]);
});
