// The tactical bot's opinions. Unless a comment says otherwise, a weight is in LP of an average fighter.
import type { Condition } from "../../../rules/manifest/ability.ts";

export const WORTH = {
  standing: 1,
  standingPool: 1.5,
  mightFloor: 0.25,
  mightFloorPool: 0.4,
  mightPerRange: 0.06,
  mightPerBurst: 0.15,
  mightPerHealing: 0.1,
  benched: 0.75,
  revivable: 0.4,
  victory: 10,
  emptyField: 20,
  boostPoint: 0.3,
  dicePoint: 0.25,
  idlePoint: 0.4,
  atRisk: 0.8,
  poolPoint: 0.12,
};

export const CONDITION_COST: Partial<Record<Condition, number>> = {
  seething: 0.75,
  frozen: 0.2,
  giddy: 0.25,
  hollow: 0.4,
};

export const POSITION = {
  danger: 0.7,
  opportunity: 0.3,
  exposure: 0.05,
  splash: 0.7,
  shiftYield: 0.6,
  approach: 0.06,
  slack: 0.7,
  fallenAct: 0.5,
};

export const PRICE = { move: 0.25, moveLeft: 0.2, die: 1.2, item: 0.2, effort: 0.02, repeat: 0.6 };

export const PATIENCE = { grace: 1, caution: 3, selfCare: 8, healing: 6 };
export { EFFORTS } from "./effort.ts";
