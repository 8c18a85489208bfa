// A fight that is played without the combat tracker.
import type { Command } from "../../../rules/manifest/commands.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { post } from "../../core/cards/post.ts";
import type { RollResult } from "../../core/models/actor-rolls.ts";
import { runAction } from "../../core/run-roll.ts";
import { Table } from "../battle/table.ts";
import { actorsInFights, actorsOf, type TeamDocuments, Teams } from "../battle/teams.ts";
import { fightOverResult, throwPool, turnCard, withFaces } from "./cards.ts";

function teamWithoutTracker(actor: Actor.Implementation, teams: Teams): TeamDocuments {
  const team = teams.of(actor);
  if (!team) throw new Refusal("notInBattle");
  if (teams.trackerOf(team)) throw new Refusal("trackerRunsTurns");
  return team;
}

/** The fight that a team is in, or else the one that is being played with no tracker, or else a new one. */
function fightKeyFor({ holder }: TeamDocuments): string {
  const { key } = holder.fight;
  if (key !== null && game.combats.get(key)?.started !== false) return key;
  return (
    actorsInFights().find(({ fight }) => !game.combats.has(fight))?.fight ?? `untracked-${foundry.utils.randomID()}`
  );
}

/** Ends the turn under way and starts the next. */
export async function newTurn(actor: Actor.Implementation): RollResult {
  const read = (): { table: Table; holder: Actor.Implementation; command: Command } => {
    const teams = new Teams();
    const team = teamWithoutTracker(actor, teams);
    const { parent: holder, fight } = team.holder;
    const untracked = fightKeyFor(team);
    const round = fight.key === untracked ? fight.round + 1 : 1;
    return {
      table: new Table([holder], { untracked }, teams),
      holder,
      command: { kind: "startTurn", team: holder.uuid, round, faces: [] },
    };
  };
  const planned = read();
  const roll = await throwPool(planned.table, planned.command);
  return post(() => {
    const { table, holder, command } = read();
    return { ...turnCard(holder, table.play(withFaces(command, roll)), "newTurn"), rolls: roll ? [roll] : [] };
  });
}

/** Ends the fight for this team, and for every other in it that the user owns. */
export function endUntrackedFight(actor: Actor.Implementation): RollResult {
  return runAction({ game: "manifest", parent: actor }, () => {
    const teams = new Teams();
    const own = teamWithoutTracker(actor, teams);
    const others = actorsInFights().filter(({ fight }) => fight === own.holder.fight.key && !game.combats.has(fight));
    const ended = teams
      .all([actor, ...others.map((other) => other.actor)])
      .filter((team) => team === own || actorsOf(team).every(({ isOwner }) => isOwner));
    return fightOverResult(ended, teams);
  });
}
