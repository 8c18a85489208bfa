// Who has answered an attack, who still could, and how much of that this user may know.
import type { Character, StandingDefence } from "../../../rules/black-white/character.ts";
import { bestGuard, type Guard } from "../../../rules/black-white/defences.ts";
import { characterIn, type Encounter } from "../../../rules/black-white/state.ts";
import { Card, cardWithId } from "../../core/cards/card.ts";
import { followUpsOf } from "../../core/cards/follow-ups.ts";
import { mayKnowHealth } from "../../core/documents/health.ts";
import { actorAt, currentScene, originalsOfCopies } from "../../core/documents/lookup.ts";
import type { CharacterModel } from "../character/model.ts";
import { charactersAmong, fightAround, readEncounter } from "../encounter/table.ts";
import type { PostedAttack } from "./attack.ts";
import { cardIdOf } from "./roll-ids.ts";

/** A defence outlives its card, and a secret one is then for the GM's eyes alone. */
export function maySee({ id, secrecy }: Pick<StandingDefence, "id" | "secrecy">): boolean {
  return secrecy === "public" || (cardWithId(cardIdOf(id))?.parent.isContentVisible ?? game.user.isGM);
}

function actorsOnMap(): (Actor.Implementation | null)[] {
  return currentScene()?.tokens.map(({ actor }) => actor) ?? [];
}

/** Those who have stepped in for a target, the earliest first. A roll is stored on its protector, who may be in no combat. */
function protectorsOf({ attack, card }: PostedAttack, target: string): string[] {
  const answered = followUpsOf<Card>(card, Card).map(({ common }) => actorAt(common.actor.uuid));
  return charactersAmong([...answered, ...actorsOnMap(), ...game.actors])
    .filter(({ defences }) => defences.some(({ answers, protects }) => answers === attack.id && protects === target))
    .map(({ parent }) => parent.uuid);
}

/** All that an attack's landing on one target depends on, and these `others`. */
export function encounterAround(posted: PostedAttack, target: string, ...others: readonly string[]): Encounter {
  const { attack } = posted;
  return readEncounter([target, attack.who, ...protectorsOf(posted, target), ...others], attack, fightAround(target));
}

/** The same for several attacks that land on one target together. */
export function encounterOfAll(
  posted: readonly [PostedAttack, ...PostedAttack[]],
  target: string,
  ...others: readonly string[]
): Encounter {
  const everyone = posted.flatMap((one) => encounterAround(one, target).characters.map(({ id }) => id));
  return { ...encounterAround(posted[0], target, ...everyone, ...others), attacks: posted.map(({ attack }) => attack) };
}

/** Each roll that stands between an attack and its target: the target's own, and then its protectors'. */
export function guardsOf({ fight, characters }: Encounter, { attack }: PostedAttack, target: string): Guard[] {
  const shielded = characters.find(({ id }) => id === target);
  if (!shielded) return [];
  const undefended = { ...shielded, defences: [] };
  return [
    bestGuard({ fight, characters: [] }, attack, shielded),
    ...characters.map((one) => bestGuard({ fight, characters: [one] }, attack, undefended)),
  ].filter((guard) => guard !== null);
}

/** The living who could step in for a target and have not. `isNear` marks those in its combat or on the map. */
export function bystanders(posted: PostedAttack, target: string): { character: CharacterModel; isNear: boolean }[] {
  const near = new Set([...(fightAround(target)?.order ?? []).map(actorAt), ...actorsOnMap()]);
  const originals = originalsOfCopies();
  const involved = [target, posted.attack.who, ...protectorsOf(posted, target)];
  return charactersAmong([...near, ...game.actors.filter((actor) => !originals.has(actor))])
    .filter(({ isInPlay, parent }) => isInPlay && !involved.includes(parent.uuid))
    .map((character) => ({ character, isNear: near.has(character.parent) }));
}

export function knowsHealthOf(uuid: string): boolean {
  const actor = actorAt(uuid);
  return actor !== null && mayKnowHealth(actor) === "numbers";
}

/** Someone on whom every level of a hit lands: alive, unwounded, and with no Black to absorb it. */
export function asUnhurt(character: Character): Character {
  const unhurt = { wounds: 0, energy: { ...character.energy, black: 0 } };
  return character.type === "soulAgent"
    ? { ...character, ...unhurt, dead: false }
    : { ...character, ...unhurt, exorcised: false };
}

/** An encounter without the rolls that this user has not seen, nor a target's health unless they may know it. */
export function asKnown(encounter: Encounter, target: string): Encounter {
  const shielded = characterIn(encounter, target);
  const characters = encounter.characters.map((one) => ({
    ...(one === shielded && !knowsHealthOf(target) ? asUnhurt(one) : one),
    defences: one.defences.filter(maySee),
    fortress: one.fortress && maySee(one.fortress) ? one.fortress : null,
  }));
  return { ...encounter, characters };
}
