// The battle that the example tests share, and short ways to write commands. "ours" has "a" and "b"; "theirs" has "foe".
import { manifestationIn, teamIn } from "../../../src/rules/manifest/battle.ts";
import * as engine from "../../../src/rules/manifest/engine.ts";
import { rulesFor } from "../../../src/rules/manifest/rulesets.ts";
import { commandPlayers, fight } from "../fights.js";
import { refusal } from "../refusals.js";
import { abilityUse, battle, effect, manifestation, team } from "./battles.js";

export const { playLegal, overrule } = commandPlayers(engine);

export const ours = (state) => teamIn(state, "ours");
export const theirs = (state) => teamIn(state, "theirs");
export const lpOf = (state, id) => manifestationIn(state, id).lp.value;
export const spaceOf = (state, id) => manifestationIn(state, id).space;
export const refusalOf = (state, command) => refusal(() => engine.play(state, command));
export const legalOfKind = (state, kind, id = "ours") =>
  engine.legalCommands(state, id).filter((command) => command.kind === kind);

/** By default the first ability, with dice that give POWER 4 and SYNC 2 in Ruleset 1. */
export function roll(who, targets, fields = {}) {
  return { kind: "roll", who, ability: 0, targets, centre: null, dice: 1, faces: [4, 1, 1], ...fields };
}

export const resolve = (target) => ({ kind: "resolve", target });
export const boost = (power, sync = 0) => ({ kind: "boost", power, sync });
export const walk = (who, path) => ({ kind: "walk", who, path });
export const shift = (from) => ({ kind: "shift", team: "ours", from });
export const invest = (die, holder) => ({ kind: "invest", team: "ours", die, holder });
export const heal = (who) => ({ kind: "heal", who });
export const ease = (who, condition) => ({ kind: "ease", who, condition });
export const bringOn = (who) => ({ kind: "bringOn", who });
export const useItem = (item, target) => ({ kind: "useItem", team: "ours", item, target });
export const startTurn = (id, round = 1, faces = []) => ({ kind: "startTurn", team: id, round, faces });
export const capture = (target, faces) => ({ kind: "capture", team: "ours", target, faces });
export const endTurn = (id = "ours") => ({ kind: "endTurn", team: id });
export const joinFight = (id = "ours") => ({ kind: "joinFight", team: id });
export const leaveFight = (id = "ours") => ({ kind: "leaveFight", team: id });

export const kindsOf = (events) => events.map(({ kind }) => kind);

/** "a" resolves these effects on a target, by default with POWER 3 and SYNC 2. */
export function hit(
  state,
  power,
  sync = effect(),
  { score = { power: 3, sync: 2 }, attack = true, target = "foe" } = {},
) {
  const use = abilityUse("a", [target], { attack, power, sync }, score);
  const played = engine.play({ ...state, use }, resolve(target));
  return { ...played, kinds: kindsOf(played.events) };
}

/** No fight is under way. Each team and Manifestation takes its fields from the option of its name. */
export function atRest({ rules = rulesFor(1), board = null, others = [], ...fields } = {}) {
  const teams = ["ours", "theirs"].map((id) => team(id, rules.startingStats, fields[id]));
  const members = [
    ["a", "ours"],
    ["b", "ours"],
    ["foe", "theirs"],
  ].map(([id, owner]) => manifestation(id, owner, fields[id]));
  return battle(rules, teams, [...members, ...others], { board });
}

/** A fight has a place for both teams, and neither has joined it. */
export function withFight(options, fields) {
  return { ...atRest(options), fight: fight(["ours", "theirs"], fields) };
}

/** Both teams have joined the fight, and our first turn is due. */
export function beforeOurTurn(options) {
  return overrule(withFight(options), joinFight("ours"), joinFight("theirs"));
}

/** Our first turn is under way. Any pool shows `faces`, or else all ones. */
export function inOurTurn(options, faces) {
  const start = startTurn("ours", 1, faces);
  return (faces ? engine.play : engine.preview)(beforeOurTurn(options), start).state;
}
