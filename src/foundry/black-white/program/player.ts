// Whether a turn can be played, and how it is played and taken back.
import type { Fields } from "../../../content/fields.ts";
import { type Character, isStanding } from "../../../rules/black-white/character.ts";
import { characterIn } from "../../../rules/black-white/state.ts";
import { hasAction } from "../../../rules/black-white/turn.ts";
import { endingOf } from "../../../rules/black-white/victory.ts";
import type { Change } from "../../../rules/changes.ts";
import { sourceChanges } from "../../core/documents/source.ts";
import type { TurnPlayer } from "../../shared/program/game-program.ts";
import { VOLLEY_CONTROLS } from "../volley/hits.ts";
import { actingIn, encounterIn } from "./field.ts";

/** All that reaching a character's turn changes, by uuid. */
type TurnsBegun = readonly Pick<Character, "id" | "fight">[];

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

export const BLACK_WHITE_PLAYER: TurnPlayer = {
  readiness,
  turnOf: async (_actor, combat, level) => (await import("./turn.ts")).beginTurn(combat, level),
  rewind,
  hits: VOLLEY_CONTROLS,
};
