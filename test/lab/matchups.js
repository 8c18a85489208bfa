import { systemLibrary } from "../../src/cli/sources.ts";
import { makeSide, makeTeam } from "../../src/lab/manifest/matchup.ts";
import { playMatchup } from "../../src/lab/manifest/results.ts";
import { rosterOf } from "../../src/lab/manifest/roster.ts";
import { maxLp } from "../../src/rules/manifest/battle.ts";
import { rulesFor } from "../../src/rules/manifest/rulesets.ts";
import { ability, at, board, effect, wall } from "../rules/manifest/battles.js";

export const ROSTER = rosterOf(systemLibrary().entries);
export const [MARLOWE, VESPER, OKORO, QUILL] = ROSTER.teams;

export function matchup(ruleset, one, other, { houseRules = {}, players = [] } = {}) {
  return { ruleset, houseRules, sides: [one, other].map((teams, side) => makeSide([teams].flat(), players[side])) };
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

const MEND = { name: "Mend", kind: "support", range: 4, power: effect("heal"), sync: effect("heal") };

/** Three who can each heal more than they can harm. */
export const HEALERS = team("Healers", ...["A", "B", "C"].map((name) => member(name, { tier: 2 }, { range: 2 }, MEND)));

const TEAMS_OF_SIX = ["Thorne", "Lull", "Gala"].map((one) => ROSTER.teams.find(({ name }) => name === `Agent ${one}`));

/** Three Agents a side, with six Manifestations each. */
export function stressCase(ruleset, options) {
  return matchup(ruleset, TEAMS_OF_SIX, TEAMS_OF_SIX, options);
}

const ROOM_SIZE = 20;
/** Two halves that mirror each other: a wall between them with two doorways, and a screen before each side. */
const ROOM_WALLS = [
  wall(10, -1, 10, 4),
  wall(10, 5, 10, 12),
  wall(10, 14, 10, 21),
  wall(6, 6, 6, 11),
  wall(14, 6, 14, 11),
];

/** The same match-up on a walled map, with the sides drawn up alike in files of six. */
export function amongWalls(played) {
  const rules = rulesFor(played.ruleset, played.houseRules);
  const sides = played.sides.map((side, index) => {
    let placed = 0;
    const place = (one) => {
      const column = 4 - Math.floor(placed / 6);
      const where = at(index === 0 ? column : ROOM_SIZE - 1 - column, 6 + (placed++ % 6));
      return { ...one, standing: { lp: { value: maxLp(rules, one) }, ...where } };
    };
    return { ...side, teams: side.teams.map((one) => ({ ...one, members: one.members.map(place) })) };
  });
  const map = board("square", { size: ROOM_SIZE, walls: ROOM_WALLS });
  return { ...played, sides, scene: { name: "Two rooms", board: map, hasColumns: false, fight: null } };
}
