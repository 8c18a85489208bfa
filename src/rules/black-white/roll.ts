// Rolling a Challenge. An attack then stays open until it is resolved, and a defence stands on its roller.
import { same } from "../changes.ts";
import { type Dice, matchFaces } from "../dice.ts";
import { gmDecides, listObjections, withoutEvents } from "../engine.ts";
import { sumParts } from "../numbers.ts";
import { assertOneOf, Refusal } from "../refusal.ts";
import { isWaiting } from "../turn-order.ts";
import {
  actionsTaken,
  aftermath,
  type Challenge,
  type Declaration,
  declare,
  intentOf,
  INTENTS,
  targetsAllowed,
} from "./challenge.ts";
import { AREAS, type Character, isGone, POWERS, QUALITIES } from "./character.ts";
import type { Command, CommandHandler } from "./commands.ts";
import { attackTime, withDefence } from "./defences.ts";
import { keepsBalance, unfurledQualities, useInRoll } from "./origami.ts";
import { type ChallengeOutcome, readChallenge, SIDES, ultimateOf, voidOutcome } from "./outcome.ts";
import { isRolled, partsOf } from "./powers.ts";
import { characterIn, type Encounter, type OpenAttack, pendingTargets, whyNotAct, withCharacters } from "./state.ts";
import { currentTurn, momentOf, turnRound } from "./turn.ts";

const SKILL_CHOICES = [...AREAS, "none"];

/** Refuses a declaration with a choice that does not exist, or with choices that do not go together. */
function assertCoherent({ declaration, answers, protects }: Command<"challenge">): void {
  const { qualities, skill, white, black, power, talons, adders, full, intent } = declaration;
  for (const quality of qualities) assertOneOf(QUALITIES, quality);
  assertOneOf(SKILL_CHOICES, skill);
  assertOneOf(INTENTS, intent);
  if (typeof power === "string") assertOneOf(POWERS, power);
  if (power && !isRolled(power)) throw new Refusal("notRolled");
  const mismatched =
    [white, black].some((points) => !Number.isInteger(points) || points < 0) ||
    !adders.every(Number.isInteger) ||
    (talons && intent !== "attack") ||
    (full && intent === "other") ||
    (answers !== null && intent !== "defence") ||
    (protects !== undefined && answers === null);
  if (mismatched) throw new Refusal("badDeclaration");
}

/** Refuses a defence against an attack that has already landed on `who`. */
export function assertCanAnswer({ attacks }: Encounter, who: string, id: string): void {
  const attack = attacks.find((open) => open.id === id);
  if (!attack || attack.resolved.includes(who) || attack.resolved.length >= attack.limit)
    throw new Refusal("tooLateToDefend");
}

/** Gathers a Challenge's dice and works out its cost, or refuses it. */
export function planChallenge(encounter: Encounter, command: Command<"challenge">): Challenge {
  const { who, declaration, answers, protects = who } = command;
  const character = characterIn(encounter, who);
  assertCoherent(command);
  if (answers !== null) assertCanAnswer(encounter, protects, answers);
  const challenge = declare(character, declaration, encounter.rules.bonuses, currentTurn(encounter.fight, character));
  if (declaration.origami.length === 0) return challenge;
  if (!same(declaration.origami, unfurledQualities(character))) throw new Refusal("notUnfurled");
  const isUse = encounter.rules.origamiUses === "roll" && challenge.pool !== null;
  return isUse ? { ...challenge, ...useInRoll(character, challenge.character) } : challenge;
}

/** The pool, and then any Risk imbalance. */
function diceOf({ pool, risk }: Challenge): Dice[] {
  const dice = pool ? [{ number: sumParts(pool.dice), sides: SIDES }] : [];
  return risk === undefined ? dice : [...dice, { number: risk, sides: SIDES }];
}

function outcomeOf({ pool, risk }: Challenge, { declaration, faces }: Command<"challenge">): ChallengeOutcome {
  if (!pool) return voidOutcome(declaration.white + declaration.black > 0);
  const own = sumParts(pool.dice);
  const outcome = readChallenge(faces.slice(0, own), sumParts(pool.bonus), declaration.origami);
  return risk === undefined ? outcome : { ...outcome, imbalanced: !keepsBalance(faces.slice(own)) };
}

