import { isCaught } from "../../rules/manifest/aim.ts";
import { manifestationIn, rangeOf, teamIn } from "../../rules/manifest/battle.ts";
import type { Command } from "../../rules/manifest/commands.ts";
import { legalCommands } from "../../rules/manifest/engine.ts";
import type { Battle, Team } from "../../rules/manifest/state.ts";
import type { Bot } from "../bot.ts";
import type { Rng } from "../rng.ts";

/** Whether an area is aimed at someone. A burst with no range is centred on its user, and need only catch someone. */
function isAimedAtSomeone(battle: Battle, { who, ability: index, centre }: Command<"roll">): boolean {
  const user = manifestationIn(battle, who);
  const ability = index === null ? null : user.abilities[index];
  const { board, manifestations } = battle;
  if (!centre || !board || !ability) return true;
  const radius = rangeOf(battle.rules, user, ability) > 0 ? 0 : ability.burst;
  return manifestations.some((one) => isCaught(board.grid, one, who, centre, radius));
}

/** Leaves out what costs nothing, so that every turn ends, and what would crowd out the choices that matter. */
function isWorthDrawing(battle: Battle, { id, turn }: Team, command: Command): boolean {
  if (command.kind === "startTurn" || command.kind === "resolve") return true;
  if (turn.key === null || command.kind === "endTurn" || command.kind === "capture") return false;
  if (command.kind === "walk") return command.who !== id;
  if (command.kind === "invest") return command.holder !== null && turn.pool[command.die]?.holder === null;
  return command.kind !== "roll" || isAimedAtSomeone(battle, command);
}

/** Draws each command by lot from the legal ones, and ends its turn only when none is left. */
export class RandomBot implements Bot<Battle, Command> {
  constructor(private readonly rng: Rng) {}

  choose(battle: Battle, teamId: string): Command | null {
    const team = teamIn(battle, teamId);
    const legal = legalCommands(battle, teamId);
    const drawn = this.rng.pick(legal.filter((command) => isWorthDrawing(battle, team, command)));
    return drawn ?? legal.find(({ kind }) => kind === "endTurn") ?? null;
  }
}
