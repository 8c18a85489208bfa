// The tactical bot. To follow one decision, read in this order:
//   search.ts       tries the turn's actions, from the ideas of rolls.ts and agent-actions.ts
//   positioning.ts  spends the Moves that are left, on the walks and Shifts of manoeuvres.ts
//   judge.ts        scores the result, with the next turns as threat.ts forecasts them
//   weights.ts      holds the opinions behind that score, and effort.ts the size of the search
import { same } from "../../../rules/changes.ts";
import { nextTarget, whyNotNow } from "../../../rules/manifest/allowance.ts";
import { teamIn, teamOf, unitIn } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { objections, play } from "../../../rules/manifest/engine.ts";
import { dueStart } from "../../../rules/manifest/legal-commands.ts";
import type { Battle, Team, Use } from "../../../rules/manifest/state.ts";
import type { Bot } from "../../bot.ts";
import { isOpenToBoost } from "../sensible/boosts.ts";
import { bestBoost } from "./boosts.ts";
import { Knowledge } from "./knowledge.ts";
import { Outlook } from "./outlook.ts";
import { bestCommands } from "./search.ts";

/** Plays out the rest of its turn in several ways, and takes the one that leaves it best placed for the foes' reply. */
export class TacticalBot implements Bot<Battle, Command> {
  /** The rest of the action under way, which holds only if the battle is as `expected`. It saves a search. */
  #plan: { readonly expected: Battle; readonly commands: readonly Command[] } | null = null;

  /** Bots that share their `knowledge` share the odds and the routes that have been worked out. */
  constructor(private readonly knowledge = new Knowledge()) {}

  choose(battle: Battle, teamId: string): Command | null {
    const team = teamIn(battle, teamId);
    const { use } = battle;
    const finishing = use && this.#finishUse(battle, team, use);
    if (finishing) return finishing;
    if (team.turn.key === null || whyNotNow(battle, teamId)) return dueStart(battle, teamId);
    const planned = this.#plan && same(battle, this.#plan.expected) ? this.#plan.commands : null;
    const [command, ...commands] = planned ?? bestCommands(this.#outlook(battle, team), battle);
    this.#plan = command && commands.length > 0 ? { expected: play(battle, command).state, commands } : null;
    return command ?? { kind: "endTurn", team: teamId };
  }

  #outlook(battle: Battle, team: Team): Outlook {
    this.knowledge.update(battle);
    return new Outlook(battle, team, this.knowledge);
  }

  /** Boosts the team's own roll, and then resolves it on each target. Null if there is none to finish. */
  #finishUse(battle: Battle, team: Team, use: Use): Command | null {
    const target = nextTarget(battle);
    if (target === undefined || teamOf(battle, unitIn(battle, use.user)) !== team) return null;
    const resolve: Command = { kind: "resolve", target };
    const isFromThisTurn = use.turn !== null && use.turn === team.turn.key;
    if (!isFromThisTurn) return objections(battle, resolve).length > 0 ? null : resolve;
    if (use.kind !== "ability" || !isOpenToBoost(battle, team, use)) return resolve;
    return bestBoost(this.#outlook(battle, team), battle, team, use) ?? resolve;
  }
}
