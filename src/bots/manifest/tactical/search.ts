// Looks through the rest of a turn: the most promising actions, how their dice may fall, and what could follow each.
import { isOnField, membersOf, teamIn } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { totalLp } from "../../../rules/manifest/victory.ts";
import { sum } from "../../../rules/numbers.ts";
import { freeDice } from "../sensible/investments.ts";
import type { Action, Idea } from "./action.ts";
import { agentIdeas } from "./agent-actions.ts";
import { afterTurn, judge } from "./judge.ts";
import type { Outlook } from "./outlook.ts";
import { bestPositioning } from "./positioning.ts";
import { rollIdeas } from "./rolls.ts";
import { PRICE } from "./weights.ts";

/** A way to play out the turn's actions. */
interface Line {
  readonly worth: number;
  /** The battle that it most likely leads to. */
  readonly end: Battle;
  /** The part of `worth` that is the guess at that battle. */
  readonly endWorth: number;
}

/** Marks down each idea for every better one of its family, so that a short list is a varied one. */
function byPromise(ideas: Idea[]): Idea[] {
  const seen = new Map<unknown, number>();
  return ideas
    .sort((one, other) => other.promise - one.promise)
    .map((idea) => {
      const repeats = seen.get(idea.family) ?? 0;
      seen.set(idea.family, repeats + 1);
      return { idea, rank: idea.promise - PRICE.repeat * repeats };
    })
    .sort((one, other) => other.rank - one.rank)
    .map(({ idea }) => idea);
}

/** Whether an action adds LP to a team that could fight on without. */
function dragsOn({ teamId }: Outlook, battle: Battle, { outcomes }: Action): boolean {
  return outcomes.some((one) => totalLp(one.battle) > totalLp(battle)) && membersOf(battle, teamId).some(isOnField);
}

/** The most promising actions that the team could take, once it has taken `depth` others. */
function shortlist(outlook: Outlook, battle: Battle, depth: number): Action[] {
  const { turn } = teamIn(battle, outlook.teamId);
  if (depth >= outlook.effort.widths.length || (battle.rules.pool ? freeDice(turn).length : turn.actions) === 0)
    return [];
  const width = outlook.effort.widths[depth];
  const fighters = outlook.fightersIn(battle);
  const actions: Action[] = [];
  for (const idea of byPromise([...rollIdeas(outlook, battle, fighters), ...agentIdeas(outlook, battle, fighters)])) {
    const action = idea.playOut();
    if (!action || (!outlook.patience.mayHeal && dragsOn(outlook, battle, action))) continue;
    if (actions.push(action) === width) break;
  }
  return actions;
}

/** The line in which the team takes no more actions. */
function stopping(outlook: Outlook, battle: Battle): Line {
  const { moves } = teamIn(battle, outlook.teamId).turn;
  const worth = judge(outlook, afterTurn(outlook, battle)) + PRICE.moveLeft * moves;
  return { worth, end: battle, endWorth: worth };
}

/** The line that starts with an action, averaged over how its dice may fall. */
function taking(outlook: Outlook, { outcomes, adjustment }: Action, depth: number): Line {
  const lines = outcomes.map(({ chance, battle }) => ({ chance, ...bestLine(outlook, battle, depth + 1) }));
  const worth = adjustment - PRICE.effort + sum(lines.map((line) => line.chance * line.worth));
  const { end, endWorth } = lines.reduce((best, line) => (line.chance > best.chance ? line : best));
  return { worth, end, endWorth };
}

/** The best way to play on, once `depth` actions have been taken. */
export function bestLine(outlook: Outlook, battle: Battle, depth: number): Line {
  let best = stopping(outlook, battle);
  for (const action of shortlist(outlook, battle, depth)) {
    const line = taking(outlook, action, depth);
    if (line.worth > best.worth) best = line;
  }
  return best;
}

/** The commands of the team's next action, or else of its last Moves. Empty if its turn should end. */
export function bestCommands(outlook: Outlook, battle: Battle): readonly Command[] {
  const { finalists } = outlook.effort;
  const rated = shortlist(outlook, battle, 0)
    .map((action) => ({ action, line: taking(outlook, action, 0) }))
    .sort((one, other) => other.line.worth - one.line.worth);
  if (finalists === 0 && rated[0] && rated[0].line.worth > stopping(outlook, battle).worth)
    return rated[0].action.commands;
  let best = bestPositioning(outlook, battle);
  for (const { action, line } of rated.slice(0, Math.max(1, finalists))) {
    const worth = line.worth - line.endWorth + bestPositioning(outlook, line.end).worth;
    if (worth > best.worth) best = { commands: action.commands, worth };
  }
  return best.commands;
}
