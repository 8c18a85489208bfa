// What this client remembers of a fight between the turns that it plays. Losing it, as on a reload, does no harm.
import type { Bot } from "../../../bots/bot.ts";
import type { Level } from "../../../bots/levels.ts";
import { botAt } from "../../../bots/manifest/levels.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { totalLp } from "../../../rules/manifest/victory.ts";
import { type Fight, STALL_ROUNDS, withTurnStarted } from "../../../rules/turn-order.ts";

export class FightMemory {
  static #latest: FightMemory | null = null;

  /** A bot is kept only between whole turns, so that none comes back with half a plan. */
  readonly #bots = new Map<string, Bot<Battle, Command>>();
  /** The fight as of its last played turn. A tracker keeps no record of the lowest LP. */
  #fight: Fight | null = null;

  private constructor(readonly key: string | null) {}

  static of({ fight }: Battle): FightMemory {
    const key = fight?.key ?? null;
    if (FightMemory.#latest?.key !== key) FightMemory.#latest = new FightMemory(key);
    return FightMemory.#latest;
  }

  get lowestHealth(): Fight["lowestHealth"] {
    return this.#fight?.lowestHealth ?? null;
  }

  takeBot(team: string, level: Level): Bot<Battle, Command> {
    const bot = this.#bots.get(`${team} ${level}`) ?? botAt(level);
    this.#bots.delete(`${team} ${level}`);
    return bot;
  }

  keepBot(team: string, level: Level, bot: Bot<Battle, Command>): void {
    this.#bots.set(`${team} ${level}`, bot);
  }

  /** Notes a turn's start, and says whether the fight has become a draw. It then counts afresh, for a GM who plays on. */
  hasStalled(battle: Battle, who: string): boolean {
    const { fight } = battle;
    if (!fight) return false;
    const earlier = { ...fight, round: this.#fight?.round ?? 0, lowestHealth: this.lowestHealth };
    this.#fight = withTurnStarted(earlier, { who, round: fight.round }, () => totalLp(battle));
    const isStalled = fight.round - (this.lowestHealth?.round ?? fight.round) > STALL_ROUNDS;
    if (isStalled) this.#fight = null;
    return isStalled;
  }
}
