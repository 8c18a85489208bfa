// Looks through the rest of a turn: the most promising actions, how their dice may fall, and what could follow each.
import { teamIn } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { freeDice } from "../sensible/investments.ts";
import type { Action, Idea } from "./action.ts";
import { agentIdeas } from "./agent-actions.ts";
import { afterTurn, judge } from "./judge.ts";
import type { Outlook } from "./outlook.ts";
import { bestPositioning } from "./positioning.ts";
import { rollIdeas } from "./rolls.ts";
import { PRICE, SEARCH } from "./weights.ts";

/** A way to play out the turn's actions. */
interface Line {
  readonly worth: number;
  /** The battle that it most likely leads to. */
  readonly end: Battle;
  /** The part of `worth` that is the guess at that battle, and the chance of getting there. */
  readonly endWorth: number;
  readonly endChance: number;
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

/** At most `width` of the actions that the team could take now. */
function shortlist(outlook: Outlook, battle: Battle, width: number): Action[] {
  const { turn } = teamIn(battle, outlook.teamId);
  if (width === 0 || (battle.rules.pool ? freeDice(turn).length : turn.actions) === 0) return [];
  const fighters = outlook.fightersIn(battle);
  const actions: Action[] = [];
  for (const idea of byPromise([...rollIdeas(outlook, battle, fighters), ...agentIdeas(outlook, battle, fighters)])) {
    const action = idea.playOut();
    if (action && actions.push(action) === width) break;
  }
  return actions;
}

function widthAt(depth: number): number {
  return [SEARCH.first, SEARCH.second][depth] ?? (depth < 8 ? 1 : 0);
}

function stopping(outlook: Outlook, battle: Battle): Line {
  const { moves } = teamIn(battle, outlook.teamId).turn;
  const worth = judge(outlook, afterTurn(outlook, battle)) + PRICE.moveLeft * moves;
  return { worth, end: battle, endWorth: worth, endChance: 1 };
}

function taking(outlook: Outlook, { outcomes, adjustment }: Action, depth: number): Line {
  let worth = adjustment - PRICE.effort;
  const lines = outcomes.map(({ chance, battle }) => {
    const line = bestLine(outlook, battle, depth + 1);
    worth += chance * line.worth;
    return { ...line, endChance: chance * line.endChance };
  });
  return { ...lines.reduce((best, line) => (line.endChance > best.endChance ? line : best)), worth };
}

export function bestLine(outlook: Outlook, battle: Battle, depth: number): Line {
  let best = stopping(outlook, battle);
  for (const action of shortlist(outlook, battle, widthAt(depth))) {
    const line = taking(outlook, action, depth);
    if (line.worth > best.worth) best = line;
  }
  return best;
}

/** The commands of the team's next action, or else of its next manoeuvre. Empty if its turn should end. */
export function bestCommands(outlook: Outlook, battle: Battle): readonly Command[] {
  const finalists = shortlist(outlook, battle, widthAt(0))
    .map((action) => ({ action, line: taking(outlook, action, 0) }))
    .sort((one, other) => other.line.worth - one.line.worth)
    .slice(0, SEARCH.finalists);
  let best = bestPositioning(outlook, battle);
  for (const { action, line } of finalists) {
    const worth = line.worth - line.endWorth + bestPositioning(outlook, line.end).worth;
    if (worth > best.worth) best = { commands: action.commands, worth };
  }
  return best.commands;
}