/** Whether a declaration draws on something that the character's sheet does not give it. */
function goesBeyondKit({ kit }: Character, { qualities, skill, power, talons, adders, intent }: Declaration): boolean {
  return (
    qualities.length !== 1 ||
    (skill !== "none" && !kit.skills.includes(skill)) ||
    (power !== null && (!kit.powers.some((own) => same(own, power)) || !["other", intentOf(power)].includes(intent))) ||
    (talons && !kit.powers.includes("talons")) ||
    adders.some((adder) => adder > 0 && !kit.adders.includes(adder))
  );
}

/** The roller, with the defence and the Fortress that its dice leave standing. */
function withGuard(
  { fight }: Encounter,
  roller: Character,
  { id, secrecy, declaration, answers, protects = roller.id }: Command<"challenge"> & { id: string },
  { total, ultimate }: ChallengeOutcome,
): Character {
  const round = turnRound(fight, roller);
  const during = fight && round !== null ? { fight: fight.key, round } : null;
  const fortress = ultimate === "fortress";
  const next = fight && during && fortress ? { ...roller, fortress: { id, secrecy, moment: momentOf(fight) } } : roller;
  if (declaration.intent !== "defence") return next;
  const defence = { id, secrecy, total, block: ultimate === "block", fortress, answers, during };
  // Protecting another counts against that one attack, and leaves nothing standing for the protector.
  return withDefence(next, protects === roller.id ? defence : { ...defence, during: null, protects });
}

/** What an attack's dice give it. */
export function attackOf(outcome: ChallengeOutcome): Pick<OpenAttack, "total" | "strike" | "limit"> {
  return { total: outcome.total, strike: outcome.ultimate === "strike", limit: targetsAllowed(outcome) };
}

export const CHALLENGE: CommandHandler<"challenge"> = {
  objections: (encounter, { who, declaration, targets, answers, protects = who }) => {
    const attacks = declaration.intent === "attack";
    const mayFeast = ultimateOf(declaration.origami) === "feast";
    const answered = encounter.attacks.find(({ id }) => id === answers);
    return [
      ...whyNotAct(encounter, who, actionsTaken(declaration)),
      ...listObjections(
        goesBeyondKit(characterIn(encounter, who), declaration) ? "gmDecides" : null,
        attacks && targets.length === 0 ? "noTarget" : null,
        attacks && targets.length > 1 && !mayFeast ? "oneTargetOnly" : null,
        attacks && targets.includes(who) ? "selfTarget" : null,
        attacks && targets.some((id) => isGone(characterIn(encounter, id))) ? "alreadyGone" : null,
        attacks && isWaiting(encounter.fight, who) ? "notYourTurn" : null,
        answered && !answered.targets.includes(protects) ? "notTargeted" : null,
        answered?.who === who ? "ownAttack" : null,
      ),
    ];
  },
  dice: (encounter, command) => diceOf(planChallenge(encounter, command)),
  play: (encounter, command) => {
    const { who, declaration, targets, faces } = command;
    const challenge = planChallenge(encounter, command);
    const { character, mayKill } = challenge;
    matchFaces(diceOf(challenge), faces);
    const outcome = outcomeOf(challenge, command);

    const id = command.id ?? `roll${encounter.rolled}`;
    const roller = command.secrecy === "blind" ? character : aftermath(character, outcome);
    const { talons, power } = declaration;
    const attack = {
      ...attackOf(outcome),
      id,
      who,
      talons,
      levels: power ? partsOf(power).levels : 0,
      mayKill,
      targets: [...new Set(targets)],
      resolved: [],
      time: attackTime(encounter),
    };
    const opens = declaration.intent === "attack" && outcome.success && pendingTargets(attack).length > 0;
    return {
      state: {
        ...withCharacters(encounter, withGuard(encounter, roller, { ...command, id }, outcome)),
        attacks: opens ? [...encounter.attacks, attack] : encounter.attacks,
        rolled: encounter.rolled + 1,
      },
      events: [{ kind: "challenge", who, outcome }],
    };
  },
};

export const REVEAL_CHALLENGE: CommandHandler<"revealChallenge"> = {
  objections: gmDecides,
  play: (encounter, { who, outcome }) =>
    withoutEvents(withCharacters(encounter, aftermath(characterIn(encounter, who), outcome))),
};
