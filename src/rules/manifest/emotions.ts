import { type Range, within } from "../numbers.ts";
import { Refusal } from "../refusal.ts";

export const EMOTIONS = ["anger", "fear", "delight", "grief"] as const;
export type Emotion = (typeof EMOTIONS)[number];
export type Stats = Readonly<Record<Emotion, number>>;

export const CAUSTIC_TO = { anger: "fear", fear: "delight", delight: "grief", grief: "anger" } as const;
/** Each emotion's next higher stat is the one that is caustic to it. */
export const NEXT_HIGHER = { anger: "grief", fear: "anger", delight: "fear", grief: "delight" } as const;

export interface StatRules {
  readonly range: Range;
  readonly linked: boolean;
}

/** Whether a hit with this POWER is caustic. */
export function isCaustic(attacker: Emotion, target: Emotion, power: number): boolean {
  return power > 0 && CAUSTIC_TO[attacker] === target;
}

// A stat that a change of ruleset left out of range may still move back towards it.
const canRise = (stat: number, range: Range): boolean => stat < range.max;
const canFall = (stat: number, range: Range): boolean => stat > range.min;

/** The same as `stats[emotion]`, for what the lab runs millions of times. A computed key takes several times as long. */
export function statOf({ anger, fear, delight, grief }: Stats, emotion: Emotion): number {
  switch (emotion) {
    case "anger":
      return anger;
    case "fear":
      return fear;
    case "delight":
      return delight;
    case "grief":
      return grief;
  }
}

/** Adds `by` to one stat, ignoring limits and linked stats. */
export function addToStat({ anger, fear, delight, grief }: Stats, emotion: Emotion, by: number): Stats {
  // Spelt out for the same reason as `statOf`.
  return {
    anger: emotion === "anger" ? anger + by : anger,
    fear: emotion === "fear" ? fear + by : fear,
    delight: emotion === "delight" ? delight + by : delight,
    grief: emotion === "grief" ? grief + by : grief,
  };
}

function transfer(stats: Stats, from: Emotion, to: Emotion, range: Range): Stats {
  if (!canFall(statOf(stats, from), range) || !canRise(statOf(stats, to), range)) return stats;
  return addToStat(addToStat(stats, from, -1), to, 1);
}

export function raise(stats: Stats, emotion: Emotion, { range, linked }: StatRules): Stats {
  if (linked) return transfer(stats, CAUSTIC_TO[emotion], emotion, range);
  return canRise(statOf(stats, emotion), range) ? addToStat(stats, emotion, 1) : stats;
}

export function lower(stats: Stats, emotion: Emotion, { range, linked }: StatRules): Stats {
  if (linked) return transfer(stats, emotion, NEXT_HIGHER[emotion], range);
  return canFall(statOf(stats, emotion), range) ? addToStat(stats, emotion, -1) : stats;
}

export function canShift(stats: Stats, emotion: Emotion, { range }: StatRules): boolean {
  return canFall(statOf(stats, emotion), range) && canRise(statOf(stats, NEXT_HIGHER[emotion]), range);
}

/** Moves a point to the next higher stat, and sets off no linked change. */
export function shiftStats(stats: Stats, emotion: Emotion, { range }: StatRules): Stats {
  const higher = NEXT_HIGHER[emotion];
  if (!canFall(statOf(stats, emotion), range)) throw new Refusal("shiftBelow", { min: range.min });
  if (!canRise(statOf(stats, higher), range)) throw new Refusal("shiftAbove", { max: range.max });
  return transfer(stats, emotion, higher, range);
}

export function outOfRange(stats: Stats, { range }: StatRules): Emotion[] {
  return EMOTIONS.filter((emotion) => !within(stats[emotion], range));
}
