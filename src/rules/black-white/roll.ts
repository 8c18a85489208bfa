// Rolling a Challenge. An attack then stays open until it is resolved, and a defence stands on its roller.
import { same } from "../changes.ts";
import { type Dice, matchFaces } from "../dice.ts";
import { gmDecides, listObjections, withoutEvents } from "../engine.ts";
import { sumParts } from "../numbers.ts";
import { assertOneOf, Refusal } from "../refusal.ts";
import { isWaiting } from "../turn-order.ts";
import { actionsTaken, aftermath, type Challenge, type Declaration, declare, intentOf } from "./challenge.ts";
import { AREAS, type Character, copyOf, isGone, POWERS, QUALITIES } from "./character.ts";
import type { Command, CommandHandler } from "./commands.ts";
import { attackTime, withDefence } from "./defences.ts";
import { INTENTS } from "./intent.ts";
import { keepsBalance, unfurledQualities, useInRoll } from "./origami.ts";
import { type ChallengeOutcome, readChallenge, SIDES, ultimateOf, voidOutcome } from "./outcome.ts";
import { isRolled, partsOf } from "./powers.ts";
import {
  attackOf,
  characterIn,
  type Encounter,
  type OpenAttack,
  replacing,
  whyNotAct,
  withCharacters,
  withParts,
} from "./state.ts";
import { currentTurn, momentOf, turnRound } from "./turn.ts";

const SKILL_CHOICES = [...AREAS, "none"];

const isCount = (points: number): boolean => Number.isInteger(points) && points >= 0;

/** Refuses a declaration with a choice that does not exist, or with choices that do not go together. */
function assertCoherent({ declaration, answers, protects }: Command<"challenge">): void {
  const { qualities, skill, white, black, power, talons, adders, full, intent } = declaration;
  for (const quality of qualities) assertOneOf(QUALITIES, quality);
  assertOneOf(SKILL_CHOICES, skill);
  assertOneOf(INTENTS, intent);
  if (typeof power === "string") assertOneOf(POWERS, power);
  if (power && !isRolled(power)) throw new Refusal("notRolled");
  const mismatched =
    !isCount(white) ||
    !isCount(black) ||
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

let latest: { encounter: Encounter; command: Command<"challenge">; challenge: Challenge } | null = null;

/** The lab asks for a command's dice and then plays it with their faces, so the last plan is kept. */
function planOnce(encounter: Encounter, command: Command<"challenge">): Challenge {
  const last = latest?.encounter === encounter ? latest : null;
  const { who, declaration, answers, protects } = last?.command ?? {};
  const isSame = declaration === command.declaration && who === command.who;
  if (last && isSame && answers === command.answers && protects === command.protects) return last.challenge;
  latest = { encounter, command, challenge: planChallenge(encounter, command) };
  return latest.challenge;
}

/** The pool, and then any Risk imbalance. */
function diceOf({ pool, risk }: Challenge): Dice[] {
  const dice = pool ? [{ number: sumParts(pool.dice), sides: SIDES }] : [];
  return risk === undefined ? dice : [...dice, { number: risk, sides: SIDES }];
}

function outcomeOf({ pool, risk }: Challenge, { declaration, faces }: Command<"challenge">): ChallengeOutcome {
  if (!pool) return voidOutcome(declaration.white + declaration.black > 0);
  const own = sumParts(pool.dice);
  const outcome = readChallenge(
    risk === undefined ? faces : faces.slice(0, own),
    sumParts(pool.bonus),
    declaration.origami,
  );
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
  id: string,
  { secrecy, declaration, answers, protects = roller.id }: Command<"challenge">,
  { total, ultimate }: ChallengeOutcome,
): Character {
  const round = turnRound(fight, roller);
  const during = fight && round !== null ? { fight: fight.key, round } : null;
  const fortress = ultimate === "fortress";
  const holds = fight && during && fortress;
  const next = holds ? copyOf({ ...roller, fortress: { id, secrecy, moment: momentOf(fight) } }) : roller;
  if (declaration.intent !== "defence") return next;
  const block = ultimate === "block";
  if (protects === roller.id) return withDefence(next, { id, secrecy, total, block, fortress, answers, during });
  // Protecting another counts against that one attack, and leaves nothing standing for the protector.
  return withDefence(next, { id, secrecy, total, block, fortress, answers, during: null, protects });
}

/** The open attacks, with the one that a roll makes, if it makes one. */
function attacksAfter(
  encounter: Encounter,
  id: string,
  { who, declaration: { intent, talons, power }, targets: named }: Command<"challenge">,
  { mayKill }: Challenge,
  outcome: ChallengeOutcome,
): readonly OpenAttack[] {
  if (intent !== "attack" || !outcome.success || named.length === 0) return encounter.attacks;
  const { total, strike, limit } = attackOf(outcome);
  const levels = power ? partsOf(power).levels : 0;
  const targets = named.length > 1 ? [...new Set(named)] : named;
  const time = attackTime(encounter);
  return [
    ...encounter.attacks,
    { total, strike, limit, id, who, talons, levels, mayKill, targets, resolved: [], time },
  ];
}

export const CHALLENGE: CommandHandler<"challenge"> = {
  objections: (encounter, { who, declaration, targets, answers, protects = who }) => {
    const attacks = declaration.intent === "attack";
    const mayFeast = ultimateOf(declaration.origami) === "feast";
    const answered = encounter.attacks.find(({ id }) => id === answers);
    return listObjections(
      ...whyNotAct(encounter, who, actionsTaken(declaration)),
      goesBeyondKit(characterIn(encounter, who), declaration) ? "gmDecides" : null,
      attacks && targets.length === 0 ? "noTarget" : null,
      attacks && targets.length > 1 && !mayFeast ? "oneTargetOnly" : null,
      attacks && targets.includes(who) ? "selfTarget" : null,
      attacks && targets.some((id) => isGone(characterIn(encounter, id))) ? "alreadyGone" : null,
      attacks && isWaiting(encounter.fight, who) ? "notYourTurn" : null,
      answered && !answered.targets.includes(protects) ? "notTargeted" : null,
      answered?.who === who ? "ownAttack" : null,
    );
  },
  dice: (encounter, command) => diceOf(planOnce(encounter, command)),
  play: (encounter, command) => {
    const { who, faces } = command;
    const challenge = planOnce(encounter, command);
    const { character } = challenge;
    matchFaces(diceOf(challenge), faces);
    const outcome = outcomeOf(challenge, command);

    const id = command.id ?? `roll${encounter.rolled}`;
    const roller = command.secrecy === "blind" ? character : aftermath(character, outcome);
    const characters = replacing(encounter, withGuard(encounter, roller, id, command, outcome));
    const attacks = attacksAfter(encounter, id, command, challenge, outcome);
    return {
      state: withParts(encounter, characters, { fight: encounter.fight, attacks, rolled: encounter.rolled + 1 }),
      events: [{ kind: "challenge", who, outcome }],
    };
  },
};

export const REVEAL_CHALLENGE: CommandHandler<"revealChallenge"> = {
  objections: gmDecides,
  play: (encounter, { who, outcome }) =>
    withoutEvents(withCharacters(encounter, aftermath(characterIn(encounter, who), outcome))),
};
