import { describe, expect, test } from "vitest";
import { manifestationIn } from "../../../src/rules/manifest/battle.ts";
import { objections, play } from "../../../src/rules/manifest/engine.ts";
import { rulesFor } from "../../../src/rules/manifest/rulesets.ts";
import { at, board, item, LARGE, wall } from "./battles.js";
import {
  atRest,
  bringOn,
  ease,
  heal,
  inOurTurn,
  legalOfKind,
  lpOf,
  ours,
  overrule,
  playLegal,
  refusalOf,
  resolve,
  roll,
  spaceOf,
  useItem,
} from "./scenes.js";

const HURT = { a: { lp: 2, conditions: { giddy: 2, frozen: 5 } }, b: { benched: true } };

describe("healing, easing and bringing on", () => {
  test("heal and ease by Bond, for an action each", () => {
    const state = playLegal(inOurTurn(HURT), heal("a"), ease("a", "frozen"));
    expect(manifestationIn(state, "a")).toMatchObject({ lp: { value: 5 }, conditions: { frozen: 2 } });
    expect(objections(state, roll("a", ["foe"]))).toEqual(["noActions"]);
  });

  test("report what they did", () => {
    expect(
      [heal("a"), ease("a", "giddy"), bringOn("b")].map((command) => play(inOurTurn(HURT), command).events),
    ).toEqual([
      [{ kind: "heal", who: "a", amount: 3 }],
      [{ kind: "ease", who: "a", condition: "giddy", amount: 2 }],
      [{ kind: "manifest", who: "b" }],
    ]);
  });

  test.for([
    ["fullLp", {}, heal("a")],
    ["offTheField", HURT, heal("b")],
    ["noCondition", HURT, ease("a", "hollow")],
    ["noCondition", HURT, ease("a", "sleepy")],
    ["offTheField", HURT, ease("b", "giddy")],
    ["alreadyOnField", {}, bringOn("a")],
    ["wild", { ...HURT, ours: { wild: true } }, heal("a")],
    ["notInBattle", {}, heal("stranger")],
  ])("are refused with %s", ([reason, options, command]) => {
    expect(refusalOf(inOurTurn(options), command)).toBe(reason);
  });

  test("healing another team's Manifestation is objected to, as that team's action out of its turn", () => {
    const state = inOurTurn({ foe: { lp: 1 } });
    expect([objections(state, heal("foe")), legalOfKind(state, "heal")]).toEqual([["notYourTurn"], []]);
  });

  test("one who waits can be brought on, and a fallen one only by an Agent with the variant", () => {
    const isOffered = (options) => legalOfKind(atRest(options), "bringOn").length > 0;
    const again = { rules: rulesFor(1, { remanifesting: true }), a: { lp: 0, benched: true } };
    expect(
      [{}, { a: { benched: true } }, { a: { lp: 0 } }, again, { ...again, ours: { wild: true } }].map(isOffered),
    ).toEqual([false, true, false, true, false]);
    expect(manifestationIn(playLegal(inOurTurn(again), bringOn("a")), "a")).toMatchObject({
      benched: false,
      lp: { value: 3 },
    });
  });
});

describe("one that is brought on appears", () => {
  const waiting = (map, foe, b = at(0, 0)) => inOurTurn({ board: map, b: { ...b, benched: true }, foe });
  const appearsAt = (...scene) => spaceOf(playLegal(waiting(...scene), bringOn("b")), "b");

  test("on its own space if that is free", () => {
    expect(appearsAt(board(), at(1, 0))).toEqual({ x: 0, y: 0 });
  });

  test("on the nearest free space on its side of a wall, if its own is taken", () => {
    expect(appearsAt(board("square", { walls: [wall(0, 1, 9, 1)] }), at(0, 0))).toEqual({ x: 1, y: 0 });
  });

  test("where all of a large token fits, and not astride a wall", () => {
    const map = board("square", { walls: [wall(0, 2, 2, 2)] });
    expect(appearsAt(map, at(0, 0), at(0, 0, LARGE.twoByTwo))).toEqual({ x: 1, y: 0 });
  });

  test("on a taken space only if a GM overrules the lack of room", () => {
    const state = waiting(board("square", { size: 1 }), at(0, 0));
    expect([objections(state, bringOn("b")), legalOfKind(state, "bringOn")]).toEqual([["blocked"], []]);
    expect(spaceOf(overrule(state, bringOn("b")), "b")).toEqual({ x: 0, y: 0 });
  });
});

describe("an item", () => {
  const EQUIPPED = {
    ours: { items: [item("damage"), item("moves", 4), item("none"), { ...item("heal"), uses: { value: 0, max: 1 } }] },
    b: { lp: 0 },
  };

  test("costs an action and a use, and takes effect when it is resolved", () => {
    const paid = playLegal(inOurTurn(EQUIPPED), useItem("damage", "foe"));
    expect([ours(paid).turn.actions, ours(paid).items[0].uses.value, lpOf(paid, "foe")]).toEqual([1, 1, 9]);
    expect(lpOf(playLegal(paid, resolve("foe")), "foe")).toBe(7);
  });

  test("gives free Moves to its own team, and only in that team's turn", () => {
    const movesAfter = (state) => ours(playLegal(state, useItem("moves", "ours"), resolve("ours"))).turn.moves;
    expect([inOurTurn(EQUIPPED), atRest(EQUIPPED)].map(movesAfter)).toEqual([10, 6]);
  });

  test.for([
    ["noSuchItem", useItem("lost", "foe")],
    ["noEffect", useItem("none", "foe")],
    ["noUses", useItem("heal", "a")],
    ["targetOffTheField", useItem("damage", "b")],
    ["notTargeted", useItem("moves", "theirs")],
  ])("is refused with %s", ([reason, command]) => {
    expect(refusalOf(inOurTurn(EQUIPPED), command)).toBe(reason);
  });

  test("is objected to, and not offered, if it would heal one with full LP", () => {
    const state = inOurTurn({ ours: { items: [item("heal")] }, a: { lp: 2 } });
    expect(["a", "b"].map((who) => objections(state, useItem("heal", who)))).toEqual([[], ["fullLp"]]);
    expect(legalOfKind(state, "useItem")).toEqual([useItem("heal", "a")]);
  });

  test("is offered while it has a use and an effect, against each that it can reach", () => {
    expect(legalOfKind(inOurTurn(EQUIPPED), "useItem")).toEqual([
      useItem("damage", "a"),
      useItem("damage", "foe"),
      useItem("moves", "ours"),
    ]);
  });
});
