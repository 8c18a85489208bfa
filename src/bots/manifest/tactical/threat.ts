// A quick forecast of a team's next turn: whom it can reach, and the most harm that its actions could do.
import { distanceBetween, type Placed } from "../../../rules/manifest/board.ts";
import { whyNoWalk } from "../../../rules/manifest/moves.ts";
import { poolDice } from "../../../rules/manifest/pool-dice.ts";
import type { Battle, Team } from "../../../rules/manifest/state.ts";
import { sum } from "../../../rules/numbers.ts";
import type { Fighter } from "./fighter.ts";
import type { Forecast } from "./forecast.ts";
import type { Option } from "./option.ts";
import type { Outlook } from "./outlook.ts";
import type { StepCounter } from "./routes.ts";
import { THREAT } from "./weights.ts";

/** An attack that a team could make, after a walk of so many steps. */
interface Opening {
  readonly attacker: Fighter;
  readonly option: Option;
  readonly target: Fighter;
  readonly steps: number;
  worth: number;
}

/** How far a fighter could walk in its next turn. */
export function nextMoves(outlook: Outlook, battle: Battle, { unit, team }: Fighter): number {
  return whyNoWalk(battle, unit, 0) === "frozen" ? 0 : outlook.nextTurnOf(team).moves;
}

/** Measures an attacker's way past the `guards` to a target, in its next turn. */
export function stepCounter(
  outlook: Outlook,
  battle: Battle,
  attacker: Fighter,
  reach: number,
  guards: readonly Placed[],
): StepCounter {
  const moves = nextMoves(outlook, battle, attacker);
  return outlook.routes?.stepsToStrike(battle, attacker.unit, reach, moves, guards) ?? (() => 0);
}

/** One team's next turn, played with the likeliest result of each roll. */
export class Threat {
  readonly #openings: Opening[] = [];
  readonly #taken: Opening[] = [];
  readonly #actions: number;
  /** How many dice of a pool each attacker gets. */
  readonly #dice: number = 0;
  #moves: number;

  constructor(
    private readonly outlook: Outlook,
    private readonly battle: Battle,
    private readonly team: Team,
    attackers: readonly Fighter[],
    private readonly targets: readonly Fighter[],
  ) {
    const turn = outlook.nextTurnOf(team);
    const guards = targets.map(({ unit }) => unit);
    let inReach = 0;
    for (const attacker of attackers) if (this.#addOpenings(attacker, guards)) inReach++;
    this.#moves = turn.moves;
    this.#actions = turn.actions;
    if (battle.rules.pool && inReach > 0) {
      const pool = sum(poolDice(battle, team.id).map(({ number }) => number));
      this.#actions = Math.min(pool, inReach);
      this.#dice = Math.ceil(pool / this.#actions);
    }
  }

  /** Takes the best opening for each action, and returns their worth. Leaves each target's `expected` as they would. */
  play(): number {
    let total = 0;
    for (const opening of this.#openings) total += opening.worth = this.#worthOf(opening);
    total *= THREAT.exposure / this.#actions;
    for (let action = 0; action < this.#actions; action++) {
      let best = null;
      for (const opening of this.#openings) if (opening.worth > (best?.worth ?? 0)) best = opening;
      if (!best) break;
      total += best.worth;
      this.#take(best);
    }
    return total;
  }

  /** False if the attacker can reach nobody. */
  #addOpenings(attacker: Fighter, guards: readonly Placed[]): boolean {
    const before = this.#openings.length;
    for (const option of attacker.profile.weapons) {
      const stepsTo = stepCounter(
        this.outlook,
        this.battle,
        attacker,
        option.rangeFor(attacker.unit) + option.burst,
        guards,
      );
      for (const target of this.targets) {
        const steps = stepsTo(target.unit);
        if (steps !== Infinity) this.#openings.push({ attacker, option, target, steps, worth: 0 });
      }
    }
    return this.#openings.length > before;
  }

  #take(taken: Opening): void {
    const { attacker, target } = taken;
    target.expected = this.#forecastOf(taken).samplesOn(target.expected)[0]?.after ?? target.expected;
    this.#moves -= this.#stepsFor(taken);
    if (this.#taken.push(taken) === this.#actions) return;
    for (const opening of this.#openings) {
      const hasChanged = opening.attacker === attacker || opening.target === target || opening.steps > this.#moves;
      if (hasChanged) opening.worth = this.#worthOf(opening);
    }
  }

  #earlierAttack(attacker: Fighter): Opening | null {
    for (const taken of this.#taken) if (taken.attacker === attacker) return taken;
    return null;
  }

  /** One that has already attacked is taken to have come that much of the way. */
  #stepsFor({ attacker, steps }: Opening): number {
    return Math.max(0, steps - (this.#earlierAttack(attacker)?.steps ?? 0));
  }

  /** Moves that are left over go to Shifting, and a first attack uses up the points for Boosting. */
  #forecastOf(opening: Opening): Forecast {
    const { attacker, option } = opening;
    const { rules } = this.battle;
    const spare = this.#moves - this.#stepsFor(opening);
    const shifted = this.team.wild ? 0 : rules.shiftPoints * Math.floor((THREAT.shiftYield * spare) / rules.shiftCost);
    const stat = Math.min(rules.range.max, this.team.stats[attacker.unit.emotion] + shifted);
    return option.beforeRoll(attacker.status, rules.boost && this.#earlierAttack(attacker) ? 0 : stat, this.#dice);
  }

  #worthOf(opening: Opening): number {
    const { attacker, option, target } = opening;
    if (!target.expected.isOnField || this.#stepsFor(opening) > this.#moves) return 0;
    if (this.battle.rules.pool && this.#earlierAttack(attacker)) return 0;
    const forecast = this.#forecastOf(opening);
    const { profit, hitChance } = forecast.on(target.expected);
    let worth = profit;
    if (option.payload.attack) worth += hitChance * this.outlook.causticWorth(attacker, target);
    if (option.burst > 0) worth += THREAT.splash * this.#splashOf(opening, forecast);
    return attacker.expected.isOnField ? worth : THREAT.fallenAct * worth;
  }

  /** The harm to those who stand near enough to the target for one burst to catch them too. */
  #splashOf({ option, target }: Opening, forecast: Forecast): number {
    const { board } = this.battle;
    let harm = 0;
    for (const other of this.targets)
      if (board && other !== target && distanceBetween(board.grid, target.unit, other.unit) <= option.spread)
        harm += forecast.on(other.expected).harm;
    return harm;
  }
}
