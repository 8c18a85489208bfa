import { Refusal } from "../refusal.ts";
import {
  type Action,
  ACTIONS,
  type AnyPower,
  type Area,
  type Character,
  copyOf,
  flowOf,
  hasTrack,
  heal,
  isGone,
  type Quality,
} from "./character.ts";
import { flow, type Points, pointsIn, spend } from "./energy.ts";
import { type Intent, usualIntent } from "./intent.ts";
import { assertCanFold, losePaper, payForImbalance } from "./origami.ts";
import type { ChallengeOutcome } from "./outcome.ts";
import { type Bonuses, gatherPool, type Pool } from "./pool.ts";
import { partsOf, powerColour } from "./powers.ts";
import { takeActions } from "./turn.ts";

/** What a player says before rolling. */
export interface Declaration extends Points {
  /** One Quality, or the two with which an opposed Power is answered. */
  readonly qualities: readonly Quality[];
  readonly skill: Area | "none";
  /** The Qualities of the unfurled Origami, if it is used. */
  readonly origami: readonly Quality[];
  readonly power: AnyPower | null;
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
  /** The d6 of a Risk imbalance that is rolled with it, where each roll is a use and the free ones are gone. */
  readonly risk?: number;
  /** The character once it has paid. */
  readonly character: Character;
}

/** What a Power is rolled for. Of the game's own, only Breath Weapon attacks, and none defends. */
export function intentOf(power: AnyPower): Intent {
  const { qualities, levels, opposedBy } = partsOf(power);
  if (opposedBy.length > 0) return "other";
  if (levels > 0) return "attack";
  return qualities.map(usualIntent).find((intent) => intent !== "other") ?? "other";
}

/** Whether an Origami can be used for a Challenge in this Quality. */
export function serves(origami: readonly Quality[], quality: Quality): boolean {
  return origami.includes(quality);
}

function qualitiesRolled(character: Character, { qualities, origami, power }: Declaration): readonly Quality[] {
  const first = origami[0];
  const ofPower = power ? partsOf(power).qualities : [];
  if (!first) return ofPower.length > 0 ? ofPower : qualities;
  assertCanFold(character);
  if (ofPower.length > 0) throw new Refusal("origamiWithPower");
  if (!qualities.some((quality) => serves(origami, quality))) throw new Refusal("origamiDoesNotServe");
  return [first, origami[1] ?? first];
}

export function actionsTaken({ intent, full }: Declaration): readonly Action[] {
  if (full) return ACTIONS;
  if (intent === "other") return [];
  return [intent === "attack" ? "offensive" : "defensive"];
}

export function diceLostToWounds(character: Character): number {
  return hasTrack(character) ? (character.woundDice ?? character.wounds) : 0;
}

/** Gathers the dice and pays for them. `now` is the key of the character's turn. */
export function declare(
  character: Character,
  declaration: Declaration,
  bonuses: Bonuses,
  now: string | null,
): Challenge {
  const { white, black, skill, power, talons, adders, full } = declaration;
  const faction = flowOf(character);
  const qualities = qualitiesRolled(character, declaration);
  if (skill === "void" && white + black > 1) throw new Refusal("voidCostsOne");
  const ratings = qualities.map((quality) => character.qualities[quality]);
  const wounds = diceLostToWounds(character);
  const pool =
    skill === "void" ? null : gatherPool({ white, black, skill, adders, full, ratings, faction, wounds, bonuses });

  const cost = { white, black };
  if (power || talons) cost[powerColour(character)] += (power ? partsOf(power).cost : 0) + Number(talons);
  const actions = actionsTaken(declaration);
  const paid = copyOf(character);
  paid.energy = spend(character.energy, faction, cost);
  paid.whispering ||= power === "whisperedPresence";
  paid.turn = takeActions(character.turn, now, actions);
  const { tainted } = flow(faction);
  const mayKill = pointsIn(character.energy, tainted) > pointsIn(cost, tainted);
  return { qualities, pool, cost, actions, mayKill, character: paid };
}

/** What the dice do to the one who rolled them. */
export function aftermath(character: Character, outcome: ChallengeOutcome): Character {
  const paid = outcome.imbalanced && character.type === "soulAgent" ? payForImbalance(character) : character;
  if (outcome.paperLost && paid.type === "soulAgent") return losePaper(paid);
  return outcome.ultimate === "fortress" && !isGone(paid) ? heal(paid) : paid;
}
