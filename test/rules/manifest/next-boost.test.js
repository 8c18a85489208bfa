import { describe, expect, test } from "vitest";
import { nextBoost } from "../../../src/rules/manifest/next-boost.ts";
import { effect, passive } from "./battles.js";
import { atRest } from "./scenes.js";

const SCORE = { power: 3, sync: 2 };
const attack = (power, sync = effect()) => ({ attack: true, power, sync });
const against = (foe) => ({ battle: atRest({ foe }), user: "a", targets: ["foe"] });

describe("the next Boost", () => {
  test("names only the effect that grows, and how many points that takes", () => {
    const payload = attack(effect("damage"), effect("push", { perPoint: 0.5 }));
    expect(nextBoost(payload, SCORE, "power")).toMatchObject({ points: 1, effects: [{ kind: "damage", amount: 4 }] });
    expect(nextBoost(payload, SCORE, "sync")).toMatchObject({ points: 2, effects: [{ kind: "push", amount: 2 }] });
    expect(nextBoost(payload, SCORE, "sync", against({}))).toMatchObject({ points: 2, fells: [] });
  });

  test("buys nothing for a flat effect, but for the point that starts it or makes a hit", () => {
    const flat = attack(effect(), effect("condition", { base: 2, perPoint: 0 }));
    expect([nextBoost(flat, SCORE, "power"), nextBoost(flat, SCORE, "sync")]).toEqual([null, null]);
    expect(nextBoost(flat, { power: 0, sync: 0 }, "sync")).toMatchObject({ points: 1, effects: [{ amount: 2 }] });
    expect(nextBoost(flat, { power: 0, sync: 0 }, "power")).toEqual({ points: 1, effects: [], fells: [] });
    expect(nextBoost({ ...flat, attack: false }, { power: 0, sync: 0 }, "power")).toBeNull();
  });

  test("counts a known target's passives, LP and conditions", () => {
    const payload = attack(effect("damage"), effect("condition"));
    expect(nextBoost(payload, SCORE, "power", against({ abilities: [passive("armour", 5)] })).points).toBe(3);
    expect(nextBoost(payload, SCORE, "power", against({ lp: 4 }))).toMatchObject({ points: 1, fells: ["foe"] });
    expect(nextBoost(payload, SCORE, "power", against({ lp: 3 }))).toBeNull();
    expect(nextBoost(payload, SCORE, "sync", against({ conditions: { seething: 3 } }))).toBeNull();
  });
});
