// Builds Black/White encounters, and short ways to write commands in them.
import * as engine from "../../../src/rules/black-white/engine.ts";
import { sum } from "../../../src/rules/numbers.ts";
import { commandPlayers, fight } from "../fights.js";
import { refusal } from "../refusals.js";
import { PLAIN } from "./characters.js";

export const { playLegal, overrule } = commandPlayers(engine);

export const refusalOf = (state, command) => refusal(() => engine.preview(state, command));
export const legalOfKind = (state, who, kind) =>
  engine.legalCommands(state, who).filter((command) => command.kind === kind);
export const diceCount = (state, command) => sum(engine.diceToThrow(state, command).map(({ number }) => number));

/** No fight is under way. */
export function encounter(...characters) {
  return {
    rules: { wounds: "asWritten", bonuses: "total", origamiUses: "unfurling" },
    fight: null,
    characters,
    attacks: [],
    rolled: 0,
  };
}

/** A fight of these characters in this order, in the first one's first turn. */
export function inFight(...characters) {
  const order = characters.map(({ id }) => id);
  return playLegal({ ...encounter(...characters), fight: fight(order) }, startTurn(order[0]));
}

export function challenge(who, declaration = {}, fields = {}) {
  const open = { id: null, targets: [], answers: null, secrecy: "public", faces: [] };
  return { kind: "challenge", who, declaration: { ...PLAIN, ...declaration }, ...open, ...fields };
}

/** Unless it is given another, the attack's id is "hit". */
export function attack(who, targets, faces, { id = "hit", ...declaration } = {}) {
  return challenge(who, { intent: "attack", ...declaration }, { id, targets, faces });
}

export function defend(who, answers, faces, declaration = {}) {
  return challenge(who, { intent: "defence", qualities: ["defensive"], ...declaration }, { answers, faces });
}

export const resolve = (who, target, fields = {}) => ({
  kind: "resolve",
  who,
  attack: "hit",
  target,
  kill: false,
  ...fields,
});
export const startTurn = (who, round = 1) => ({ kind: "startTurn", who, round });
export const endTurn = (who) => ({ kind: "endTurn", who });

/** Ends the turn under way, and starts that of `who`. */
export function passTo(state, who, round = 1) {
  return playLegal(state, endTurn(state.fight.current), startTurn(who, round));
}
