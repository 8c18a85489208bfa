// How many dice a turn's pool has, and of which sizes.
import type { Dice } from "../dice.ts";
import { clamp, sum } from "../numbers.ts";
import { isOnField, membersOf, teamIn } from "./battle.ts";
import { dieSize, POOL_SIDES } from "./power-roll.ts";
import type { Rules } from "./rulesets.ts";
import type { Battle } from "./state.ts";

/** No usual pool comes near the most; stats that another ruleset left far out of range could. */
const POOL_SIZE = { min: 1, max: 200 };

function scaled({ poolPercent }: Rules, dice: number): number {
  return Math.ceil((dice * poolPercent) / 100);
}

function d6Pool(rules: Rules, total: number): Dice[] {
  return [{ number: clamp(scaled(rules, total) + rules.poolExtra, POOL_SIZE), sides: POOL_SIDES }];
}

/** The dice of a team's pool: none under rules without one, and otherwise at least one. */
export function poolDice(battle: Battle, team: string): Dice[] {
  const { rules } = battle;
  if (!rules.pool) return [];
  if (rules.pool === "stats") {
    const { anger, fear, delight, grief } = teamIn(battle, team).stats;
    return d6Pool(rules, anger + fear + delight + grief);
  }
  const members = membersOf(battle, team).filter(isOnField);
  if (rules.pool === "tiers" || members.length === 0) return d6Pool(rules, sum(members.map(({ tier }) => tier)));
  const own = members.map(({ bond, tier }) => ({ number: scaled(rules, bond), sides: dieSize(tier) }));
  return rules.poolExtra > 0 ? [...own, ...d6Pool(rules, 0)] : own;
}
