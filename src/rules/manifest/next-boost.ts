// What more Boost would buy, for a player who is deciding whether to spend it.
import { same } from "../changes.ts";
import { withoutEvents } from "../engine.ts";
import { type FlatEffect, isHit, type Payload } from "./ability.ts";
import { manifestationIn } from "./battle.ts";
import { deliverAll, effectsOf } from "./effects.ts";
import type { Score } from "./power-roll.ts";
import type { Battle, BattleEvent, Manifestation } from "./state.ts";

/** Enough for an effect that grows by a hundredth a point. */
const MOST_POINTS = 100;
/** What may leave no trace on its target. */
const TOLD_ONLY: readonly BattleEvent["kind"][] = ["moves", "push", "pull", "swap", "raise", "lower", "text"];

/** Whom a roll is aimed at, for a user who may know their numbers. */
export interface KnownTargets {
  readonly battle: Battle;
  readonly user: string;
  readonly targets: readonly string[];
}

/** What the fewest points that change anything would buy. */
export interface NextBoost {
  readonly points: number;
  /** The effects that would be new or greater. With none, the points only make the attack a hit. */
  readonly effects: readonly FlatEffect[];
  /** The targets that would fall, and do not as it is. */
  readonly fells: readonly string[];
}

/** How a target would be left. */
interface Landing {
  readonly target: string;
  readonly lp: number;
  /** Everyone, since an effect may go to the user or an ally. */
  readonly all: readonly Manifestation[];
  readonly told: readonly BattleEvent[];
}

function fallenIn(all: readonly Landing[]): string[] {
  return all.flatMap(({ target, lp }) => (lp > 0 ? [] : [target]));
}

function landings({ battle, user, targets }: KnownTargets, effects: readonly FlatEffect[]): Landing[] {
  return targets.map((target) => {
    const { state, events } = deliverAll(withoutEvents(battle), effects, user, target);
    const told = events.filter(({ kind }) => TOLD_ONLY.includes(kind));
    return { target, lp: manifestationIn(state, target).lp.value, all: state.manifestations, told };
  });
}

/**
 * The next gain from Boosting one score, or null if no number of points would bring any. With `known`, what the targets
 * would not feel, such as damage past their last LP, is no gain.
 */
export function nextBoost(
  payload: Payload,
  score: Score,
  boosted: keyof Score,
  known: KnownTargets | null = null,
): NextBoost | null {
  const now = effectsOf(payload, score);
  const landed = known ? landings(known, now) : [];
  for (let points = 1; points <= MOST_POINTS; points++) {
    const raised = { ...score, [boosted]: score[boosted] + points };
    const next = effectsOf(payload, raised);
    const effects = next.filter((effect) => !now.some((old) => same(old, effect)));
    const landing = known && effects.length > 0 ? landings(known, next) : landed;
    const becomesHit = isHit(payload, raised) && !isHit(payload, score);
    if (!becomesHit && (known ? same(landing, landed) : same(next, now))) continue;
    return { points, effects, fells: fallenIn(landing).filter((target) => !fallenIn(landed).includes(target)) };
  }
  return null;
}
