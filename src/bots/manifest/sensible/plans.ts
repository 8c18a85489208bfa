// Which ability the sensible bot uses next, on whom, and with which dice.
import { canBeHit } from "../../../rules/manifest/aim.ts";
import { isOnField } from "../../../rules/manifest/battle.ts";
import { gapBetween } from "../../../rules/manifest/board.ts";
import { statOf } from "../../../rules/manifest/emotions.ts";
import { readingFor } from "../../../rules/manifest/power-roll.ts";
import type { Battle, Team } from "../../../rules/manifest/state.ts";
import { type Candidate, worthOfAim } from "./aims.ts";
import type { Fighter } from "./battle-view.ts";
import { freeDice, type Investment, isFree, largestInvestment, withoutLastDie } from "./investments.ts";
import { movesFor, tollOf } from "./moves.ts";
import type { Situation } from "./situation.ts";

/** What each is worth keeping for, in LP. The last to act has no teammate to leave a die to. */
const PRICE = { move: 0.05, die: 0.7, dieOfLastToAct: 0.01 };

export interface Plan extends Candidate {
  /** Null under rules with no pool. */
  readonly investment: Investment | null;
  readonly target: Fighter;
  readonly worth: number;
}

/** The plan with the best target that `moves` can bring in reach, or `rival` if that is worth as much. */
function withBestTarget(
  situation: Situation,
  candidate: Candidate,
  investment: Investment | null,
  moves: number,
  rival: Plan | null,
): Plan | null {
  const { battle, allies, foes, heals } = situation;
  const { user, option, forecast } = candidate;
  const stepPrice = PRICE.move + tollOf(battle, user.current);
  let best = null;
  let most = rival?.worth ?? 0;
  for (const target of option.helpsAllies ? allies : foes) {
    const steps = Math.max(0, gapBetween(battle, user.current, target.current) - option.reach);
    if (steps > moves || (option.helpsAllies && !heals.mayHeal(target.current.id))) continue;
    const worth = worthOfAim(situation, candidate, target) - stepPrice * steps;
    if (worth <= most) continue;
    best = target;
    most = worth;
  }
  return best ? { user, option, forecast, investment, target: best, worth: most } : rival;
}

/** Leaves in the pool the dice that add less than their price. */
function withFewerDice(situation: Situation, plan: Plan, price: number): Plan {
  const { user, option, target } = plan;
  let best = plan;
  let most = -Infinity;
  for (let { investment } = plan; investment; investment = withoutLastDie(investment)) {
    const forecast = option.withDice(user.current, investment.score);
    const worth = worthOfAim(situation, { user, option, forecast }, target);
    if (worth <= 0) break;
    const profit = worth - price * investment.dice.length;
    if (profit < most) continue;
    most = profit;
    best = { user, option, forecast, investment, target, worth };
  }
  return best;
}

/** The use of an ability that is worth most, if any is worth anything. Those in `stuck` are not walked. */
export function bestPlan(situation: Situation, stuck: readonly Fighter[]): Plan | null {
  const { battle, team, members } = situation;
  const { pool, scoring } = battle.rules;
  const free = freeDice(team.turn);
  if ((pool ? free.length : team.turn.actions) <= 0) return null;
  let best: Plan | null = null;
  let yetToAct = 0;
  for (const user of members) {
    const { current } = user;
    if (!isOnField(current) || team.turn.acted.includes(current.id)) continue;
    yetToAct++;
    const stat = statOf(team.stats, current.emotion);
    const { bond, tier } = current;
    const investment = pool && largestInvestment(readingFor(scoring, { bond, tier, stat }), free);
    if (pool && !investment) continue;
    const moves = stuck.includes(user) ? 0 : movesFor(battle, team, current);
    for (const option of user.options) {
      const forecast = investment ? option.withDice(current, investment.score) : option.beforeRoll(current, stat);
      best = withBestTarget(situation, { user, option, forecast }, investment, moves, best);
    }
  }
  return best && pool ? withFewerDice(situation, best, yetToAct > 1 ? PRICE.die : PRICE.dieOfLastToAct) : best;
}

/** Whether a plan can be carried out with no more walking. Someone else may have changed the battle since it was made. */
export function isReady(battle: Battle, { turn }: Team, { user, option, investment, target }: Plan): boolean {
  const canPay = investment
    ? !turn.acted.includes(user.current.id) && investment.dice.every(({ index }) => isFree(turn, index))
    : turn.actions > 0;
  return (
    canPay &&
    isOnField(user.current) &&
    canBeHit(battle, target.current) &&
    gapBetween(battle, user.current, target.current) <= option.reach
  );
}
