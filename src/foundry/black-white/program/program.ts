// Black/White's part in the program: who shares a turn.
import { refOf } from "../../core/documents/names.ts";
import { sideOf } from "../../core/documents/tracker.ts";
import { t } from "../../core/text/translate.ts";
import type { GameProgram, TurnGroup } from "../../shared/program/game-program.ts";
import { CHARACTER_TYPES } from "../encounter/table.ts";
import { volleyTargets } from "../volley/rows.ts";

function isCopyOf(one: Actor.Implementation, other: Actor.Implementation): boolean {
  return one.isToken && other.isToken && one.id === other.id && sideOf(one) === sideOf(other);
}

/** Copies of one antagonist who follow one another on the tracker are played together. */
function groupsIn(combat: Combat.Implementation): TurnGroup[] {
  const runs: { actor: Actor.Implementation; combatants: Combatant.Implementation[] }[] = [];
  for (const [place, combatant] of combat.turns.entries()) {
    const { actor } = combatant;
    if (!actor || !CHARACTER_TYPES.includes(actor.type)) continue;
    const last = runs.at(-1);
    const isNext = last?.combatants.at(-1) === combat.turns[place - 1];
    if (last && isNext && isCopyOf(last.actor, actor)) last.combatants.push(combatant);
    else runs.push({ actor, combatants: [combatant] });
  }
  return runs.map(({ actor, combatants }) => {
    const [{ name }, count] = [refOf(actor), combatants.length - 1];
    return { actor, combatants, name: count > 0 ? t("Program.andOthers", { name, count }) : name };
  });
}

export const BLACK_WHITE_PROGRAM: GameProgram = {
  game: "black-white",
  groupsIn,
  openHits: volleyTargets,
  load: async () => (await import("./player.ts")).BLACK_WHITE_PLAYER,
};
