import type { Change } from "../../../rules/changes.ts";
import { keepsTurnOf } from "../../core/documents/tracker.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { writeWithoutCard } from "../../core/documents/writer.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { CHARACTER_TYPES, fightIn, readEncounter } from "./table.ts";

/** Stores that the tracker has reached a character, so that its turn stays begun however the order is changed. */
export async function startTurnReached(combat: Combat.Implementation): Promise<void> {
  const { round } = combat;
  const actor = combat.combatant?.actor;
  if (!actor || !CHARACTER_TYPES.includes(actor.type) || !keepsTurnOf([actor])) return;
  const { playAtTable } = await import("./play.ts");
  const changes = (): Change[] =>
    playAtTable({ kind: "startTurn", who: actor.uuid, round }, readEncounter([actor.uuid], null, fightIn(combat)))
      .changes;
  if (changes().length > 0) await runOrWarn(() => withWriteLock(() => writeWithoutCard(changes())));
}
