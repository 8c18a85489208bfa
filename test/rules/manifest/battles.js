// Builds the parts of a Manifest battle, with plain defaults.
import { maxLp } from "../../../src/rules/manifest/battle.ts";
import { NO_PARTS } from "../../../src/rules/manifest/conditions.ts";
import { NO_BOOST } from "../../../src/rules/manifest/power-roll.ts";
import { COMMON_NUMBERS } from "../../../src/rules/manifest/rulesets.ts";
import { BETWEEN_TURNS, NO_FIGHT } from "../../../src/rules/manifest/state.ts";

const OFF_MAP = { space: null, extraSpaces: [] };

/** Serves as a scaled effect and as a flat one. */
export function effect(kind = "none", fields = {}) {
  return {
    kind,
    to: "target",
    condition: "seething",
    stat: "type",
    text: "",
    base: 0,
    perPoint: 1,
    amount: 1,
    ...fields,
  };
}

export function ability(fields = {}) {
  const unused = { passive: { kind: "power", amount: 1 }, trigger: "hit", reaction: effect("damage") };
  const shape = { range: 1, burst: 0, line: false, targets: 1 };
  return { kind: "attack", ...shape, power: effect("damage"), sync: effect(), ...unused, ...fields };
}

export function passive(kind, amount) {
  return ability({ kind: "passive", passive: { kind, amount } });
}

export function reaction(kind, amount, { trigger = "hit", ...fields } = {}) {
  return ability({ kind: "reaction", trigger, reaction: effect(kind, { amount, ...fields }) });
}

/** A designer's own condition. */
export function condition(id, parts = {}) {
  return { id, name: id, icon: "spark", ...NO_PARTS, ...parts };
}

/** An item with two uses, whose id is its kind of effect. */
export function item(kind, amount = 2) {
  return { id: kind, name: `Bottled ${kind}`, uses: { value: 2, max: 2 }, effect: effect(kind, { amount }) };
}

export function team(id, stats, fields = {}) {
  return { id, side: id, wild: false, stats, turn: BETWEEN_TURNS, fight: NO_FIGHT, items: [], ...OFF_MAP, ...fields };
}

/** By default it has Tier 3 and Bond 3, and so 9 LP and 3d8 in Ruleset 1. */
export function manifestation(id, teamId, { lp, conditions, ...fields } = {}) {
  const levels = { tier: 3, bond: 3, ...fields };
  return {
    id,
    team: teamId,
    emotion: "anger",
    weight: 1,
    lp: { value: lp ?? maxLp(COMMON_NUMBERS, levels) },
    shield: 0,
    conditions: { seething: 0, frozen: 0, giddy: 0, hollow: 0, ...conditions },
    benched: false,
    captured: false,
    reacted: false,
    abilities: [ability()],
    ...OFF_MAP,
    ...levels,
  };
}

/** A use that has been rolled with this POWER and SYNC, as the table reads one back from a card. */
export function abilityUse(user, targets, payload, { power, sync }, fields = {}) {
  const parts = { power: [{ source: "dice", amount: power }], sync: [{ source: "dice", amount: sync }] };
  const unresolved = { id: "use", fight: null, turn: null, limit: 1, resolved: [] };
  return {
    kind: "ability",
    user,
    targets,
    payload,
    dice: [],
    parts,
    mayBoost: true,
    boost: NO_BOOST,
    ...unresolved,
    ...fields,
  };
}

/** The fields of a unit that stands at x, y. */
export function at(x, y, extraSpaces = []) {
  return { space: { x, y }, extraSpaces };
}

export function spaces(...pairs) {
  return pairs.map(([x, y]) => ({ x, y }));
}

/** The `extraSpaces` of large tokens. */
export const LARGE = {
  twoByTwo: spaces([1, 0], [0, 1], [1, 1]),
  threeByThree: spaces([1, 0], [2, 0], [0, 1], [1, 1], [2, 1], [0, 2], [1, 2], [2, 2]),
  threeHexes: spaces([1, 0], [0, 1]),
  sevenHexes: spaces([1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]),
};

export function wall(fromX, fromY, toX, toY) {
  return { from: { x: fromX, y: fromY }, to: { x: toX, y: toY } };
}

/** A map that is `size` spaces wide and high. */
export function board(grid = "square", { size = 10, ...fields } = {}) {
  return { grid, bounds: { left: 0, top: 0, right: size, bottom: size }, walls: [], obstacles: [], ...fields };
}

export function battle(rules, teams, manifestations, fields = {}) {
  return { rules, board: null, fight: null, teams, manifestations, use: null, ...fields };
}
