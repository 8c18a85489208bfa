import { describe, expect, test } from "vitest";
import { objections, play } from "../../../src/rules/black-white/engine.ts";
import { characterIn } from "../../../src/rules/black-white/state.ts";
import { soulAgent, wielding } from "./characters.js";
import {
  attack,
  defend,
  encounter,
  inFight,
  legalOfKind,
  overrule,
  playLegal,
  refusalOf,
  resolve,
} from "./encounters.js";

const cast = (ruk = {}, foe = {}) => [
  soulAgent({ id: "foe", ...foe }),
  soulAgent({ id: "fuyumi" }),
  soulAgent({ id: "ruk", ...ruk }),
  soulAgent({ id: "noor" }),
];
const protect = (who, faces, declaration) => ({ ...defend(who, "hit", faces, declaration), protects: "fuyumi" });
const blow = attack("foe", ["fuyumi"], [6, 6, 6]);
const landed = (state) => play(state, resolve("foe", "fuyumi")).events[0];

describe("protecting someone", () => {
  test.for([inFight, encounter])("cancels the hit, and the protector takes no harm", (start) => {
    const state = playLegal(start(...cast()), blow, protect("ruk", [5, 5, 5]));
    expect([
      landed(state).protector,
      playLegal(state, resolve("foe", "fuyumi")).characters.map((one) => one.wounds),
    ]).toEqual(["ruk", [0, 0, 0, 0]]);
  });

  test("takes the defensive action, and counts against that one attack alone", () => {
    const state = playLegal(inFight(...cast()), blow, protect("ruk", [5, 5, 5]));
    expect(objections(state, defend("ruk", null, []))).toEqual(["actionUsed.defensive"]);
    for (const target of ["ruk", "fuyumi"]) {
      const again = overrule(state, attack("foe", [target], [6, 6, 6], { id: "next" }));
      expect(play(again, resolve("foe", target, { attack: "next" })).events[0].defence).toBeNull();
    }
  });

  test.for([
    [[4, 4, 4], [5, 5, 5], [1, 1, 1], "ruk"],
    [[5, 5, 5], [5, 5, 5], [4, 4, 4], null],
    [[5, 5, 5], [5, 5, 6], [6, 6, 6], "noor"],
  ])("counts the best of %j, %j and %j", ([own, ruk, noor, best]) => {
    const rolls = [defend("fuyumi", "hit", own), protect("ruk", ruk), protect("noor", noor)];
    expect(landed(playLegal(inFight(...cast()), blow, ...rolls)).protector).toBe(best);
  });

  test("stops a Strike with a Block, though another's total is higher", () => {
    const strike = attack("foe", ["fuyumi"], [4, 4, 4, 4, 1], { origami: ["offensive"] });
    const state = playLegal(
      inFight(...cast(wielding("defensive"), wielding("offensive"))),
      strike,
      defend("fuyumi", "hit", Array(7).fill(6), { white: 2 }),
      protect("ruk", [4, 4, 4, 4, 1], { origami: ["defensive"] }),
    );
    expect(landed(state)).toMatchObject({ protector: "ruk", struck: false, parts: [{}, {}, { source: "block" }] });
  });

  test("is offered to everyone but the attacker, and only while the hit is open", () => {
    const state = playLegal(encounter(...cast()), blow);
    const mayProtect = (who) => legalOfKind(state, who, "challenge").some(({ protects }) => protects === "fuyumi");
    expect(["foe", "ruk"].map(mayProtect)).toEqual([false, true]);
    expect(objections(state, { ...protect("ruk", []), protects: "noor" })).toEqual(["notTargeted"]);
    expect(refusalOf(state, { ...protect("ruk", []), answers: null })).toBe("badDeclaration");
    const after = playLegal(state, resolve("foe", "fuyumi"));
    expect([refusalOf(after, protect("ruk", [])), characterIn(after, "fuyumi").wounds]).toEqual(["tooLateToDefend", 2]);
  });
});

test("a defence against one of a mob's attacks meets the others too, and a protector's does not", () => {
  const rolled = playLegal(encounter(...cast()), blow, attack("noor", ["fuyumi"], [6, 6, 6], { id: "next" }));
  const state = { ...rolled, attacks: rolled.attacks.map((one) => ({ ...one, together: ["hit", "next"] })) };
  const met = (defence) =>
    play(playLegal(state, defence), resolve("noor", "fuyumi", { attack: "next" })).events[0].defence;
  expect([met(defend("fuyumi", "hit", [5, 5, 5]))?.total, met(protect("ruk", [5, 5, 5]))]).toEqual([15, null]);
});
