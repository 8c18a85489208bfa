import { describe, expect, test } from "vitest";
import { defenceAgainst, DEFENCES_KEPT } from "../../../src/rules/black-white/defences.ts";
import { objections, play } from "../../../src/rules/black-white/engine.ts";
import { readChallenge } from "../../../src/rules/black-white/outcome.ts";
import { characterIn } from "../../../src/rules/black-white/state.ts";
import { withTracker } from "../fights.js";
import { soulAgent, wielding } from "./characters.js";
import {
  attack,
  challenge,
  defend,
  encounter,
  inFight,
  overrule,
  passTo,
  playLegal,
  refusalOf,
  resolve,
  startTurn,
} from "./encounters.js";

const [ISHI, KURO, RUK] = ["ishi", "kuro", "ruk"].map((id) => soulAgent({ id }));
const EIGHTEEN = [6, 6, 6];
const ELEVEN = [5, 5, 1];
const swing = (id = "hit", who = "ishi") => attack(who, ["kuro"], EIGHTEEN, { id });
const land = (state, id = "hit", who = "ishi") => play(state, resolve(who, "kuro", { attack: id }));
const woundsAfter = (...hit) => characterIn(land(...hit).state, "kuro").wounds;
/** The total of the defence that meets an attack as it lands, or null. */
const defenceMet = (...hit) => land(...hit).events[0].defence?.total ?? null;

describe("a defence outside a fight", () => {
  const attacked = playLegal(encounter(ISHI, KURO, RUK), swing(), swing("other"));

  test("counts only against the attack that it answers", () => {
    const state = playLegal(attacked, defend("kuro", "hit", EIGHTEEN));
    expect([woundsAfter(state), woundsAfter(state, "other")]).toEqual([0, 2]);
  });

  test("is not kept if it answers nothing", () => {
    expect(playLegal(attacked, defend("kuro", null, EIGHTEEN)).characters).toEqual(attacked.characters);
  });

  test("is objected to from one who is not the target, and only a defence can answer", () => {
    expect(objections(attacked, defend("ruk", "hit", []))).toEqual(["notTargeted"]);
    expect(refusalOf(attacked, challenge("kuro", {}, { answers: "hit" }))).toBe("badDeclaration");
  });

  test("is refused once the hit has landed, so that it costs nothing", () => {
    expect(refusalOf(land(attacked).state, defend("kuro", "hit", [], { white: 2 }))).toBe("tooLateToDefend");
  });
});

