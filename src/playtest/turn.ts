// All that a player can do in a turn. Each choice goes to `src/rules`, and what a table could overrule is refused here.
import { isUsedUp, useOnce } from "../rules/gear.ts";
import type { Condition } from "../rules/manifest/ability.ts";
import {
  bringOn,
  healByBond,
  lowerCondition,
  payForAgentAction,
  whyNoAgentAction,
} from "../rules/manifest/agent-actions.ts";
import {
  type Agent,
  type Battle,
  isBlocked,
  isOnField,
  rollerOf,
  withManifestation,
} from "../rules/manifest/battle.ts";
import { applyEffect, type Step } from "../rules/manifest/effects.ts";
import type { Emotion } from "../rules/manifest/emotions.ts";
import { distance, type Square } from "../rules/manifest/grid.ts";
import { invest, investedIn, poolDice } from "../rules/manifest/pool.ts";
import { diceFor, readingFor, type Score, scoreDice } from "../rules/manifest/power-roll.ts";
import { endTurn, payMoves, shift, startTurn, whyNoMove, whyNoShift } from "../rules/manifest/turn.ts";
import {
  assertCanUse,
  inRange,
  isCaught,
  mayBoost,
  payForAbility,
  payForBoost,
  resolveOn,
  scoreOf,
  tally,
  whyNoAction,
} from "../rules/manifest/use.ts";
import { Refusal } from "../rules/refusal.ts";
import type { Cast, Company, Action, Piece } from "./cast.ts";
import type { Deed } from "./deeds.ts";
import type { Ledger } from "./ledger.ts";
import type { Luck } from "./luck.ts";

export const NO_BOOST: Score = { power: 0, sync: 0 };
/** Every piece in the lab has a square, though one at a table may have none. */
const NOWHERE: Square = { x: 0, y: 0 };

/** A use of an ability, before the dice. A burst centres on `square`, and any other ability needs a `target`. */
export interface Aim {
  readonly user: Piece;
  readonly action: Action;
  readonly target: Piece;
  readonly square: Square;
}

export interface Player {
  /** Makes one choice, and says whether it wants another. */
  choose(turn: Turn): boolean;
  /** What it adds to a roll that it has seen, with `points` to spend. */
  boost(turn: Turn, aim: Aim, score: Score, points: number): Score;
}

/** What lasts for the whole battle. */
export interface Bout {
  readonly cast: Cast;
  readonly luck: Luck;
  readonly ledger: Ledger;
  readonly deeds: Deed[] | null;
  /** By account, the items that have been used. */
  readonly gear: Map<number, Company["items"][number]>;
  /** How many more times the first side's Agents have healed by Bond than the second's. */
  healsAhead: number;
  battle: Battle;
}

export function squareOf({ now }: Piece): Square {
  return now.square ?? NOWHERE;
}

function assertAllowed(objection: string | null): void {
  if (objection) throw new Refusal(objection);
}

export class Turn {
  /** The one whose turn it is, as it now stands. */
  agent: Agent;
  /** Someone has fallen since this was last cleared, so the battle may be over. */
  sawFall = false;

  constructor(
    readonly bout: Bout,
    readonly company: Company,
    private readonly player: Player,
    round: number,
  ) {
    this.agent = company.start;
    const pool = bout.luck.rollPool(poolDice(bout.battle, company.name));
    this.#become(startTurn(bout.battle, company.name, round, pool));
    bout.deeds?.push({ kind: "startTurn", who: company.name, round, pool });
  }

  get battle(): Battle {
    return this.bout.battle;
  }

  get items(): Company["items"] {
    return this.company.items.filter((item) => !isUsedUp(this.bout.gear.get(item.account) ?? item));
  }

  get mayTend(): boolean {
    return !this.agent.wild && !whyNoAgentAction(this.battle, this.agent.id);
  }

  walk(piece: Piece, path: readonly Square[]): void {
    assertCanUse(piece.now, null);
    assertAllowed(whyNoMove(this.battle, this.agent.id, path.length, piece.now));
    let square = squareOf(piece);
    for (const next of path) {
      if (distance(square, next) !== 1 || isBlocked(this.battle, square, next)) throw new Refusal("blocked");
      square = next;
    }
    this.#become(withManifestation(payMoves(this.battle, this.agent.id, path.length), piece.name, { square }));
    this.bout.deeds?.push({ kind: "walk", who: piece.name, path });
  }

