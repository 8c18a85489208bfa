// What an Agent's stats are worth.
import { hasFallen } from "../../../rules/manifest/battle.ts";
import { CAUSTIC_TO, type Emotion, EMOTIONS, lower, raise, type Stats } from "../../../rules/manifest/emotions.ts";
import type { Rules } from "../../../rules/manifest/rulesets.ts";
import type { Team } from "../../../rules/manifest/state.ts";
import { tabulate } from "../../../rules/numbers.ts";
import { diceDependOnStat } from "../sensible/forecasts.ts";
import type { Fighter } from "./fighter.ts";
import { POINT } from "./weights.ts";

/** The worth of one point of each stat. `stake` is the worth of the weaker side, and so how long the fight may last. */
export function pointPrices(
  rules: Rules,
  team: Team,
  members: readonly Fighter[],
  foes: readonly Fighter[],
  stake: number,
): Stats {
  const standing = members.filter(({ unit, profile }) => !hasFallen(unit) && profile.weapons.length > 0);
  if (team.wild || standing.length === 0) return tabulate(EMOTIONS, () => 0);
  const asPoolDie = rules.pool === "stats" ? POINT.pool * stake : 0;
  const forItsType = (rules.boost ? POINT.boost : 0) + (diceDependOnStat(rules) ? POINT.dice : 0);
  const mightOf = (fighters: readonly Fighter[]): number =>
    Math.max(0, ...fighters.map(({ profile }) => profile.might));
  return tabulate(EMOTIONS, (emotion) => {
    const use = mightOf(standing.filter(({ unit }) => unit.emotion === emotion)) / mightOf(standing);
    const isAtRisk =
      use > 0 && foes.some(({ unit, status }) => status.isOnField && CAUSTIC_TO[unit.emotion] === emotion);
    return asPoolDie * (isAtRisk ? POINT.atRisk : 1) + forItsType * (POINT.idle + (1 - POINT.idle) * use);
  });
}

export function worthOfStats(stats: Stats, prices: Stats): number {
  return (
    stats.anger * prices.anger + stats.fear * prices.fear + stats.delight * prices.delight + stats.grief * prices.grief
  );
}

/** What a team gains when one of this Type lands a caustic hit. */
export function causticGain(rules: Rules, { stats }: Team, prices: Stats, emotion: Emotion): number {
  return worthOfStats(raise(stats, emotion, rules, rules.causticStep), prices) - worthOfStats(stats, prices);
}

/** What a team loses when one of this Type takes a caustic hit. */
export function causticLoss(rules: Rules, { stats }: Team, prices: Stats, emotion: Emotion): number {
  return worthOfStats(stats, prices) - worthOfStats(lower(stats, emotion, rules, rules.causticStep), prices);
}
