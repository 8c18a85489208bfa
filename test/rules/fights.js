// What the tests of both games share: a fight, and playing commands in it.
import { deepStrictEqual } from "node:assert";

/** A fight in its first round, before anyone's turn. */
export function fight(order, fields = {}) {
  return { key: "fight", round: 1, order, current: null, lowestHealth: null, ...fields };
}

/** The state with some fields of its fight changed, as when a GM moves the tracker. */
export function withTracker(state, fields) {
  return { ...state, fight: { ...state.fight, ...fields } };
}

/** Ways to play commands one after another through a game's engine. Each returns the last state. */
export function commandPlayers({ objections, play }) {
  return {
    /** Fails the test if a command is objected to. */
    playLegal: (start, ...commands) =>
      commands.reduce((state, command) => {
        deepStrictEqual(objections(state, command), [], `${command.kind} is objected to`);
        return play(state, command).state;
      }, start),
    /** Asks for no objections, as when a GM overrules them. */
    overrule: (start, ...commands) => commands.reduce((state, command) => play(state, command).state, start),
  };
}
