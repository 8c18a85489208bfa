// The shape of the choices that the search compares.
import { nextTarget } from "../../../rules/manifest/allowance.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { play } from "../../../rules/manifest/engine.ts";
import type { Battle } from "../../../rules/manifest/state.ts";

/** One action, with the walk, the Shifts and the dice that lead up to it. */
export interface Action {
  readonly commands: readonly Command[];
  /** How the battle may stand afterwards, likeliest first. */
  readonly outcomes: readonly { readonly chance: number; readonly battle: Battle }[];
  /** What it is worth beyond what those battles show. */
  readonly adjustment: number;
}

/** An action that has only been guessed at. Most are dropped before the work of playing them out. */
export interface Idea {
  /** A guess at its worth. */
  readonly promise: number;
  /** Ideas of one family are alike, such as one ability on different targets. */
  readonly family: unknown;
  /** Null if it turns out to be impossible. */
  playOut(): Action | null;
}

export function playAll(battle: Battle, commands: readonly Command[]): Battle {
  return commands.reduce((state, command) => play(state, command).state, battle);
}

/** The battle once its open use has been resolved on every target. */
export function resolveAll(battle: Battle): Battle {
  const target = nextTarget(battle);
  return target === undefined ? battle : resolveAll(play(battle, { kind: "resolve", target }).state);
}
