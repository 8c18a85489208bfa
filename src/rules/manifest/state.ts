// The state of a Manifest battle. It is plain data, and the stored fields of a team or a Manifestation have the same names.
import type { ThrownDie } from "../dice.ts";
import type { Played } from "../engine.ts";
import type { Gear } from "../gear.ts";
import type { Fight } from "../turn-order.ts";
import type { Ability, EffectKind, FlatEffect, Payload } from "./ability.ts";
import type { Board, Placed } from "./board.ts";
import type { ConditionLevels } from "./conditions.ts";
import type { Emotion, Stats } from "./emotions.ts";
import type { Score, ScoreParts } from "./power-roll.ts";
import { COMMON_NUMBERS, type Rules } from "./rulesets.ts";

export const SHIELD = { min: 0, max: 99 };

export interface PoolDie extends ThrownDie {
  /** The Manifestation that the die is invested in. */
  readonly holder: string | null;
}

/** What a team has left in its turn. */
export interface Turn {
  /** Names the turn under way. Null between turns, when nothing is counted. */
  readonly key: string | null;
  readonly moves: number;
  readonly actions: number;
  readonly pool: readonly PoolDie[];
  /** Whether this turn has had its pool, which may since have been used up. */
  readonly poolRolled: boolean;
  /** The Manifestations that have used their invested dice. */
  readonly acted: readonly string[];
  /** The ids of the uses that have given what is not for a target, such as free Moves, which each gives once. */
  readonly movesFrom: readonly string[];
  /** Whether the turn had ended and was stepped back to, so that its conditions have already ticked. */
  readonly resumed: boolean;
}

export const BETWEEN_TURNS: Turn = {
  key: null,
  moves: COMMON_NUMBERS.moves,
  actions: COMMON_NUMBERS.actions,
  pool: [],
  poolRolled: false,
  acted: [],
  movesFrom: [],
  resumed: false,
};

/** A team's part in a fight. */
export interface FightRecord {
  /** The fight that the team has joined. */
  readonly key: string | null;
  /** The round of its latest turn. */
  readonly round: number;
  /** What each stat returns to when the fight ends. Null for one that play has not touched. */
  readonly stats: Readonly<Record<Emotion, number | null>>;
}

export const NO_FIGHT: FightRecord = {
  key: null,
  round: 0,
  stats: { anger: null, fear: null, delight: null, grief: null },
};

/** An Agent's gear. */
export interface Item extends Gear {
  readonly name: string;
  readonly effect: FlatEffect;
}

/** Those who share a turn: an Agent with its Manifestations, or a side's wild ones. The id and place are the Agent's. */
export interface Team extends Placed {
  readonly id: string;
  readonly side: string;
  readonly wild: boolean;
  readonly stats: Stats;
  readonly turn: Turn;
  readonly fight: FightRecord;
  readonly items: readonly Item[];
}

export interface Manifestation extends Placed {
  readonly id: string;
  readonly team: string;
  readonly emotion: Emotion;
  readonly tier: number;
  readonly bond: number;
  /** Read only under the variant Weight. */
  readonly weight: number;
  readonly lp: { readonly value: number };
  /** The damage that it can take before it loses any LP. */
  readonly shield: number;
  readonly conditions: ConditionLevels;
  /** Whether it waits to be brought on, where manifesting takes an action. */
  readonly benched: boolean;
  /** Whether it has been captured, and so is out of this fight with no LP. */
  readonly captured: boolean;
  /** Whether it has used its reaction since its last turn began. */
  readonly reacted: boolean;
  readonly abilities: readonly Ability[];
}

export interface UseBase {
  readonly id: string;
  /** The Manifestation that rolled, or the team whose Agent acted. */
  readonly user: string;
  /** The keys of the fight and the turn in which it was made. */
  readonly fight: string | null;
  readonly turn: string | null;
  /** How many of its targets it can be resolved on. Null for an area. */
  readonly limit: number | null;
  readonly targets: readonly string[];
  /** The targets that it has been resolved on. */
  readonly resolved: readonly string[];
}

export interface AbilityUse extends UseBase {
  readonly kind: "ability";
  /** Null for a bare Power Roll, made with no ability. */
  readonly payload: Payload | null;
  readonly dice: readonly ThrownDie[];
  readonly parts: ScoreParts;
  readonly mayBoost: boolean;
  readonly boost: Score;
}

export interface ItemUse extends UseBase {
  readonly kind: "item";
  readonly effect: FlatEffect;
}

export interface CaptureUse extends UseBase {
  readonly kind: "capture";
  readonly dice: readonly ThrownDie[];
  /** Whether the objection that its target has too many LP was overruled. */
  readonly atAnyLp: boolean;
}

/** An ability, an item or a capture that has been paid for, and takes effect as it is resolved on each target. */
export type Use = AbilityUse | ItemUse | CaptureUse;

export interface Battle {
  readonly rules: Rules;
  /** Null with no map, when everything is in range. */
  readonly board: Board | null;
  readonly fight: Fight | null;
  readonly teams: readonly Team[];
  readonly manifestations: readonly Manifestation[];
  /** The latest use in this turn. */
  readonly use: Use | null;
}

/**
 * Something that happened, for a card or a log to tell. `amount` is what really came about, after every limit, except
 * that damage is given in full when it is more than the LP left.
 */
export interface BattleEvent {
  readonly kind:
    | Exclude<EffectKind, "none" | "drain" | "cleanse">
    | "fall"
    | "beaten"
    | "caustic"
    | "reaction"
    | "suffer"
    | "absorb"
    | "clean"
    | "noSwap"
    | "capture"
    | "escape"
    | "tooStrong"
    | "ease"
    | "manifest";
  readonly who: string;
  readonly amount?: number;
  /** Whom it swaps places with, or is captured by. */
  readonly other?: string;
  readonly condition?: string;
  readonly emotion?: Emotion;
  readonly text?: string;
}

export type BattlePlayed = Played<Battle, BattleEvent>;

/** Boost closes at the first target, so that every target gets the same numbers. */
export function isBoostOpen(use: Use): boolean {
  return use.kind === "ability" && use.mayBoost && use.resolved.length === 0;
}
