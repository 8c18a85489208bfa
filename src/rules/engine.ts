// What every game's engine has in common: a plain state, commands as data, and a handler for each kind of command.
import type { Dice } from "./dice.ts";
import { type Reason, Refusal } from "./refusal.ts";

/** The state after a command, and what happened on the way. */
export interface Played<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** The rules of one kind of command. */
export interface Handler<State, Command, Event> {
  objections(state: State, command: Command): Reason[];
  /** Left out by a command that throws no dice. */
  dice?(state: State, command: Command): Dice[];
  play(state: State, command: Command): Played<State, Event>;
}

export type Handlers<State, Command extends { readonly kind: string }, Event> = {
  readonly [Kind in Command["kind"]]: Handler<State, Command & { readonly kind: Kind }, Event>;
};

export interface Engine<State, Command, Event> {
  /** What is irregular about a command. A GM may overrule any of it, and the lab overrules none. */
  readonly objections: (state: State, command: Command) => Reason[];
  /** Carries a command out, whatever the objections. Throws a Refusal for what nobody may do. */
  readonly play: (state: State, command: Command) => Played<State, Event>;
  /** The dice whose faces the command needs in its `faces`. */
  readonly diceToThrow: (state: State, command: Command) => Dice[];
  /** Plays a command whose dice are not yet thrown as if each showed 1, to learn its cost or its refusal beforehand. */
  readonly preview: (state: State, command: Command) => Played<State, Event>;
}

export function makeEngine<State, Command extends { readonly kind: string }, Event>(
  handlers: Handlers<State, Command, Event>,
): Engine<State, Command, Event> {
  // Each handler is only ever given commands of the kind that it is listed under.
  const byKind = new Map(Object.entries(handlers as unknown as Record<string, Handler<State, Command, Event>>));
  // The lab asks for a command's dice, its objections and its result in a row, so the last look-up is kept.
  let lastKind = "";
  let handler: Handler<State, Command, Event> | undefined;
  const handlerOf = ({ kind }: Command): Handler<State, Command, Event> => {
    if (kind !== lastKind) handler = byKind.get(kind);
    lastKind = kind;
    if (!handler) throw new Refusal("unknownChoice", { given: kind, values: [...byKind.keys()].join(", ") });
    return handler;
  };
  const play: Engine<State, Command, Event>["play"] = (state, command) => handlerOf(command).play(state, command);
  const diceToThrow = (state: State, command: Command): Dice[] => handlerOf(command).dice?.(state, command) ?? [];
  return {
    objections: (state, command) => handlerOf(command).objections(state, command),
    play,
    diceToThrow,
    preview: (state, command) => {
      const faces = diceToThrow(state, command).flatMap(({ number }) => Array<number>(number).fill(1));
      return play(state, { ...command, faces });
    },
  };
}

export function withoutEvents<State>(state: State): Played<State, never> {
  return { state, events: [] };
}

/** Plays `next` on the state that `played` left, and keeps the events of both. */
export function andThen<State, Event>(
  played: Played<State, Event>,
  next: (state: State) => Played<State, Event>,
): Played<State, Event> {
  const { state, events } = next(played.state);
  return { state, events: played.events.length > 0 ? [...played.events, ...events] : events };
}

/** The objection to a command that is the GM's call and no move in the game, such as ending a fight. */
export function gmDecides(): Reason[] {
  return ["gmDecides"];
}

/** Drops the nulls from a list of answers to "why not". */
export function listObjections(...reasons: (Reason | null)[]): Reason[] {
  const found: Reason[] = [];
  for (const reason of reasons) if (reason !== null) found.push(reason);
  return found;
}
