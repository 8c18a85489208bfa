// Plays random games through either engine, and checks what must hold of every engine.
import { deepStrictEqual } from "node:assert";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { Refusal, tryRule } from "../../src/rules/refusal.ts";
import { throughJson } from "./properties.js";

/** Numbers for the fields of a made-up command: mostly ordinary ones, and some that no rule allows. */
export const ANY_NUMBERS = [0, 0, 1, 1, 1, 2, 2, 3, 5, 50, -1, 0.5, NaN];

export function seededRng(seed) {
  const generator = xoroshiro128plus(seed);
  // The first numbers from neighbouring seeds are alike.
  generator.jump();
  const between = (least, most) => uniformInt(generator, least, most);
  return {
    between,
    oneIn: (times) => between(1, times) === 1,
    pick: (list) => list[between(0, list.length - 1)],
    list: (least, most, make) => Array.from({ length: between(least, most) }, (_, index) => make(index)),
  };
}

/** Makes any attempt to change the data throw. */
export function deepFreeze(data) {
  if (typeof data === "object" && data !== null && !Object.isFrozen(data))
    Object.values(Object.freeze(data)).forEach(deepFreeze);
  return data;
}

/** Picks a kind first, so that the kinds with many commands do not crowd out the rest. */
export function pickByKind(rng, commands) {
  const kind = rng.pick([...new Set(commands.map((command) => command.kind))]);
  return rng.pick(commands.filter((command) => command.kind === kind));
}

/** A copy of `real` with one field taken from `madeUp`. */
export function mutate(rng, real, madeUp) {
  const field = rng.pick(Object.keys(real));
  return { ...real, [field]: madeUp[field] };
}

/** Throws a command's dice and plays it. Null if it is refused; any other error is thrown. */
function tryCommand(game, rng, before, unthrown) {
  const step = tryRule(() => {
    const dice = game.engine.diceToThrow(before, unthrown);
    const command = deepFreeze("faces" in unthrown ? { ...unthrown, faces: game.throwDice(rng, dice) } : unthrown);
    const { state: after, events } = game.engine.play(before, command);
    return { before, command, after, events };
  });
  const objections = tryRule(() => game.engine.objections(before, unthrown));
  return step instanceof Refusal || objections instanceof Refusal ? null : { ...step, objections };
}

/**
 * The steps of a random game. Every state and command is frozen, so a rule that changes its input throws.
 * With `overruling`, every other step or so is a made-up command that is played whatever the objections.
 */
export function playRandomGame(game, rng, start, { length, overruling }) {
  const steps = [];
  let state = deepFreeze(start);
  while (steps.length < length && (overruling || !game.endingOf(state))) {
    const isMadeUp = overruling && rng.oneIn(2);
    const command = isMadeUp ? game.madeUpCommand(rng, state) : game.legalCommand(rng, state);
    if (!command && !overruling) throw new Error(`No one has a legal command in ${JSON.stringify(state)}`);
    const step = command && tryCommand(game, rng, state, command);
    if (!step && !overruling) throw new Error(`The legal command ${JSON.stringify(command)} is refused`);
    if (step) state = deepFreeze(steps[steps.push(step) - 1].after);
  }
  return steps;
}

/** Each state survives JSON, and a parsed copy of a step's state and command plays to the same result. */
export function expectSameThroughJson({ engine }, steps) {
  for (const { before, command, after, events, objections } of steps) {
    const [state, copy] = throughJson([before, command]);
    deepStrictEqual(state, before);
    deepStrictEqual([engine.play(state, copy), engine.objections(state, copy)], [{ state: after, events }, objections]);
  }
}

/** Whether a command has no objection and is not refused. */
export function isAccepted(game, rng, state, command) {
  return tryCommand(game, rng, state, command)?.objections.length === 0;
}

export function everyNth(list, interval) {
  return list.filter((_, index) => index % interval === 0);
}

export function isWhole(number, least, most = Infinity) {
  return Number.isInteger(number) && number >= least && number <= most;
}

/** The names of the checks that came out false. */
export function failedChecks(checks) {
  return Object.keys(checks).filter((name) => !checks[name]);
}
