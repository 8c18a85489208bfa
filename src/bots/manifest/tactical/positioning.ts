// How the tactical bot spends the Moves that its actions leave over.
import { teamIn } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { afterTurn, judge } from "./judge.ts";
import { type Manoeuvre, shiftsOf, walksOf } from "./manoeuvres.ts";
import type { Outlook } from "./outlook.ts";
import { PRICE } from "./weights.ts";

interface Choice {
  readonly manoeuvre: Manoeuvre;
  readonly gain: number;
}

/** The choices, at most one from each group, that gain most together within the Moves. This is a knapsack problem. */
function bestCombination(groups: readonly (readonly Choice[])[], moves: number): Choice[] {
  let byMoves = Array.from({ length: moves + 1 }, () => ({ gain: 0, choices: new Array<Choice>() }));
  for (const group of groups) {
    const without = byMoves;
    byMoves = without.map((best, budget) => {
      for (const choice of group) {
        const rest = without[budget - choice.manoeuvre.moves];
        if (rest && rest.gain + choice.gain > best.gain)
          best = { gain: rest.gain + choice.gain, choices: [...rest.choices, choice] };
      }
      return best;
    });
  }
  return byMoves[moves]?.choices ?? [];
}

export interface Positioning {
  /** The first walk or run of Shifts. Empty if the team is best left as it stands. */
  readonly commands: readonly Command[];
  /** What `judge` makes of the battle once all the Moves are spent. */
  readonly worth: number;
}

export function bestPositioning(outlook: Outlook, battle: Battle): Positioning {
  const team = teamIn(battle, outlook.teamId);
  const ended = afterTurn(outlook, battle);
  const standing = judge(outlook, ended);
  if (team.turn.moves === 0) return { commands: [], worth: standing };
  const fighters = outlook.fightersIn(battle);
  const members = fighters.filter((one) => one.team === team && one.status.isOnField);
  const groups = members.map((member) => walksOf(outlook, battle, member, fighters));
  if (members.some(({ profile, unit }) => outlook.stepsToFoe(profile, unit, unit) !== Infinity))
    groups.push(shiftsOf(outlook, battle, team));
  const rated = groups.map((group) =>
    group
      .map((manoeuvre) => {
        const gain = judge(outlook, manoeuvre.applyTo(ended)) - standing - PRICE.effort * manoeuvre.moves;
        return { manoeuvre, gain };
      })
      .filter(({ gain }) => gain > 0),
  );
  const choices = bestCombination(rated, team.turn.moves).sort((one, other) => other.gain - one.gain);
  const [first] = choices;
  if (!first) return { commands: [], worth: standing };
  const together = judge(
    outlook,
    choices.reduce((state, { manoeuvre }) => manoeuvre.applyTo(state), ended),
  );
  return { commands: first.manoeuvre.commands(), worth: Math.max(together, standing + first.gain) };
}
