// How much the tactical bot Boosts a roll that it has seen.
import { same } from "../../../rules/changes.ts";
import { manifestationIn } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { effectsOf } from "../../../rules/manifest/effects.ts";
import { spendable } from "../../../rules/manifest/emotions.ts";
import { play } from "../../../rules/manifest/engine.ts";
import { scoreOf } from "../../../rules/manifest/power-roll.ts";
import type { AbilityUse, Battle, Team } from "../../../rules/manifest/state.ts";
import { resolveAll } from "./action.ts";
import { MOST_POINTS } from "./option.ts";
import type { Outlook } from "./outlook.ts";
import { bestLine } from "./search.ts";

/** The Boosts in which the last point of POWER and the last point of SYNC each change something. */
function boostsFor({ payload, parts }: AbilityUse, points: number): Command<"boost">[] {
  if (!payload) return [];
  const effectsWith = (power: number, sync: number): unknown => effectsOf(payload, scoreOf(parts, { power, sync }));
  const amounts = Array.from({ length: points + 1 }, (_, amount) => amount);
  const powers = amounts.filter((one) => one === 0 || !same(effectsWith(one, 0), effectsWith(one - 1, 0)));
  const syncs = amounts.filter((one) => one === 0 || !same(effectsWith(0, one), effectsWith(0, one - 1)));
  return syncs.flatMap((sync) =>
    powers
      .filter((power) => power + sync > 0 && power + sync <= points)
      .map((power) => ({ kind: "boost", power, sync })),
  );
}

/** Plays out the rest of the turn after each Boost. Null if none does better than keeping the points. */
export function bestBoost(outlook: Outlook, battle: Battle, team: Team, use: AbilityUse): Command<"boost"> | null {
  const points = spendable(team.stats, manifestationIn(battle, use.user).emotion, battle.rules);
  const boosts = boostsFor(use, Math.min(MOST_POINTS, points));
  if (boosts.length === 0) return null;
  // At the least effort, each Boost is judged as if it ended the turn.
  const depth = outlook.effort.finalists > 0 ? 1 : Infinity;
  const worthOf = (boosted: Battle): number => bestLine(outlook, resolveAll(boosted), depth).worth;
  let best = null;
  let most = worthOf(battle);
  for (const boost of boosts) {
    const worth = worthOf(play(battle, boost).state);
    if (worth > most) [best, most] = [boost, worth];
  }
  return best;
}
