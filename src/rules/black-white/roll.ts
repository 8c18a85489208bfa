// Rolling a Challenge. An attack then stays open until it is resolved, and a defence stands on its roller.
import { same } from "../changes.ts";
import { type Dice, matchFaces } from "../dice.ts";
import { gmDecides, listObjections, withoutEvents } from "../engine.ts";
import { sumParts } from "../numbers.ts";
import { assertOneOf, Refusal } from "../refusal.ts";
import {
  actionsTaken,
  aftermath,
  type Challenge,
  type Declaration,
  declare,
  type Intent,
  INTENTS,
  targetsAllowed,
} from "./challenge.ts";
import { AREAS, type Character, isGone, type Power, POWERS, QUALITIES } from "./character.ts";
import type { Command, CommandHandler } from "./commands.ts";
import { attackTime, withDefence } from "./defences.ts";
import { unfurledQualities } from "./origami.ts";
import { type ChallengeOutcome, readChallenge, SIDES, ultimateOf, voidOutcome } from "./outcome.ts";
import { POWER_QUALITIES } from "./powers.ts";
import { characterIn, type Encounter, type OpenAttack, pendingTargets, whyNotAct, withCharacters } from "./state.ts";
import { currentTurn, momentOf, turnRound } from "./turn.ts";

const SKILL_CHOICES = [...AREAS, "none"];

/** Refuses a declaration with a choice that does not exist, or with choices that do not go together. */
function assertCoherent(declaration: Declaration, answers: string | null): void {
  const { qualities, skill, white, black, power, talons, adders, full, intent } = declaration;
  for (const quality of qualities) assertOneOf(QUALITIES, quality);
  assertOneOf(SKILL_CHOICES, skill);
  assertOneOf(INTENTS, intent);
  if (power !== null) assertOneOf(POWERS, power);
  if (power && !POWER_QUALITIES[power]) throw new Refusal("notRolled");
  const mismatched =
    [white, black].some((points) => !Number.isInteger(points) || points < 0) ||
    !adders.every(Number.isInteger) ||
    (talons && intent !== "attack") ||
    (full && intent === "other") ||
    (answers !== null && intent !== "defence");
  if (mismatched) throw new Refusal("badDeclaration");
}

/** Refuses a defence against an attack that has already landed. */
export function assertCanAnswer({ attacks }: Encounter, who: string, id: string): void {
  const attack = attacks.find((open) => open.id === id);
  if (!attack || attack.resolved.includes(who) || attack.resolved.length >= attack.limit)
    throw new Refusal("tooLateToDefend");
}

/** Gathers a Challenge's dice and works out its cost, or refuses it. */
export function planChallenge(encounter: Encounter, { who, declaration, answers }: Command<"challenge">): Challenge {
  const character = characterIn(encounter, who);
  assertCoherent(declaration, answers);
  if (answers !== null) assertCanAnswer(encounter, who, answers);
  const challenge = declare(character, declaration, encounter.rules.bonuses, currentTurn(encounter.fight, character));
  if (declaration.origami.length > 0 && !same(declaration.origami, unfurledQualities(character)))
    throw new Refusal("notUnfurled");
  return challenge;
}

function diceOf({ pool }: Challenge): Dice[] {
  return pool ? [{ number: sumParts(pool.dice), sides: SIDES }] : [];
}

/** Of the Powers that are rolled, only Breath Weapon attacks, and none defends. */
function suitsIntent(power: Power, intent: Intent): boolean {
  return intent === "other" || (intent === "attack" && power === "breathWeapon");
}

/** Whether a declaration draws on something that the character's sheet does not give it. */
function goesBeyondKit({ kit }: Character, { qualities, skill, power, talons, adders, intent }: Declaration): boolean {
  return (
    qualities.length !== 1 ||
    (skill !== "none" && !kit.skills.includes(skill)) ||
    (power !== null && (!kit.powers.includes(power) || !suitsIntent(power, intent))) ||
    (talons && !kit.powers.includes("talons")) ||
    adders.some((adder) => adder > 0 && !kit.adders.includes(adder))
  );
}

/** The roller, with the defence and the Fortress that its dice leave standing. */
function withGuard(
  { fight }: Encounter,
  roller: Character,
  { id, secrecy, declaration, answers }: Command<"challenge"> & { id: string },
  { total, ultimate }: ChallengeOutcome,
): Character {
  const round = turnRound(fight, roller);
  const during = fight && round !== null ? { fight: fight.key, round } : null;
  const fortress = ultimate === "fortress";
  const next = fight && during && fortress ? { ...roller, fortress: { id, secrecy, moment: momentOf(fight) } } : roller;
  if (declaration.intent !== "defence") return next;
  return withDefence(next, { id, secrecy, total, block: ultimate === "block", fortress, answers, during });
}

/** What an attack's dice give it. */
export function attackOf(outcome: ChallengeOutcome): Pick<OpenAttack, "total" | "strike" | "limit"> {
  return { total: outcome.total, strike: outcome.ultimate === "strike", limit: targetsAllowed(outcome) };
}

export const CHALLENGE: CommandHandler<"challenge"> = {
  objections: (encounter, { who, declaration, targets, answers }) => {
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
        answered && !answered.targets.includes(who) ? "notTargeted" : null,
      ),
    ];
  },
  dice: (encounter, command) => diceOf(planChallenge(encounter, command)),
  play: (encounter, command) => {
    const { who, declaration, targets, faces } = command;
    const challenge = planChallenge(encounter, command);
    const { pool, character, mayKill } = challenge;
    matchFaces(diceOf(challenge), faces);
    const outcome = pool
      ? readChallenge(faces, sumParts(pool.bonus), declaration.origami)
      : voidOutcome(declaration.white + declaration.black > 0);

    const id = command.id ?? `roll${encounter.rolled}`;
    const roller = command.secrecy === "blind" ? character : aftermath(character, outcome);
    const { talons } = declaration;
    const attack = {
      ...attackOf(outcome),
      id,
      who,
      talons,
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
