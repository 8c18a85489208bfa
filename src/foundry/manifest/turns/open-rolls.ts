import { actorAt, modelsOf } from "../../core/documents/lookup.ts";
import { mayApply } from "../../core/settings.ts";
import { PowerRollCard } from "../ability/card-model.ts";
import type { TeamDocuments, Teams } from "../battle/teams.ts";

const RECENT_MESSAGES = 20;

/** A team's rolls in this turn that this user can still Boost and apply, oldest first. */
export function rollsOfTurn(team: TeamDocuments, teams: Teams): PowerRollCard[] {
  const own = modelsOf(game.messages.contents.slice(-RECENT_MESSAGES), PowerRollCard).filter(
    (card) => !card.isUndone && card.turn === team.holder.turn.key && teams.of(actorAt(card.actor.uuid)) === team,
  );
  return mayApply() ? own.filter(({ isMine, parent }) => isMine && !parent.blind) : [];
}