  shift(emotion: Emotion): void {
    assertAllowed(whyNoShift(this.battle, this.agent.id));
    this.#become(shift(this.battle, this.agent.id, emotion));
    this.bout.deeds?.push({ kind: "shift", who: this.agent.id, emotion });
  }

  invest(die: number, holder: Piece): void {
    this.#become(invest(this.battle, this.agent.id, die, holder.name));
    this.bout.deeds?.push({ kind: "invest", who: holder.name, die, face: this.agent.turn.pool[die]?.face ?? 0 });
  }

  use(aim: Aim): void {
    const { user, action, target, square } = aim;
    const { cast, luck, ledger, deeds } = this.bout;
    const { burst, name: ability } = action.ability;
    assertCanUse(user.now, action.ability);
    assertAllowed(whyNoAction(this.battle, user.now));
    if (!inRange(user.now, action.range, burst > 0 ? square : target.now.square)) throw new Refusal("outOfRange");

    const { pool, scoring } = cast.rules;
    const roller = rollerOf(this.battle, user.now);
    const faces = pool ? investedIn(this.agent.turn, user.name) : luck.roll(diceFor(scoring, roller));
    const parts = tally(user.now, scoreDice(readingFor(scoring, roller), faces));
    const rolled = scoreOf(parts);
    ledger.roll(user, action, rolled);
    this.#become(payForAbility(this.battle, user.now));

    const boost = mayBoost(cast.rules, this.agent) ? this.player.boost(this, aim, rolled, roller.stat) : NO_BOOST;
    if (boost !== NO_BOOST) this.#become(payForBoost(this.battle, user.now, boost.power + boost.sync));

    const use = { user: user.name, payload: action.payload, score: scoreOf(parts, boost) };
    const targets = burst > 0 ? cast.pieces.filter(({ now }) => isCaught(now, user.name, square, burst)) : [target];
    const steps = targets.map((one, index) => {
      const step = resolveOn(this.battle, use, one.name, index === 0);
      ledger.hit(step, action.account, one, user);
      return this.#take(step);
    });
    deeds?.push({
      kind: "use",
      who: user.name,
      ability,
      faces,
      boost,
      score: use.score,
      centre: burst > 0 ? square : null,
      targets: targets.map(({ name }) => name),
      events: steps.flat(),
    });
  }

  useItem(item: Company["items"][number], target: Piece): void {
    const { gear, ledger, deeds } = this.bout;
    const { id } = this.agent;
    assertAllowed(isOnField(target.now) ? whyNoAgentAction(this.battle, id) : "targetOffTheField");
    gear.set(item.account, useOnce(gear.get(item.account) ?? item));
    const step = applyEffect(payForAgentAction(this.battle, id), item.effect, id, target.name);
    ledger.use(item.account);
    ledger.hit(step, item.account, target, null);
    const events = this.#take(step);
    deeds?.push({ kind: "item", who: id, item: item.name, target: target.name, events });
  }

  heal({ name, side }: Piece): void {
    this.bout.healsAhead += side === 0 ? 1 : -1;
    this.#tend({ kind: "heal", who: name }, healByBond(this.battle, name));
  }

  ease({ name }: Piece, condition: Condition): void {
    this.#tend({ kind: "ease", who: name, condition }, lowerCondition(this.battle, name, condition));
  }

  bringOn({ name }: Piece): void {
    this.#tend({ kind: "bringOn", who: name }, bringOn(this.battle, name));
  }

  end(): void {
    const step = endTurn(this.battle, this.agent.id);
    this.bout.ledger.turnEnds(step, this.company.pieces);
    const events = this.#take(step);
    this.bout.deeds?.push({ kind: "endTurn", who: this.agent.id, events });
  }

  #tend(deed: Deed, step: Step): void {
    assertAllowed(whyNoAgentAction(this.battle, this.agent.id));
    const events = this.#take(step);
    this.bout.deeds?.push({ ...deed, events });
  }

  #take({ battle, events }: Step): Step["events"] {
    this.#become(battle);
    this.sawFall ||= events.some(({ kind }) => kind === "fall");
    return events;
  }

  #become(battle: Battle): void {
    const { manifestations, agents } = battle;
    if (manifestations !== this.battle.manifestations) followBattle(this.bout.cast, battle);
    this.bout.battle = battle;
    this.agent = agents[this.company.index] ?? this.agent;
  }
}

export function followBattle({ pieces }: Cast, { manifestations }: Battle): void {
  for (const piece of pieces) piece.now = manifestations[piece.index] ?? piece.now;
}
