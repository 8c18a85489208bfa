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

/** Whether a hit is caustic. None is where the house rules give it no step. */
export function isCaustic({ causticStep }: { causticStep: number }, attacker: Emotion, target: Emotion): boolean {
  return causticStep > 0 && CAUSTIC_TO[attacker] === target;
}

// A stat that a change of ruleset left out of range may still move back towards it.
const roomAbove = (stat: number, range: Range): number => Math.max(0, range.max - stat);
const roomBelow = (stat: number, range: Range): number => Math.max(0, stat - range.min);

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

/** The points that can be paid out of a stat. */
export function spendable(stats: Stats, emotion: Emotion, { range }: StatRules): number {
  return roomBelow(statOf(stats, emotion), range);
}

/** Moves as many of the points as both stats have room for. */
function transfer(stats: Stats, from: Emotion, to: Emotion, range: Range, points: number): Stats {
  const moved = Math.min(points, roomBelow(statOf(stats, from), range), roomAbove(statOf(stats, to), range));
  return moved > 0 ? addToStat(addToStat(stats, from, -moved), to, moved) : stats;
}

export function raise(stats: Stats, emotion: Emotion, { range, linked }: StatRules, points: number): Stats {
  if (linked) return transfer(stats, CAUSTIC_TO[emotion], emotion, range, points);
  return addToStat(stats, emotion, Math.min(points, roomAbove(statOf(stats, emotion), range)));
}

export function lower(stats: Stats, emotion: Emotion, { range, linked }: StatRules, points: number): Stats {
  if (linked) return transfer(stats, emotion, NEXT_HIGHER[emotion], range, points);
  return addToStat(stats, emotion, 0 - Math.min(points, roomBelow(statOf(stats, emotion), range)));
}

type ShiftRules = StatRules & { readonly shiftPoints: number };

export function canShift(stats: Stats, emotion: Emotion, { range, shiftPoints }: ShiftRules): boolean {
  return (
    roomBelow(statOf(stats, emotion), range) >= shiftPoints &&
    roomAbove(statOf(stats, NEXT_HIGHER[emotion]), range) >= shiftPoints
  );
}

/** Moves points to the next higher stat, and sets off no linked change. */
export function shiftStats(stats: Stats, emotion: Emotion, rules: ShiftRules): Stats {
  const { range, shiftPoints } = rules;
  if (canShift(stats, emotion, rules)) return transfer(stats, emotion, NEXT_HIGHER[emotion], range, shiftPoints);
  if (spendable(stats, emotion, rules) >= shiftPoints) throw new Refusal("shiftAbove", { max: range.max });
  throw new Refusal("shiftBelow", { min: range.min });
}

export function outOfRange(stats: Stats, { range }: StatRules): Emotion[] {
  return EMOTIONS.filter((emotion) => !within(stats[emotion], range));
}
