// Ending a turn on the tracker, and investing a die of its pool.
import { pendingTargets } from "../../../rules/manifest/allowance.ts";
import { confirm } from "../../core/dialogs/confirm.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { writeWithoutCard } from "../../core/documents/writer.ts";
import { t } from "../../core/text/translate.ts";
import { Table } from "../battle/table.ts";
import { idOf, Teams } from "../battle/teams.ts";
import { rollsOfTurn } from "./open-rolls.ts";

/** The next side would play on as if a hit that is still on its card had never been rolled. */
export async function endTurn(actor: Actor.Implementation): Promise<void> {
  const teams = new Teams();
  const team = teams.of(actor);
  const combat = team && teams.trackerOf(team);
  if (!combat) return;
  const { round, turn } = combat;
  const isOpen = rollsOfTurn(team, teams).some(({ use }) => pendingTargets(use).length > 0);
  if (isOpen && !(await confirm(t("Turn.end"), t("Turn.unapplied")))) return;
  if (combat.round === round && combat.turn === turn) await combat.nextTurn();
}

/** Moving a die costs nothing and is its own undo, so nobody is asked whose turn it is. */
export function invest(actor: Actor.Implementation, die: number, holder: string | null): Promise<void> {
  return withWriteLock(async () => {
    const table = new Table([actor, actorAt(holder ?? "")]);
    const team = table.teams.of(actor);
    if (team) await writeWithoutCard(table.play({ kind: "invest", team: idOf(team), die, holder }).changes);
  });
}
