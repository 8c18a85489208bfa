import { Refusal } from "../refusal.ts";
import { RANK } from "./roll.ts";

export const ADVANCES = { min: 0, max: 99 };

/** Spends an advance on a Skill. A new Skill is one that is raised from Unskilled. */
export function spendAdvance(advances: number, rank: number): { advances: number; rank: number } {
  if (advances < 1) throw new Refusal("noAdvance");
  if (rank >= RANK.max) throw new Refusal("topRank");
  return { advances: advances - 1, rank: rank + 1 };
}
