import type { Rng } from "./rng.ts";

/** A program that plays. It may remember what it has seen, and it never changes the state that it is given. */
export interface Bot<State, Command> {
  /** The next command for `who`, with its dice not yet thrown. Null if `who` has no turn to play or to start. */
  choose(state: State, who: string): Command | null;
  /** Tells the bot of a command that anyone has played, and the state that it left. A bot plays legally without this. */
  observe?(state: State, command: Command): void;
}

/** Makes a bot for one battle. The bots of one maker may share caches, so they must not play at the same time. */
export type BotMaker<State, Command> = (rng: Rng) => Bot<State, Command>;
