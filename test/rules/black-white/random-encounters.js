// Random Black/White encounters, and random commands in them, legal and not.
import { candidateCommands } from "../../../src/rules/black-white/candidates.ts";
import { ACTIONS, AREAS, POWERS, QUALITIES } from "../../../src/rules/black-white/character.ts";
import * as engine from "../../../src/rules/black-white/engine.ts";
import { INTENTS } from "../../../src/rules/black-white/intent.ts";
import { unfurledQualities } from "../../../src/rules/black-white/origami.ts";
import { readChallenge } from "../../../src/rules/black-white/outcome.ts";
import { endingOf, nextTurn } from "../../../src/rules/black-white/victory.ts";
import { tabulate } from "../../../src/rules/numbers.ts";
import { fight } from "../fights.js";
import { ANY_NUMBERS, isAccepted, mutate, pickByKind } from "../random-play.js";
import { psychopomp, soulAgent, spirit } from "./characters.js";
import { encounter } from "./encounters.js";

const ORIGAMI = [["offensive"], ["defensive"], ["enduring"], ["consuming"], ["perceptive"], ["offensive", "seductive"]];
const OWN_POWERS = [
  { qualities: [], levels: 2, opposedBy: [], cost: 2 },
  { qualities: ["defensive", "defensive"], levels: 0, opposedBy: [], cost: 0 },
  { qualities: [], levels: 0, opposedBy: [], cost: 1 },
];
const KINDS_WITHOUT_FIELDS = [
  "meditate",
  "regain",
  "endTurn",
  "cleanse",
  "helpSpirit",
  "endScene",
  "takePaper",
  "returnPaper",
  "heal",
  "restWithParty",
  "dance",
];

function randomCharacter(rng, type, index) {
  const hasPowers = type === "psychopomp" || type === "geistesser";
  const isSpirit = type === "psychopomp" || type === "ordinary";
  const fields = {
    id: `c${index}`,
    side: index % 2 === 0 ? "even" : "odd",
    qualities: tabulate(QUALITIES, () => rng.between(0, 3)),
    energy: { slots: rng.between(4, 6), triangles: rng.between(0, 4) },
    kit: {
      skills: rng.list(0, 1, () => rng.pick(AREAS)),
      adders: rng.oneIn(4) ? [2] : [],
      powers: hasPowers ? rng.list(2, 3, () => rng.pick(rng.oneIn(3) ? OWN_POWERS : POWERS)) : [],
      origami: isSpirit ? [] : [{ id: "blade", qualities: rng.pick(ORIGAMI) }],
    },
  };
  if (isSpirit) return (hasPowers ? psychopomp : spirit)({ ...fields, corporeality: rng.between(1, 10) });
  return soulAgent({
    ...fields,
    faction: type,
    origami: { unfurled: rng.pick(["blade", null]), uses: rng.between(0, 4) },
  });
}

export function randomEncounter(rng, { types, wounds, bonuses, tracker, origamiUses = "unfurling" }) {
  const characters = types.map((type, index) => randomCharacter(rng, type, index));
  return {
    ...encounter(...characters),
    rules: { wounds, bonuses, origamiUses },
    fight: tracker ? fight(characters.map(({ id }) => id)) : null,
  };
}

function madeUpDeclaration(rng, character) {
  const orUnknown = (values) => (rng.oneIn(15) ? "unknown" : rng.pick(values));
  const points = () => rng.pick([0, 0, 1, rng.pick(ANY_NUMBERS)]);
  return {
    qualities: rng.list(1, rng.oneIn(6) ? 2 : 1, () => orUnknown(QUALITIES)),
    skill: orUnknown(["none", "none", ...AREAS]),
    origami: rng.pick([[], [], [], unfurledQualities(character), rng.pick(ORIGAMI)]),
    power: rng.oneIn(4) ? orUnknown([...POWERS, ...OWN_POWERS]) : null,
    talons: rng.oneIn(6),
    adders: rng.list(0, 2, () => rng.pick([2, 2, 0, 3, -1, 0.5])),
    full: rng.oneIn(4),
    intent: orUnknown(INTENTS),
    white: points(),
    black: points(),
  };
}