describe("a defence in a fight", () => {
  const start = inFight(ISHI, KURO, RUK);
  const defended = playLegal(overrule(start, swing(), swing("second")), defend("kuro", "hit", EIGHTEEN));

  test("stands against attacks that were rolled before it and after it", () => {
    const state = overrule(defended, swing("later"));
    expect(["hit", "second", "later"].map((id) => woundsAfter(state, id))).toEqual([0, 0, 0]);
  });

  test("is kept by an attack that is applied after the defender's next turn has begun, as its card shows", () => {
    const state = passTo(defended, "kuro");
    const shown = defenceAgainst(state.fight, state.attacks[1], characterIn(state, "kuro"));
    expect([shown.total, defenceMet(state, "second"), woundsAfter(state, "second")]).toEqual([18, 18, 0]);
  });

  test("is kept by such an attack though the defender has since rolled another", () => {
    expect(defenceMet(playLegal(passTo(defended, "kuro"), defend("kuro", null, ELEVEN)), "second")).toBe(18);
  });

  test("does not stand against an attack that is rolled after the defender's next turn has begun", () => {
    expect(defenceMet(overrule(passTo(defended, "kuro"), swing("later")), "later")).toBeNull();
  });

  test("stands against an attack from an earlier turn that had met none", () => {
    expect(defenceMet(playLegal(passTo(playLegal(start, swing()), "kuro"), defend("kuro", null, ELEVEN)))).toBe(11);
  });

  test("is replaced by a second in the same turn, except against the attack that it answered", () => {
    const state = overrule(defended, defend("kuro", null, ELEVEN));
    expect([defenceMet(state), defenceMet(state, "second")]).toEqual([18, 11]);
  });

  test("stands, and its action stays used, when the defender is moved down the tracker and reached again", () => {
    const guarded = passTo(playLegal(passTo(start, "kuro"), defend("kuro", null, EIGHTEEN)), "ruk");
    const reached = overrule(withTracker(guarded, { order: ["ishi", "ruk", "kuro"] }), startTurn("kuro"));
    expect(woundsAfter(overrule(reached, swing("hit", "ruk")), "hit", "ruk")).toBe(0);
    expect(objections(reached, defend("kuro", null, []))).toEqual(["actionUsed.defensive"]);
  });

  test("stands against an attack that was rolled before the fight began", () => {
    const early = withTracker(playLegal(withTracker(start, { round: 0 }), swing()), { round: 1 });
    expect(defenceMet(playLegal(early, defend("kuro", null, ELEVEN)))).toBe(11);
  });

  test("does not carry into another fight or out of this one, though this fight's attacks keep it", () => {
    const states = [withTracker(defended, { key: "next" }), { ...defended, fight: null }].map((state) =>
      overrule(state, swing("later")),
    );
    expect(states.map((state) => [defenceMet(state, "later"), defenceMet(state, "second")])).toEqual([
      [null, 18],
      [null, 18],
    ]);
  });

  test("is forgotten once too many have followed it", () => {
    const { defences } = characterIn(
      overrule(defended, ...Array(DEFENCES_KEPT).fill(defend("kuro", null, ELEVEN))),
      "kuro",
    );
    expect(defences.map(({ total }) => total)).toEqual(Array(DEFENCES_KEPT).fill(11));
  });
});

describe("Fortress", () => {
  const ENDURING = { qualities: ["enduring"], origami: ["enduring"] };
  const FACES = [4, 4, 4, 4, 1];
  const keep = soulAgent({ id: "kuro", ...wielding("enduring") });
  const striker = soulAgent({ id: "ishi", energy: { white: 0, black: 1 }, ...wielding("offensive") });
  const strike = (id = "hit") => attack("ishi", ["kuro"], FACES, { id, origami: ["offensive"] });
  const fortress = challenge("kuro", ENDURING, { id: "walls", faces: FACES });

  test("heals, restores a Geistesser's extra levels, and does not undo a death", () => {
    const hurt = soulAgent({ id: "kuro", faction: "geistesser", wounds: 1, absorbed: 2, ...wielding("enduring") });
    expect(playLegal(encounter(hurt), { ...fortress, faces: [4, 4, 4, 4] }).characters).toMatchObject([
      { wounds: 0, absorbed: 0 },
    ]);
    const reveal = { kind: "revealChallenge", who: "kuro", outcome: readChallenge(FACES, 0, ["enduring"]) };
    expect(overrule(encounter({ ...keep, wounds: 4, dead: true }), reveal).characters).toMatchObject([
      { wounds: 4, dead: true },
    ]);
  });

  test("takes away the wounds of a hit in the same turn of the tracker, but a kill still kills", () => {
    const state = playLegal(inFight(striker, keep), strike(), fortress);
    expect([woundsAfter(state), land(state).events[0].fortress]).toEqual([0, { id: "walls", secrecy: "public" }]);
    expect(characterIn(playLegal(state, resolve("ishi", "kuro", { kill: true })), "kuro").dead).toBe(true);
  });

  test("ends with that turn, except against the attack that it answered", () => {
    const answered = overrule(
      inFight(striker, keep),
      strike(),
      strike("other"),
      defend("kuro", "hit", FACES, ENDURING),
    );
    const state = passTo(answered, "kuro");
    expect([woundsAfter(state), woundsAfter(state, "other")]).toEqual([0, 4]);
  });

  test("outside a fight holds only against the attack that it answers", () => {
    const struck = playLegal(encounter(striker, keep), strike());
    expect(
      [defend("kuro", "hit", FACES, ENDURING), fortress].map((command) => woundsAfter(playLegal(struck, command))),
    ).toEqual([0, 4]);
  });
});
