// The tactical bot's ideas for using an ability.
import { canBeHit } from "../../../rules/manifest/aim.ts";
import { manifestationIn, withBattle } from "../../../rules/manifest/battle.ts";
import { distanceBetween, type Space } from "../../../rules/manifest/board.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { play, preview } from "../../../rules/manifest/engine.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { sum } from "../../../rules/numbers.ts";
import { movesFor, tollOf } from "../sensible/moves.ts";
import { type Action, type Idea, playAll, resolveAll } from "./action.ts";
import { type Aim, aimsOf, withFurtherTargets } from "./aims.ts";
import { investments } from "./dice.ts";
import type { Fighter } from "./fighter.ts";
import { type Flood, pathTo } from "./flood.ts";
import type { Forecast, Sample } from "./forecast.ts";
import type { Option } from "./option.ts";
import type { Outlook } from "./outlook.ts";
import { type Preparation, preparationsOf } from "./preparations.ts";
import { PRICE } from "./weights.ts";

/** The battle once a roll has come to this result, and has been Boosted and resolved. */
function afterResult(rolled: Battle, { score, boost }: Sample): Battle {
  const { use } = rolled;
  if (use?.kind !== "ability") return rolled;
  const parts = { power: [{ source: "dice", amount: score.power }], sync: [{ source: "dice", amount: score.sync }] };
  const battle = withBattle(rolled, { use: { ...use, parts } });
  return resolveAll(boost.power + boost.sync > 0 ? play(battle, { kind: "boost", ...boost }).state : battle);
}

/** One Manifestation's rolls, in one state of the battle. */
class Roller {
  readonly #moves: number;
  #walks: Flood | undefined;

  constructor(
    private readonly outlook: Outlook,
    private readonly battle: Battle,
    private readonly user: Fighter,
    private readonly targets: readonly Fighter[],
  ) {
    this.#moves = movesFor(battle, user.team, user.unit);
  }

  /** For each aim, the preparation that is best at the usual prices, and the one that is best at any cost. */
  ideas(waiting: readonly Fighter[]): Idea[] {
    const { battle, user } = this;
    const { shiftCost } = battle.rules;
    const stepPrice = PRICE.move + tollOf(battle, user.unit);
    const ideas: Idea[] = [];
    let preparations;
    for (const option of user.profile.options) {
      const aims = aimsOf(battle, user, option, this.targets, this.#moves);
      if (aims.length === 0) continue;
      preparations ??= preparationsOf(battle, user, waiting);
      const prepared = preparations.map((preparation) => {
        const { stat, score, shifts, hand } = preparation;
        const forecast = score ? option.withScore(score, stat) : option.beforeRoll(user.status, stat, 0);
        return { preparation, forecast, price: PRICE.move * shiftCost * shifts.length + PRICE.die * hand.length };
      });
      for (const aim of aims) {
        const rated = prepared
          .filter(({ preparation }) => aim.steps + shiftCost * preparation.shifts.length <= user.team.turn.moves)
          .map((one) => ({ one, worth: this.#worthOf(option, aim, one.forecast) - stepPrice * aim.steps }));
        if (rated.length === 0) continue;
        const bestAt = (thrift: number): (typeof rated)[number] =>
          rated.reduce((best, next) =>
            next.worth - thrift * next.one.price > best.worth - thrift * best.one.price ? next : best,
          );
        for (const { one, worth } of new Set([bestAt(1), bestAt(PRICE.allOut)])) {
          const playOut = (): Action | null => this.#playOut(option, aim, one.preparation, one.forecast);
          ideas.push({ promise: worth - one.price, family: option, playOut });
        }
      }
    }
    return ideas;
  }

  #worthOf(option: Option, { caught, target }: Aim, forecast: Forecast): number {
    const { outlook, user } = this;
    const { payload } = option;
    const likeliest = option.givesAside && forecast.samplesOn(target.status)[0];
    let worth = likeliest ? user.status.after(option.asideAt(likeliest.score)).worth - user.status.worth : 0;
    for (const one of caught) {
      const { harm, profit, hitChance } = forecast.on(one.status);
      worth += one === target ? Math.abs(outlook.gainPerHarm(one)) * profit : outlook.gainPerHarm(one) * harm;
      if (payload.attack) worth += hitChance * outlook.causticWorth(user, one);
    }
    return worth;
  }

  /** The shortest walk into range, and of those the one that ends furthest from the foes. Null if there is none. */
  #pathInto(option: Option, { goal, steps }: Aim): Space[] | null {
    const { outlook, user } = this;
    const range = option.rangeFor(user.unit);
    if (steps === 0 || !outlook.routes) return [];
    const { grid } = outlook.routes.board;
    const { extraSpaces } = user.unit;
    this.#walks ??= outlook.routes.walks(this.battle, user.unit, this.#moves);
    const foes = this.targets.filter((one) => one.unit.space && !outlook.isOurs(one));
    let best = null;
    let most = -Infinity;
    for (const stop of this.#walks.nearest((space) => distanceBetween(grid, { space, extraSpaces }, goal) <= range)) {
      const room = sum(foes.map(({ unit }) => distanceBetween(grid, { space: stop.cell.space, extraSpaces }, unit)));
      if (room > most) [best, most] = [stop, room];
    }
    return best && pathTo(best);
  }

  #playOut(option: Option, aim: Aim, { shifts, hand }: Preparation, forecast: Forecast): Action | null {
    const { unit, team } = this.user;
    const path = this.#pathInto(option, aim);
    if (!path || path.length + this.battle.rules.shiftCost * shifts.length > team.turn.moves) return null;
    const walk: Command[] = path.length > 0 ? [{ kind: "walk", who: unit.id, path }] : [];
    const before = [...walk, ...shifts, ...investments(team, unit.id, hand)];
    const ready = playAll(this.battle, before);
    const arrived = { ...this.user, unit: manifestationIn(ready, unit.id) };
    const named =
      option.targets > 1
        ? withFurtherTargets(ready, arrived, option, { target: aim.target, steps: 0 }, this.targets)
        : [aim.target];
    const targets = named.map((one) => one.unit.id);
    const roll: Command = {
      kind: "roll",
      who: unit.id,
      ability: option.index,
      targets,
      centre: aim.centre,
      dice: 1,
      faces: [],
    };
    const rolled = preview(ready, roll).state;
    const samples = forecast.samplesOn(aim.target.status);
    const { profit } = forecast.on(aim.target.status);
    // The samples only stand for the roll's results, so the exact odds make up the difference.
    const missed = profit - sum(samples.map((sample) => sample.chance * sample.profit));
    return {
      commands: [...before, roll],
      outcomes: samples.map((sample) => ({ chance: sample.chance, battle: afterResult(rolled, sample) })),
      adjustment: Math.abs(this.outlook.gainPerHarm(aim.target)) * missed,
    };
  }
}

export function rollIdeas(outlook: Outlook, battle: Battle, fighters: readonly Fighter[]): Idea[] {
  const targets = fighters.filter(({ unit }) => canBeHit(battle, unit));
  const waiting = targets.filter(({ unit, team }) => team.id === outlook.teamId && !team.turn.acted.includes(unit.id));
  return waiting.flatMap((user) => new Roller(outlook, battle, user, targets).ideas(waiting));
}
