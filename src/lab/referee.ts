import type { Rng } from "../bots/rng.ts";
import type { Engine, Played } from "../rules/engine.ts";
import { Refusal } from "../rules/refusal.ts";

/** A command as it was played, with the faces of its dice, and what came of it. */
export interface Refereed<State, Command, Event> extends Played<State, Event> {
  readonly command: Command;
}

/** Throws a command's dice and plays it. What a GM could overrule at a table is refused here. */
export function referee<State, Command, Event>(
  engine: Omit<Engine<State, Command, Event>, "preview">,
  before: State,
  chosen: Command,
  rng: Rng,
): Refereed<State, Command, Event> {
  const dice = engine.diceToThrow(before, chosen);
  const command = dice.length > 0 ? { ...chosen, faces: rng.roll(dice) } : chosen;
  const objection = engine.objections(before, command)[0];
  if (objection) throw new Refusal(objection);
  const { state, events } = engine.play(before, command);
  return { command, state, events };
}
