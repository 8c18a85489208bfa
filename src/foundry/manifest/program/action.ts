import type { Bot } from "../../../bots/bot.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { play } from "../../../rules/manifest/engine.ts";
import type { Battle } from "../../../rules/manifest/state.ts";

/** What a table sees as one step: a command, with the dice that are invested just before it. */
export interface Action {
  readonly investments: readonly Command<"invest">[];
  readonly command: Command;
  /** The battle once those dice are invested. */
  readonly before: Battle;
}

/** A bot's next action. Null if it would end its turn. */
export function chooseAction(bot: Bot<Battle, Command>, battle: Battle, team: string): Action | null {
  const investments: Command<"invest">[] = [];
  let before = battle;
  let command = bot.choose(before, team);
  while (command?.kind === "invest") {
    investments.push(command);
    before = play(before, command).state;
    command = bot.choose(before, team);
  }
  return command && command.kind !== "endTurn" ? { investments, command, before } : null;
}
