import { Refusal } from "../refusal.ts";
import {
  type Action,
  ACTIONS,
  type Area,
  type Character,
  flowOf,
  hasTrack,
  heal,
  isGone,
  type Power,
  type Quality,
} from "./character.ts";
import { flow, type Points, spend } from "./energy.ts";
import { assertCanFold, losePaper } from "./origami.ts";
import type { ChallengeOutcome } from "./outcome.ts";
import { type Bonuses, gatherPool, type Pool } from "./pool.ts";
import { POWER_QUALITIES, powerColour } from "./powers.ts";
import { takeActions } from "./turn.ts";

export const INTENTS = ["attack", "defence", "other"] as const;
export type Intent = (typeof INTENTS)[number];

/** What a player says before rolling. */
export interface Declaration extends Points {
  /** One Quality, or the two with which an opposed Power is answered. */
  readonly qualities: readonly Quality[];
  readonly skill: Area | "none";
  /** The Qualities of the unfurled Origami, if it is used. */
  readonly origami: readonly Quality[];
  readonly power: Power | null;
  readonly talons: boolean;
  readonly adders: readonly number[];
  readonly full: boolean;
  readonly intent: Intent;
}

/** A declaration worked out: its dice and its cost. */
export interface Challenge {
  /** The Qualities whose ratings are added; a doubled one is there twice. */
  readonly qualities: readonly Quality[];
  /** Null for a Void Skill, which allows no roll. */
  readonly pool: Pool | null;
  readonly cost: Points;
  readonly actions: readonly Action[];
  /** Whether it keeps a point that could pay for a kill. One gained in this same Challenge could not. */
  readonly mayKill: boolean;
  /** The character once it has paid. */
  readonly character: Character;
}

export function usualIntent(quality: Quality): Intent {
  if (quality === "offensive" || quality === "consuming") return "attack";
  return quality === "defensive" ? "defence" : "other";
}

/** Whether an Origami can be used for a Challenge in this Quality. */
export function serves(origami: readonly Quality[], quality: Quality): boolean {
  return origami.includes(quality);
}

function qualitiesRolled(character: Character, { qualities, origami, power }: Declaration): readonly Quality[] {
  const [first, second = first] = origami;
  if (!first || !second) return (power && POWER_QUALITIES[power]) ?? qualities;
  assertCanFold(character);
  if (power) throw new Refusal("origamiWithPower");
  if (!qualities.some((quality) => serves(origami, quality))) throw new Refusal("origamiDoesNotServe");
  return [first, second];
}

export function actionsTaken({ intent, full }: Declaration): readonly Action[] {
  if (full) return ACTIONS;
  if (intent === "other") return [];
  return [intent === "attack" ? "offensive" : "defensive"];
}

/** Gathers the dice and pays for them. `now` is the key of the character's turn. */
export function declare(
  character: Character,
  declaration: Declaration,
  bonuses: Bonuses,
  now: string | null,
): Challenge {
  const { white, black, skill, power, talons } = declaration;
  const faction = flowOf(character);
  const qualities = qualitiesRolled(character, declaration);
  if (skill === "void" && white + black > 1) throw new Refusal("voidCostsOne");
  const ratings = qualities.map((quality) => character.qualities[quality]);
  const wounds = hasTrack(character) ? (character.woundDice ?? character.wounds) : 0;
  const pool = skill === "void" ? null : gatherPool({ ...declaration, ratings, faction, wounds, bonuses });

  const cost = { white, black };
  const powersUsed = Number(power !== null) + Number(talons);
  if (powersUsed > 0) cost[powerColour(character)] += powersUsed;
  const actions = actionsTaken(declaration);
  return {
    qualities,
    pool,
    cost,
    actions,
    mayKill: character.energy[flow(faction).tainted] > cost[flow(faction).tainted],
    character: {
      ...character,
      energy: spend(character.energy, faction, cost),
      whispering: character.whispering || power === "whisperedPresence",
      turn: takeActions(character.turn, now, actions),
    },
  };
}

/** What the dice do to the one who rolled them. */
export function aftermath(character: Character, outcome: ChallengeOutcome): Character {
  if (outcome.paperLost && character.type === "soulAgent") return losePaper(character);
  return outcome.ultimate === "fortress" && !isGone(character) ? heal(character) : character;
}

export function targetsAllowed({ ultimate, fours }: ChallengeOutcome): number {
  return ultimate === "feast" ? fours : 1;
}