/** For each kind of command, a way to make up its fields. */
function fieldMakers(rng, { characters, attacks }, character) {
  const anyId = () => (rng.oneIn(10) ? "stranger" : rng.pick(characters).id);
  const attack = () => rng.pick(["lost", ...attacks.map(({ id }) => id)]);
  const number = () => rng.pick(ANY_NUMBERS);
  const origami = () => rng.pick(["blade", "blade", "fan"]);
  return {
    challenge: () => ({
      id: rng.oneIn(2) ? null : `card${rng.between(0, 1e9)}`,
      declaration: madeUpDeclaration(rng, character),
      targets: rng.list(0, 3, anyId),
      answers: rng.oneIn(4) ? attack() : null,
      ...(rng.oneIn(6) && { protects: anyId() }),
      secrecy: rng.pick(["public", "private", "blind"]),
      faces: [],
    }),
    resolve: () => ({ attack: attack(), target: anyId(), kill: rng.oneIn(3) }),
    unfurl: () => ({ origami: origami(), action: rng.pick([...ACTIONS, "free"]), blind: rng.oneIn(2), faces: [] }),
    exorcise: () => ({ target: anyId() }),
    usePower: () => ({ cost: number() }),
    travel: () => ({ points: number() }),
    startTurn: () => ({ round: number() }),
    revealChallenge: () => ({
      outcome: readChallenge(
        rng.pick([
          [1, 1],
          [4, 4, 4, 4],
        ]),
        0,
        rng.pick(ORIGAMI),
      ),
    }),
    revealUnfurl: () => ({ origami: origami(), faces: [] }),
    devour: () => ({ victim: anyId(), amount: number() }),
    ...tabulate(KINDS_WITHOUT_FIELDS, () => () => ({})),
  };
}

/** A command that is made up whole, or one of the `legal` ones with a field made up. */
export function madeUpCommand(rng, state, character = rng.pick(state.characters), legal = []) {
  const makers = fieldMakers(rng, state, character);
  const real = legal.length > 0 && !rng.oneIn(3) ? (rng.oneIn(2) ? rng.pick(legal) : pickByKind(rng, legal)) : null;
  const kind = real?.kind ?? (rng.oneIn(2) ? "challenge" : rng.pick(Object.keys(makers)));
  const madeUp = { kind, who: rng.oneIn(20) ? "stranger" : character.id, ...makers[kind]() };
  if (!real) return madeUp;
  if (kind !== "challenge" || rng.oneIn(2)) return mutate(rng, real, madeUp);
  return { ...real, declaration: mutate(rng, real.declaration, madeUp.declaration) };
}

/** Draws candidates until one is accepted, which is far quicker than listing all that are. */
function legalCommand(rng, state) {
  const due = state.attacks.at(-1)?.who ?? state.fight?.current ?? nextTurn(state)?.who;
  for (let tries = 0; tries < 20; tries++) {
    const candidates = candidateCommands(state, due && rng.oneIn(2) ? due : rng.pick(state.characters).id);
    for (let draws = 0; draws < 20; draws++) {
      const command = rng.oneIn(3) ? rng.pick(candidates) : pickByKind(rng, candidates);
      if (isAccepted(BLACK_WHITE, rng, state, command)) return command;
    }
  }
  return null;
}

/** Some throws are loaded, so that Ultimates and the loss of the Soul Paper come up. */
function throwDice(rng, dice) {
  const loaded = rng.pick([null, null, null, 4, 4, 1]);
  return dice.flatMap(({ number, sides }) => Array.from({ length: number }, () => loaded ?? rng.between(1, sides)));
}

export const BLACK_WHITE = { engine, endingOf, legalCommand, madeUpCommand, throwDice };
