// The opinions that set the levels apart. Worth is counted in characters: a Healthy Soul Agent is worth 1.
import type { Faction } from "../../rules/black-white/energy.ts";
import type { Level } from "../levels.ts";

export interface Temper {
  /** What a point of the safe colour would be worth if it were kept. */
  readonly purePoint: number;
  /** The same for the colour that fills triangles. */
  readonly taintedPoint: number;
  /** How loath each faction is to fill a triangle. A Spirit does not care. */
  readonly triangle: Readonly<Record<Faction, number>>;
  /** How much more a triangle weighs when it is the fifth. */
  readonly scratch: number;
  /** The most points that it adds to a roll. */
  readonly mostPoints: number;
  /** Whether it protects allies, and kills with a Strike. */
  readonly isRuthless: boolean;
  /** Whether it attacks whoever it can harm most. If not, it attacks whoever is least hurt. */
  readonly picksOff: boolean;
}

const NORMAL: Temper = {
  purePoint: 0.03,
  taintedPoint: 0.08,
  triangle: { society: 0.08, reconquista: 0.05, geistesser: 0 },
  scratch: 3,
  mostPoints: 4,
  isRuthless: true,
  picksOff: true,
};

export const TEMPERS: Readonly<Record<Level, Temper>> = {
  easy: {
    ...NORMAL,
    triangle: { society: 0.4, reconquista: 0.4, geistesser: 0.1 },
    mostPoints: 1,
    isRuthless: false,
    picksOff: false,
  },
  normal: NORMAL,
  hard: { ...NORMAL, triangle: { society: 0.01, reconquista: 0, geistesser: 0 } },
};
