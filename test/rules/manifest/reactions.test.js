import { describe, expect, test } from "vitest";
import { play } from "../../../src/rules/manifest/engine.ts";
import { ability, at, board, effect, item, manifestation, reaction } from "./battles.js";
import { endTurn, hit, inOurTurn, kindsOf, lpOf, playLegal, resolve, roll, spaceOf, useItem } from "./scenes.js";

const DAMAGE = effect("damage");
const onAllyHit = (kind, to) => reaction(kind, 2, { trigger: "allyHit", to });
const BODYGUARD = onAllyHit("swap", "ally");

/** "guard" has this reaction, and stands beside "foe". */
function guarded(ownReaction, { guard, owner = "theirs", a } = {}) {
  const others = [manifestation("guard", owner, { ...at(3, 1), abilities: [ownReaction], ...guard })];
  return inOurTurn({ board: board(), a: { ...at(1, 1), ...a }, foe: at(2, 1), others });
}

describe("a bodyguard", () => {
  test("swaps places with its neighbour and takes the hit, once a round", () => {
    const { state, kinds } = hit(guarded(BODYGUARD, { guard: { emotion: "fear" } }), DAMAGE);
    expect(kinds).toEqual(["reaction", "swap", "damage", "caustic"]);
    expect([lpOf(state, "foe"), lpOf(state, "guard"), spaceOf(state, "guard")]).toEqual([9, 6, { x: 2, y: 1 }]);
    expect(hit(state, DAMAGE).kinds).toEqual(["damage"]);
  });

  test.for([
    ["is not beside the target", { guard: at(4, 1) }],
    ["has fallen", { guard: { lp: 0 } }],
    ["is on the other side", { owner: "ours" }],
  ])("that %s does nothing", ([, options]) => {
    expect(hit(guarded(BODYGUARD, options), DAMAGE).kinds).toEqual(["damage"]);
  });

  test("does not step in against a support, or an ally's attack", () => {
    expect(hit(guarded(BODYGUARD), DAMAGE, effect(), { attack: false }).kinds).toEqual(["damage"]);
    expect(hit(guarded(BODYGUARD, { owner: "ours" }), DAMAGE, effect(), { target: "b" }).kinds).toEqual(["damage"]);
  });

  test("that the same burst catches takes only its own share", () => {
    const before = guarded(BODYGUARD, { a: { abilities: [ability({ burst: 1 })] } });
    const state = playLegal(before, roll("a", ["foe"]), resolve("foe"), resolve("guard"));
    expect([lpOf(state, "foe"), lpOf(state, "guard")]).toEqual([5, 5]);
  });
});

describe("a reaction to a hit on a neighbour", () => {
  test("comes before the hit if it shields that neighbour", () => {
    const { state, kinds } = hit(guarded(onAllyHit("shield", "ally")), DAMAGE);
    expect([kinds, lpOf(state, "foe")]).toEqual([["reaction", "shield", "absorb", "damage"], 8]);
  });

  test.for([
    ["heal", "ally", "foe"],
    ["damage", "target", "a"],
    ["shield", "user", "guard"],
  ])("of %s for the %s comes after it, and goes to %s", ([kind, to, who]) => {
    expect(hit(guarded(onAllyHit(kind, to)), DAMAGE).events).toMatchObject([
      { kind: "damage", who: "foe" },
      { kind: "reaction", who: "guard" },
      { kind, who, amount: 2 },
    ]);
  });
});

describe("a reaction to its owner's fall", () => {
  const dying = (kind, to = "target") => ({ lp: 1, abilities: [reaction(kind, 2, { trigger: "falls", to })] });

  test("goes to whoever felled it, and only then", () => {
    expect(lpOf(hit(inOurTurn({ foe: dying("damage") }), DAMAGE).state, "a")).toBe(7);
    expect(hit(inOurTurn({ foe: { ...dying("damage"), lp: 9 } }), DAMAGE).kinds).toEqual(["damage"]);
  });

  test("sets off no other", () => {
    const { state, kinds } = hit(inOurTurn({ a: dying("heal", "ally"), b: { lp: 1 }, foe: dying("damage") }), DAMAGE);
    expect([kinds.filter((kind) => kind === "reaction").length, lpOf(state, "a"), lpOf(state, "b")]).toEqual([1, 0, 1]);
  });

  test("reaches an ally after a fall to a condition", () => {
    const a = { ...dying("heal", "ally"), conditions: { seething: 1 } };
    expect(lpOf(playLegal(inOurTurn({ a, b: { lp: 1 } }), endTurn()), "b")).toBe(3);
  });

  test("has no attacker after a fall to an item, or to its own blow", () => {
    const used = playLegal(
      inOurTurn({ ours: { items: [item("damage")] }, b: dying("damage") }),
      useItem("damage", "b"),
    );
    expect(kindsOf(play(used, resolve("b")).events)).toEqual(["damage", "fall", "reaction"]);
    expect(hit(inOurTurn({ a: dying("push") }), effect("damage", { to: "user" })).kinds).toEqual([
      "damage",
      "fall",
      "reaction",
    ]);
  });

  test("neither drains LP back nor swaps for the fallen", () => {
    const after = (kind) =>
      hit(inOurTurn({ board: board(), a: at(1, 1), foe: { ...at(2, 1), ...dying(kind) } }), DAMAGE).state;
    expect([lpOf(after("drain"), "foe"), spaceOf(after("swap"), "a")]).toEqual([0, { x: 1, y: 1 }]);
  });
});
