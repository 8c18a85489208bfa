// What a team can put into a roll before it is made: Shifts, and dice from the pool.
import { rollerOf, teamIn } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { play } from "../../../rules/manifest/engine.ts";
import { modifiedScore } from "../../../rules/manifest/modifiers.ts";
import { readingFor, type Score, scoreDice } from "../../../rules/manifest/power-roll.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { type FreeDie, freeDice } from "../sensible/investments.ts";
import { shiftTowards } from "../sensible/moves.ts";
import { handsFor } from "./dice.ts";
import type { Fighter } from "./fighter.ts";

export interface Preparation {
  readonly shifts: readonly Command[];
  /** The stat for the user's Type, after the Shifts. */
  readonly stat: number;
  readonly hand: readonly FreeDie[];
  /** What the hand comes to. Null under rules with no pool. */
  readonly score: Score | null;
}

/** No Shifts, and then the fewest for each higher value that the stat for the user's Type can be given. */
function shiftings(start: Battle, { unit, team }: Fighter): Preparation[] {
  const found: Preparation[] = [{ shifts: [], stat: team.stats[unit.emotion], hand: [], score: null }];
  let [battle, now, shifts] = [start, team, new Array<Command>()];
  for (let shift; (shift = shiftTowards(battle, now, unit.emotion, 0));) {
    const before = now.stats[unit.emotion];
    battle = play(battle, shift).state;
    now = teamIn(battle, team.id);
    shifts = [...shifts, shift];
    const stat = now.stats[unit.emotion];
    if (stat > before) found.push({ shifts, stat, hand: [], score: null });
  }
  return found;
}

/** `waiting` are the team's members that have yet to act. Cheaper preparations come first. */
export function preparationsOf(battle: Battle, user: Fighter, waiting: readonly Fighter[]): Preparation[] {
  const { scoring, pool } = battle.rules;
  const { unit, team } = user;
  const shifted = shiftings(battle, user);
  if (!pool) return shifted;
  const free = freeDice(team.turn);
  const others = waiting.filter((one) => one !== user).map((one) => readingFor(scoring, rollerOf(battle, one.unit)));
  return shifted.flatMap(({ shifts, stat }) => {
    const reading = readingFor(scoring, { bond: unit.bond, tier: unit.tier, stat });
    return handsFor(reading, free, others).map((hand) => {
      const faces = hand.map(({ face }) => face);
      return { shifts, stat, hand, score: modifiedScore(battle, unit, scoreDice(reading, faces)) };
    });
  });
}
