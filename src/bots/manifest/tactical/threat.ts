// A quick forecast of a team's next turn: whom it can reach, and the most harm that its actions could do.
import { distanceBetween } from "../../../rules/manifest/board.ts";
import { whyNoWalk } from "../../../rules/manifest/moves.ts";
import { poolDice } from "../../../rules/manifest/pool.ts";
import type { Battle, Team } from "../../../rules/manifest/state.ts";
import { sum } from "../../../rules/numbers.ts";
import type { Fighter } from "./fighter.ts";
import type { Forecast } from "./forecast.ts";
import type { Option } from "./option.ts";
import type { Outlook } from "./outlook.ts";
import type { StepCounter } from "./routes.ts";
import { POSITION } from "./weights.ts";

/** An attack that a team could make, after a walk of so many steps. */
interface Opening {
  readonly attacker: Fighter;
  readonly option: Option;
  readonly target: Fighter;
  readonly steps: number;
  /** What it is worth besides the harm to its target. */
  extra: number;
}

/** Measures an attacker's way to a target in its next turn. One that the rules hold still has no steps to take. */
export function stepCounter(outlook: Outlook, battle: Battle, { unit, team }: Fighter, reach: number): StepCounter {
  const moves = whyNoWalk(battle, unit, 0) === "frozen" ? 0 : outlook.nextTurnOf(team).moves;
  return outlook.routes?.stepsToStrike(battle, unit, reach, moves) ?? (() => 0);
}

function openingsOf(
  outlook: Outlook,
  battle: Battle,
  attackers: readonly Fighter[],
  targets: readonly Fighter[],
): Opening[] {
  const openings: Opening[] = [];
  for (const attacker of attackers) {
    for (const option of attacker.profile.weapons) {
      const stepsTo = stepCounter(outlook, battle, attacker, option.reach);
      for (const target of targets) {
        const steps = stepsTo(target.unit);
        if (steps === Infinity) continue;
        const extra = option.payload.attack ? outlook.causticWorth(attacker, target) : 0;
        openings.push({ attacker, option, target, steps, extra });
      }
    }
  }
  return openings;
}

/** The harm to those who stand near enough to the target for one burst to catch them both. */
function splashOf(
  { board }: Battle,
  { option, target }: Opening,
  forecast: Forecast,
  targets: readonly Fighter[],
): number {
  if (!board || option.burst === 0) return 0;
  let harm = 0;
  for (const other of targets)
    if (other !== target && distanceBetween(board.grid, target.unit, other.unit) <= 2 * option.burst)
      harm += forecast.on(other.expected).harm;
  return POSITION.splash * harm;
}

/** How a team's turn is shared out: its actions, and with a pool the dice for each. */
function shareOf(
  outlook: Outlook,
  battle: Battle,
  team: Team,
  openings: readonly Opening[],
): { actions: number; dice: number } {
  if (!battle.rules.pool) return { actions: outlook.nextTurnOf(team).actions, dice: 0 };
  const pool = sum(poolDice(battle, team.id).map(({ number }) => number));
  const actions = Math.min(pool, new Set(openings.map(({ attacker }) => attacker)).size);
  return { actions, dice: Math.ceil(pool / actions) };
}

/** The harm that a team can expect to do, taking the best opening for each action. Updates each target's `expected`. */
export function threatOf(
  outlook: Outlook,
  battle: Battle,
  team: Team,
  attackers: readonly Fighter[],
  targets: readonly Fighter[],
): number {
  const { rules } = battle;
  const openings = openingsOf(outlook, battle, attackers, targets);
  if (openings.length === 0) return 0;
  const { actions, dice } = shareOf(outlook, battle, team, openings);
  const taken: Opening[] = [];
  let { moves } = outlook.nextTurnOf(team);
  let threat = 0;
  for (let action = 0; action < actions; action++) {
    let best = null;
    let most = 0;
    for (const opening of openings) {
      const { attacker, option, target } = opening;
      const earlier = taken.find((one) => one.attacker === attacker);
      if (!target.expected.isOnField || (earlier && rules.pool)) continue;
      const spare = moves - Math.max(0, opening.steps - (earlier?.steps ?? 0));
      if (spare < 0) continue;
      const shifts = team.wild ? 0 : Math.floor(POSITION.shiftYield * spare);
      const stat = earlier && rules.boost ? 0 : Math.min(rules.range.max, team.stats[attacker.unit.emotion] + shifts);
      const forecast = option.beforeRoll(attacker.status, stat, dice);
      const impact = forecast.on(target.expected);
      let worth = impact.profit + impact.hitChance * opening.extra + splashOf(battle, opening, forecast, targets);
      if (!attacker.expected.isOnField) worth *= POSITION.fallenAct;
      if (action === 0) threat += (POSITION.exposure * worth) / attackers.length;
      if (worth > most) [best, most] = [{ opening, impact, spare }, worth];
    }
    if (!best) break;
    const { target } = best.opening;
    threat += most;
    moves = best.spare;
    taken.push(best.opening);
    target.expected = best.impact.samples[0]?.after ?? target.expected;
  }
  return threat;
}
