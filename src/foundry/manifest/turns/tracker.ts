// Watches the tracker. What brings the teams into step with it is loaded once a combat has a team in it.
import { valueAt } from "../../../rules/changes.ts";
import { nearestTurn } from "../../../rules/turn-order.ts";
import { watchTrackers } from "../../core/documents/tracker.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { actorsInFights, isTeamActor, Teams } from "../battle/teams.ts";
import { turnsInOrder } from "./queue.ts";

/** Members act within their team's turn, so the tracker passes over them, in either direction. */
function skipMembers(combat: Combat.Implementation, changes: { round?: unknown; turn?: unknown }, back: boolean): void {
  const { round = combat.round, turn } = changes;
  if (typeof turn !== "number" || typeof round !== "number") return;
  const teams = new Teams(combat);
  const places = combat.turns.flatMap(({ actor, isDefeated }, place) => {
    if (isDefeated && combat.settings.skipDefeated) return [];
    const team = teams.of(actor);
    return !team || teams.placesIn(combat).get(team) === place ? [place] : [];
  });
  const next = nearestTurn(places, { round, turn }, back);
  changes.turn = next.turn;
  if (next.round !== round) changes.round = next.round;
}

function hasTeams({ combatants }: Combat.Implementation): boolean {
  return combatants.some(({ actor }) => isTeamActor(actor));
}

export function followTrackers(): void {
  Hooks.on("preUpdateCombat", (combat, changes, options) =>
    skipMembers(combat, changes, valueAt(options, "direction") === -1),
  );
  watchTrackers((combat, stepped) => {
    if (hasTeams(combat)) void turnsInOrder(async () => (await import("./catch-up.ts")).followTracker(combat, stepped));
  });
  Hooks.on("deleteCombatant", (combatant, _options, userId) => {
    if (userId !== game.user.id || !isTeamActor(combatant.actor)) return;
    void turnsInOrder(() => runOrWarn(async () => (await import("./catch-up.ts")).endTurnOfRemoved(combatant)));
  });
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (userId !== game.user.id || !(hasTeams(combat) || actorsInFights().length > 0)) return;
    void turnsInOrder(() => runOrWarn(async () => (await import("./catch-up.ts")).restoreAfter(combat)));
  });
}
