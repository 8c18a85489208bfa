// The bot that plays each level at a table.
import { pendingTargets } from "../../rules/manifest/allowance.ts";
import { teamIn } from "../../rules/manifest/battle.ts";
import type { Command } from "../../rules/manifest/commands.ts";
import type { Battle } from "../../rules/manifest/state.ts";
import type { Bot } from "../bot.ts";
import type { Level } from "../levels.ts";
import { Rng } from "../rng.ts";
import { botMakers } from "./bots.ts";

/** Plays as another bot would, but in the first round and every second one after it takes only one action. */
class GentleBot implements Bot<Battle, Command> {
  constructor(private readonly bot: Bot<Battle, Command>) {}

  choose(battle: Battle, team: string): Command | null {
    const { turn, fight } = teamIn(battle, team);
    const hasActed = turn.key !== null && (turn.actions < battle.rules.actions || turn.acted.length > 0);
    const isDone = hasActed && fight.round % 2 === 1 && pendingTargets(battle.use).length === 0;
    return isDone ? { kind: "endTurn", team } : this.bot.choose(battle, team);
  }
}

export function botAt(level: Level): Bot<Battle, Command> {
  // Neither of these bots draws on its random numbers.
  const bot = botMakers()[level === "hard" ? "tactical" : "sensible"](new Rng(0, 0));
  return level === "easy" ? new GentleBot(bot) : bot;
}
