// How much the sensible bot Boosts a roll that it has seen.
import type { Payload, ScaledEffect } from "../../../rules/manifest/ability.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { spendable } from "../../../rules/manifest/emotions.ts";
import { scoreOf } from "../../../rules/manifest/power-roll.ts";
import { mayBoost } from "../../../rules/manifest/roll.ts";
import { type AbilityUse, type Battle, isBoostOpen, type Team } from "../../../rules/manifest/state.ts";
import type { Fighter } from "./battle-view.ts";
import { diceDependOnStat } from "./forecasts.ts";

/** What a point of a stat is worth keeping for, in LP. */
const POINT_PRICE = { usual: 0.4, whereDiceDependOnIt: 1 };
const MOST_POINTS = { power: 8, sync: 2 };

function isSameEffect(one: ScaledEffect, other: ScaledEffect): boolean {
  return (
    one.kind === other.kind &&
    one.to === other.to &&
    one.condition === other.condition &&
    one.base === other.base &&
    one.perPoint === other.perPoint
  );
}

function isSamePayload(one: Payload, other: Payload): boolean {
  return one.attack === other.attack && isSameEffect(one.power, other.power) && isSameEffect(one.sync, other.sync);
}

/** Whether a roll may be Boosted, and has not been. The bot spends all its points in one command. */
export function isOpenToBoost({ rules }: Battle, team: Team, use: AbilityUse): boolean {
  return isBoostOpen(use) && mayBoost(rules, team) && use.boost.power + use.boost.sync === 0;
}

/** Spends the points that add more than their price. Null if none does. */
export function bestBoost(
  { rules }: Battle,
  team: Team,
  use: AbilityUse,
  fighters: readonly Fighter[],
): Command<"boost"> | null {
  const { payload } = use;
  if (!payload) return null;
  const user = fighters.find(({ current }) => current.id === use.user);
  const option = user?.options.find((one) => isSamePayload(one.payload, payload));
  const points = option ? spendable(team.stats, option.emotion, rules) : 0;
  if (!user || !option || points <= 0) return null;

  const targets = fighters.filter(({ current }) => use.targets.includes(current.id));
  const rolled = scoreOf(use.parts);
  const price = diceDependOnStat(rules) ? POINT_PRICE.whereDiceDependOnIt : POINT_PRICE.usual;
  const mostSync = payload.sync.kind === "none" ? 0 : Math.min(points, MOST_POINTS.sync);
  let best: Command<"boost"> | null = null;
  let most = -Infinity;
  for (let sync = 0; sync <= mostSync; sync++) {
    for (let power = 0; power <= Math.min(points - sync, MOST_POINTS.power); power++) {
      const forecast = option.withScore({ power: rolled.power + power, sync: rolled.sync + sync });
      let worth = (forecast.onUser?.worthOn(user) ?? 0) - price * (power + sync);
      for (const target of targets) worth += forecast.worthOn(target);
      if (worth <= most) continue;
      most = worth;
      best = power + sync > 0 ? { kind: "boost", power, sync } : null;
    }
  }
  return best;
}
