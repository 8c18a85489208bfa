// Finds the turn that this user is to play.
import { actorAt } from "../../core/documents/lookup.ts";
import { combatsByPriority } from "../../core/documents/tracker.ts";
import { currentGroup } from "../../shared/program/game-program.ts";
import { isPaused, markOf } from "../../shared/program/marks.ts";
import { actorsInFights, idOf, type TeamDocuments, Teams } from "../battle/teams.ts";

export interface OwnTurn {
  readonly team: TeamDocuments;
  /** Differs from one turn to the next. */
  readonly key: string;
}

/** A side's wild ones share their turn, so whoever owns one of them has a part in it. */
function playsFor({ holder, members }: TeamDocuments): boolean {
  return (holder.parent.type === "agent" ? [holder] : members).some(({ parent }) => parent.isOwner);
}

function turnOnTracker(combat: Combat.Implementation): OwnTurn | null {
  const { combatant } = combat;
  const group = currentGroup(combat);
  if (!combatant || !group || (markOf(group) && !isPaused(combat))) return null;
  const team = new Teams(combat).of(combatant.actor);
  return team && playsFor(team) ? { team, key: `${combat.id} ${combat.round} ${combatant.id}` } : null;
}

/** With no tracker several teams' turns run at once, so that of `latest`, who last started one, comes first. */
function turnWithoutTracker(latest: string): OwnTurn | null {
  const fighters = actorsInFights().flatMap(({ actor, fight }) => (game.combats.has(fight) ? [] : actor));
  if (fighters.length === 0) return null;
  const first = fighters.find((actor) => actor === actorAt(latest));
  const team = new Teams().all([first, ...fighters]).find((one) => one.holder.turn.key !== null && playsFor(one));
  return team ? { team, key: `${idOf(team)} ${team.holder.fight.key} ${team.holder.fight.round}` } : null;
}

export function ownTurn(latest: string): OwnTurn | null {
  const combat = combatsByPriority().find(
    ({ started, combatants }) => started && combatants.some(({ actor }) => Boolean(actor?.isOwner)),
  );
  return combat ? turnOnTracker(combat) : turnWithoutTracker(latest);
}
