import { nextTarget, whyNotNow } from "../../../rules/manifest/allowance.ts";
import { manifestationIn, teamIn, teamOf, unitIn } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { objections } from "../../../rules/manifest/engine.ts";
import { dueStart } from "../../../rules/manifest/legal-commands.ts";
import type { Battle, Team, Use } from "../../../rules/manifest/state.ts";
import type { Bot } from "../../bot.ts";
import { BattleView } from "./battle-view.ts";
import { bestBoost, isOpenToBoost } from "./boosts.ts";
import { HealCount } from "./heal-count.ts";
import { TurnPlanner } from "./turn-planner.ts";

/** Takes whichever action is worth most just now, by the exact odds, and does not look ahead to the foe's turn. */
export class SensibleBot implements Bot<Battle, Command> {
  #fightKey: string | null = null;
  #heals = new HealCount();
  #planner: TurnPlanner | null = null;

  /** Bots that share a `view` share the odds that it has worked out. */
  constructor(private readonly view = new BattleView()) {}

  choose(battle: Battle, teamId: string): Command | null {
    const team = teamIn(battle, teamId);
    this.#forgetOtherFights(battle);
    const { use } = battle;
    const finishing = use && this.#finishUse(battle, team, use);
    if (finishing) return finishing;
    if (team.turn.key === null || whyNotNow(battle, teamId)) return dueStart(battle, teamId);
    this.view.update(battle);
    if (!this.#planner?.isFor(team)) this.#planner = new TurnPlanner(this.view, this.#heals, team);
    const command = this.#planner.nextCommand(battle, team);
    if (command.kind === "endTurn") this.#planner = null;
    return command;
  }

  observe(battle: Battle, command: Command): void {
    if (command.kind !== "heal") return;
    this.#forgetOtherFights(battle);
    this.#heals.noteAgentHeal(teamOf(battle, manifestationIn(battle, command.who)).side);
  }

  #forgetOtherFights({ fight }: Battle): void {
    const key = fight?.key ?? null;
    if (key !== this.#fightKey) [this.#fightKey, this.#heals, this.#planner] = [key, new HealCount(), null];
  }

  /** Boosts the team's own roll, and then resolves it on each target. Null if there is none to finish. */
  #finishUse(battle: Battle, team: Team, use: Use): Command | null {
    const target = nextTarget(battle);
    if (target === undefined || teamOf(battle, unitIn(battle, use.user)) !== team) return null;
    const resolve: Command = { kind: "resolve", target };
    const isFromThisTurn = use.turn !== null && use.turn === team.turn.key;
    if (!isFromThisTurn && objections(battle, resolve).length > 0) return null;
    if (use.kind !== "ability" || !isOpenToBoost(battle, team, use)) return resolve;
    this.view.update(battle);
    return bestBoost(battle, team, use, this.view.fighters) ?? resolve;
  }
}
