// Builds Black/White match-ups from the shipped characters.
import { systemLibrary } from "../../src/cli/sources.ts";
import { memberFrom } from "../../src/lab/black-white/roster.ts";
import { storedFormOf } from "../../src/lab/stored.ts";

const USUAL_RULES = { wounds: "asWritten", bonuses: "total", origamiUses: "unfurling" };
export const AGENTS = ["Ishi", "Ruk", "Fuyumi"];

export function shipped(name, copies = 1) {
  const [entry] = systemLibrary().named(name, ({ type }) => type === "soulAgent" || type === "spirit");
  return memberFrom(storedFormOf(entry), copies);
}

/** A member for a character that a test has built. */
export function memberOf(character, copies = 1) {
  return { name: character.id, character, copies, cap: 10, skills: { attack: null, defence: null } };
}

/** Each side is a list of members, or of shipped characters' names. */
export function matchup(one, other, { players = ["normal", "normal"], rules = USUAL_RULES } = {}) {
  const sides = [one, other].map((members, side) => ({
    name: ["Agents", "Opposition"][side],
    player: players[side],
    members: members.map((member) => (typeof member === "string" ? shipped(member) : member)),
  }));
  return { game: "black-white", rules, sides };
}
