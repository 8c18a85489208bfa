// The table's adapter: reads documents into the state that the rules play on.
import type { Action } from "../../../rules/black-white/character.ts";
import type { Encounter, OpenAttack } from "../../../rules/black-white/state.ts";
import { actionsLeft, currentTurn } from "../../../rules/black-white/turn.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { Fight } from "../../../rules/turn-order.ts";
import { modelAt, modelsOf } from "../../core/documents/lookup.ts";
import { combatsByPriority, fightOf } from "../../core/documents/tracker.ts";
import { CharacterModel, SoulAgentModel, SpiritModel } from "../character/model.ts";

export const CHARACTER_TYPES = [SoulAgentModel.TYPE, SpiritModel.TYPE];

export function characterAt(uuid: string): CharacterModel {
  const found = modelAt<CharacterModel>(uuid, CharacterModel);
  if (!found) throw new Refusal("targetGone");
  return found;
}

export function charactersAmong(actors: readonly (Actor.Implementation | null)[]): (SoulAgentModel | SpiritModel)[] {
  const found = [...new Set(actors)].filter((actor) => actor !== null);
  return modelsOf(found, CharacterModel<foundry.data.fields.DataSchema>).filter(
    (model) => model instanceof SoulAgentModel || model instanceof SpiritModel,
  );
}

export function fightIn(combat: Combat.Implementation): Fight {
  const order = combat.turns.flatMap(({ actor }) =>
    actor && CHARACTER_TYPES.includes(actor.type) ? [actor.uuid] : [],
  );
  return fightOf(combat, [...new Set(order)], combat.combatant?.actor?.uuid ?? null);
}

/** The combat under way that the first of these characters to be in any is in. */
export function fightAround(...uuids: readonly string[]): Fight | null {
  const fights = combatsByPriority()
    .filter(({ started }) => started)
    .map(fightIn);
  return uuids.flatMap((uuid) => fights.filter(({ order }) => order.includes(uuid)))[0] ?? null;
}

export function rulesInForce(): Encounter["rules"] {
  return {
    wounds: game.settings.get("triptych", "wounds"),
    bonuses: game.settings.get("triptych", "bonuses"),
    origamiUses: game.settings.get("triptych", "origamiUses"),
  };
}

/** These characters, and everyone in their fight. An open attack is stored on its card, so the caller brings it. */
export function readEncounter(
  uuids: readonly string[],
  attack: OpenAttack | null = null,
  fight = fightAround(...uuids),
): Encounter {
  return {
    rules: rulesInForce(),
    fight,
    characters: [...new Set([...uuids, ...(fight?.order ?? [])])].flatMap(
      (uuid) => modelAt<CharacterModel>(uuid, CharacterModel)?.state ?? [],
    ),
    attacks: attack ? [attack] : [],
    rolled: 0,
  };
}

/** The actions that a character has left in its turn. Null outside a combat, where none are counted. */
export function actionsLeftNow({ state }: CharacterModel): Action[] | null {
  const now = currentTurn(fightAround(state.id), state);
  return now === null ? null : actionsLeft(state.turn, now);
}
