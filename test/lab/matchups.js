import { systemLibrary } from "../../src/cli/sources.ts";
import { makeSide, makeTeam } from "../../src/lab/manifest/matchup.ts";
import { playMatchup } from "../../src/lab/manifest/results.ts";
import { rosterOf } from "../../src/lab/manifest/roster.ts";
import { ability } from "../rules/manifest/battles.js";

export const ROSTER = rosterOf(systemLibrary().entries);
export const [MARLOWE, VESPER, OKORO, QUILL] = ROSTER.teams;

export function matchup(ruleset, one, other, { variants = {}, players = [] } = {}) {
  return { ruleset, variants, sides: [one, other].map((teams, side) => makeSide([teams].flat(), players[side])) };
}

export function play(played, battles, options) {
  return playMatchup(played, { battles, seed: 1, ...options });
}

/** A Manifestation with an ability for each set of fields, or else one plain attack. */
export function member(name, fields = {}, ...abilities) {
  const own = (abilities.length > 0 ? abilities : [{}]).map((one) => ability({ name: "Jab", ...one }));
  return { name, emotion: "anger", tier: 3, bond: 3, abilities: own, ...fields };
}

export function team(name, ...members) {
  return makeTeam(name, members);
}

/** Three Agents a side, with six Manifestations each. */
export function stressCase(ruleset) {
  const all = ROSTER.teams.flatMap(({ members }) => members);
  const side = (from) =>
    ROSTER.teams.slice(0, 3).map((one, place) => ({
      ...one,
      members: Array.from({ length: 6 }, (_, slot) => all[(from + 4 * place + slot) % all.length]),
    }));
  return matchup(ruleset, side(0), side(2));
}
