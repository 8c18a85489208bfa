// What is counted of each fight.
import { type Character, flowOf, hasTrack, isStanding, VULNERABLE } from "../../rules/black-white/character.ts";
import { flow, TRIANGLES } from "../../rules/black-white/energy.ts";
import { characterIn, type Encounter } from "../../rules/black-white/state.ts";
import { levelsToFall } from "../../rules/black-white/victory.ts";
import { addAt, addBattle, SIDE_IDS, type Totals } from "../totals.ts";
import type { Combatant } from "./matchup.ts";
import type { CommandListener, PlayedFight } from "./simulator.ts";

/** The first four are by member, over all of its copies, and the rest by side. */
export const TALLIES = ["deaths", "energy", "triangles", "scratches", "bereaved", "crippling", "settling"] as const;
export type Tally = (typeof TALLIES)[number];

/** A first blow can settle a fight by taking this share of all the levels that the other side had. */
const SETTLING_SHARE = 0.5;

function levelsAgainst({ characters }: Encounter, side: string): number {
  let levels = 0;
  for (const character of characters) if (character.side !== side) levels += levelsToFall(character);
  return levels;
}

function isCrippled(character: Character): boolean {
  return !isStanding(character) || (hasTrack(character) && character.wounds === VULNERABLE);
}

/** A side's first attack. */
interface FirstBlow {
  /** The state in which it was rolled. */
  readonly before: Encounter;
  /** The state once it had landed. */
  after: Encounter;
}

export class FightStatistics {
  readonly #blows: (FirstBlow | undefined)[] = [];
  /** A first blow whose turn has not ended. */
  #open: FirstBlow | null = null;

  readonly countCommand: CommandListener = ({ command, state }, before) => {
    if (command.kind === "endTurn") this.#open = null;
    else if (command.kind === "resolve" && this.#open) this.#open.after = state;
    else if (command.kind === "challenge" && command.declaration.intent === "attack") {
      const side = characterIn(state, command.who).side === SIDE_IDS[0] ? 0 : 1;
      this.#blows[side] ??= this.#open = { before, after: state };
    }
  };

  countEnd(fight: PlayedFight, combatants: readonly Combatant[], totals: Totals<Tally>): void {
    const { tallies } = totals;
    const bereaved = [0, 0];
    addBattle(totals, fight);
    for (const { start, side, member } of combatants) {
      const end = characterIn(fight.end, start.id);
      const { pure } = flow(flowOf(start));
      const scratched = end.energy.scratched - start.energy.scratched;
      // Where every slot is already scratched, a fifth triangle leaves no mark.
      const triangles = Math.max(0, end.energy.triangles - start.energy.triangles + TRIANGLES * scratched);
      const died = Number(isStanding(start) && !isStanding(end));
      bereaved[side] ||= died;
      addAt(tallies.deaths, member, died);
      addAt(tallies.energy, member, start.energy[pure] - end.energy[pure] + triangles);
      addAt(tallies.triangles, member, triangles);
      addAt(tallies.scratches, member, Number(scratched > 0));
    }
    for (const side of [0, 1] as const) {
      addAt(tallies.bereaved, side, bereaved[side]);
      const blow = this.#blows[side];
      if (!blow) continue;
      const { before, after } = blow;
      const cripples = after.characters.some((one) => isCrippled(one) && !isCrippled(characterIn(before, one.id)));
      const left = levelsAgainst(after, SIDE_IDS[side]) / levelsAgainst(before, SIDE_IDS[side]);
      addAt(tallies.crippling, side, Number(cripples));
      addAt(tallies.settling, side, Number(fight.winner === side && left <= 1 - SETTLING_SHARE));
    }
  }
}
