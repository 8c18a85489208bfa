import { describe, expect, test } from "vitest";
import { diceToThrow, objections, play } from "../../../src/rules/black-white/engine.ts";
import { mayUnfurl } from "../../../src/rules/black-white/origami.ts";
import { refusal } from "../refusals.js";
import { soulAgent, spirit, wielding } from "./characters.js";
import { encounter, inFight, legalOfKind, overrule, playLegal, refusalOf } from "./encounters.js";

const folded = (uses, fields) => soulAgent({ ...wielding("offensive"), origami: { unfurled: null, uses }, ...fields });
const exile = (white, black) => folded(4, { faction: "reconquista", energy: { white, black } });
const unfurl = (faces = [], fields = {}) => ({
  kind: "unfurl",
  who: "agent",
  origami: "blade",
  action: "offensive",
  blind: false,
  faces,
  ...fields,
});

describe("unfurling", () => {
  test("is free of dice and Energy while uses are fewer than White, and counts a use", () => {
    const { state, events } = play(encounter(folded(3)), unfurl());
    expect([state.characters, events]).toEqual([
      [folded(3, { origami: { unfurled: "blade", uses: 4 } })],
      [{ kind: "unfurls", who: "agent" }],
    ]);
  });

  test("needs Soul Paper and, unless a roll is the use, a way to meet Risk imbalance", () => {
    const agents = [folded(0), folded(0, { paper: false }), exile(0, 0)];
    const able = (origamiUses) => agents.map((agent) => mayUnfurl(agent, { origamiUses }));
    expect([able("unfurling"), able("roll")]).toEqual([
      [true, false, false],
      [true, false, true],
    ]);
  });

  test("takes whichever action is chosen", () => {
    const state = playLegal(inFight(folded(0)), unfurl([], { action: "defensive" }));
    expect([objections(state, unfurl([], { action: "defensive" })), legalOfKind(state, "agent", "unfurl")]).toEqual([
      ["actionUsed.defensive"],
      [unfurl()],
    ]);
  });

  test.for([
    ["noPaper", folded(0, { paper: false }), unfurl()],
    ["noOrigami", spirit({ id: "agent" }), unfurl()],
    ["noSuchItem", folded(0), unfurl([], { origami: "fan" })],
    ["unknownChoice", folded(0), unfurl([], { action: "free" })],
    ["cannotPayImbalance", exile(1, 0), unfurl()],
  ])("is refused with %s", ([reason, character, command]) => {
    expect(refusalOf(encounter(character), command)).toBe(reason);
  });
});

describe("Risk imbalance", () => {
  const afterRisk = (agent, faces) => playLegal(inFight(agent), unfurl(faces)).characters[0];

  test("rolls a d6 for each White, for the Reconquista too, and refuses other faces", () => {
    expect([folded(4), exile(2, 0)].map((agent) => diceToThrow(encounter(agent), unfurl()))).toEqual([
      [{ number: 4, sides: 6 }],
      [{ number: 2, sides: 6 }],
    ]);
    expect(refusal(() => play(encounter(folded(4)), unfurl([6, 6])))).toBe("wrongDice");
  });

  test("is free on 10, and costs one White on 9", () => {
    const origami = { unfurled: "blade", uses: 5 };
    expect(
      [
        [3, 3, 3, 1],
        [3, 3, 2, 1],
      ].map((faces) => afterRisk(folded(4), faces)),
    ).toMatchObject([
      { origami, energy: { white: 4, black: 0 } },
      { origami, energy: { white: 3, black: 1 } },
    ]);
  });

  test("costs the Reconquista one Black, which with no White to roll is certain", () => {
    expect(afterRisk(exile(0, 4), []).energy).toMatchObject({ white: 1, black: 3 });
  });

  test("that fails and cannot be paid leaves the Origami folded, and still takes the action", () => {
    const { state, events } = play(inFight(exile(2, 0)), unfurl([1, 2]));
    expect(events).toEqual([{ kind: "staysFolded", who: "agent" }]);
    expect(state.characters).toMatchObject([
      { origami: { unfurled: null, uses: 4 }, energy: { white: 2, black: 0 }, turn: { offensive: true } },
    ]);
  });

  test("that is blind takes the action at once, and shows its result only when it is revealed", () => {
    const faces = [1, 1, 1, 1];
    const { state, events } = play(inFight(folded(4)), unfurl(faces, { blind: true }));
    expect([events, state.characters]).toMatchObject([
      [],
      [{ origami: { unfurled: null }, energy: { white: 4 }, turn: { offensive: true } }],
    ]);
    expect(overrule(state, { kind: "revealUnfurl", who: "agent", origami: "blade", faces }).characters).toEqual([
      afterRisk(folded(4), faces),
    ]);
  });

  test("is not waited for by a blind unfurling that is free", () => {
    expect(playLegal(encounter(folded(0)), unfurl([], { blind: true })).characters[0].origami.unfurled).toBe("blade");
  });
});

test("the GM takes the Soul Paper, which folds the Origami, and returns it, each only where that changes something", () => {
  const [take, give] = ["takePaper", "returnPaper"].map((kind) => ({ kind, who: "agent" }));
  const held = encounter(soulAgent(wielding("offensive")));
  const taken = overrule(held, take);
  expect([taken, overrule(taken, give)].map(({ characters }) => characters[0])).toEqual([
    folded(1, { paper: false }),
    folded(1),
  ]);
  const ghost = encounter(spirit({ id: "agent" }));
  expect([refusalOf(taken, take), refusalOf(ghost, take), refusalOf(held, give), refusalOf(ghost, give)]).toEqual([
    "nothingTo.takePaper",
    "nothingTo.takePaper",
    "nothingTo.returnPaper",
    "nothingTo.returnPaper",
  ]);
});
