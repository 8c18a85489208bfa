// Black/White's part in the program: who shares a turn, and whether that turn can be played.
import type { Fields } from "../../../content/fields.ts";
import type { Character } from "../../../rules/black-white/character.ts";
import { characterIn } from "../../../rules/black-white/state.ts";
import { hasAction } from "../../../rules/black-white/turn.ts";
import { endingOf, isStanding } from "../../../rules/black-white/victory.ts";
import type { Change } from "../../../rules/changes.ts";
import { refOf } from "../../core/documents/names.ts";
import { sourceChanges } from "../../core/documents/source.ts";
import { sideOf } from "../../core/documents/tracker.ts";
import { t } from "../../core/text/translate.ts";
import type { GameProgram, TurnGroup } from "../../shared/program/game-program.ts";
import { CHARACTER_TYPES } from "../encounter/table.ts";
import { VOLLEY } from "../volley/hits.ts";
import { actingIn, encounterIn } from "./field.ts";

/** All that reaching a character's turn changes, by uuid. */
type TurnsBegun = readonly Pick<Character, "id" | "fight">[];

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

function readiness(_actor: Actor.Implementation, combat: Combat.Implementation): "ready" | "spent" | "wait" {
  const encounter = encounterIn(combat);
  // Its card tells the GM that there is nobody to fight.
  if (new Set(encounter.characters.map(({ side }) => side)).size < 2) return "ready";
  if (endingOf(encounter)) return "wait";
  const canAct = (id: string): boolean => {
    const character = characterIn(encounter, id);
    return (
      isStanding(character) && hasAction(encounter.fight && { ...encounter.fight, current: id }, character, "offensive")
    );
  };
  return actingIn(combat).some(canAct) ? "ready" : "spent";
}

function rewind(start: Fields, _actor: Actor.Implementation, combat: Combat.Implementation): Change[] {
  // Only a played turn's `start` writes it.
  const begun = start.begun as TurnsBegun;
  const { characters } = encounterIn(combat);
  return sourceChanges(
    characters,
    characters.map((one) => ({ ...one, ...begun.find(({ id }) => id === one.id) })),
  );
}

export const BLACK_WHITE_PROGRAM: GameProgram = {
  game: "black-white",
  groupsIn,
  readiness,
  turnOf: async (_actor, combat, level) => (await import("./turn.ts")).beginTurn(combat, level),
  rewind,
  hits: VOLLEY,
};
