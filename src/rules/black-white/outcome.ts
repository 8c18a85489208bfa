import { count, sum } from "../numbers.ts";
import type { Quality } from "./character.ts";

export const SIDES = 6;
export const SUCCESS = 11;
const DESCRIPTOR_STEP = 5;
export const ULTIMATE = { face: 4, needed: 4 };

const ULTIMATES = {
  offensive: "strike",
  defensive: "block",
  enduring: "fortress",
  constructive: "birth",
  perceptive: "sense",
  seductive: "master",
  consuming: "feast",
} as const;
export type Ultimate = (typeof ULTIMATES)[Quality];

/** What a Challenge's dice come to. */
export interface ChallengeOutcome {
  readonly total: number;
  readonly success: boolean;
  readonly descriptors: number;
  readonly fours: number;
  readonly ultimate: Ultimate | null;
  /** What Birth, Sense or Master added by counting each 4 as 6. */
  readonly raised: number;
  readonly paperLost: boolean;
  /** Whether a Risk imbalance that was rolled with it failed. */
  readonly imbalanced?: boolean;
}

export function descriptorsFor(total: number): number {
  return Math.max(0, Math.floor((total - (SUCCESS - 1)) / DESCRIPTOR_STEP));
}

/** The Ultimate that an Origami can unleash. One of two Qualities has none. */
export function ultimateOf(origami: readonly Quality[]): Ultimate | null {
  const quality = origami[0];
  return quality && origami.length === 1 ? ULTIMATES[quality] : null;
}

export function raisesFours(ultimate: Ultimate | null): boolean {
  return ultimate === "birth" || ultimate === "sense" || ultimate === "master";
}

/** `origami` lists the one or two Qualities of the Origami that serves the roll, if one does. */
export function readChallenge(faces: readonly number[], bonus: number, origami: readonly Quality[]): ChallengeOutcome {
  const fours = count(faces, (face) => face === ULTIMATE.face);
  const ultimate = fours >= ULTIMATE.needed ? ultimateOf(origami) : null;
  const raised = raisesFours(ultimate) ? fours * (SIDES - ULTIMATE.face) : 0;
  const total = sum(faces) + raised + bonus;
  return {
    total,
    success: total >= SUCCESS,
    descriptors: descriptorsFor(total),
    fours,
    ultimate,
    raised,
    paperLost: origami.length > 0 && faces.length > 0 && faces.every((face) => face === 1),
  };
}

/** A Void Skill fails, or for a point of Energy succeeds with the least total that does. */
export function voidOutcome(paid: boolean): ChallengeOutcome {
  return readChallenge([], paid ? SUCCESS : 0, []);
}

export function targetsAllowed({ ultimate, fours }: ChallengeOutcome): number {
  return ultimate === "feast" ? fours : 1;
}
