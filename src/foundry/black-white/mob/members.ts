// Who is in a mob, and what one dialog's choices come to for each of them.
import { isStanding } from "../../../rules/black-white/character.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { readTargets } from "../../core/cards/targets.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { type ChallengeChoices, readChallengeChoices } from "../challenge/choices.ts";
import type { CharacterModel } from "../character/model.ts";
import { CHARACTER_TYPES, charactersAmong } from "../encounter/table.ts";

/** Past this many, one card is too long to read. */
const LARGEST_MOB = 20;

function charactersOf(actors: readonly (Actor.Implementation | null)[]): CharacterModel[] {
  return charactersAmong(actors).filter(({ parent }) => parent.isOwner);
}

/** The copies of a token's character on its scene that can fight, itself among them. */
export function copiesOf({ parent: { token } }: CharacterModel): CharacterModel[] {
  const copies = token?.parent?.tokens.filter(({ actorId, actorLink }) => actorId === token.actorId && !actorLink);
  return charactersOf(copies?.map(({ actor }) => actor) ?? []).filter(({ state }) => isStanding(state));
}

/** `true` is the selected copies if there are several, and otherwise all that players can see. */
export function readMembers(character: CharacterModel, raw: unknown): CharacterModel[] {
  const copies = copiesOf(character);
  if (raw !== true) {
    const named = readTargets(raw, CHARACTER_TYPES).map(({ uuid }) => actorAt(uuid));
    const stranger = named.find((actor) => !copies.some(({ parent }) => parent === actor));
    if (stranger) throw new Refusal("notInMob", { name: stranger.name });
    return charactersOf(named);
  }
  const selected = copies.filter(({ parent }) => parent.token?.object?.controlled);
  return selected.length > 1
    ? selected
    : copies.filter((one) => one.parent === character.parent || !one.parent.token?.hidden);
}

export function assertMob(members: readonly CharacterModel[]): void {
  if (members.length === 0 || members.length > LARGEST_MOB) throw new Refusal("mobSize", { most: LARGEST_MOB });
}

/** The targets are shared out in turn. A copy does without the Energy, the Origami or the item that it lacks. */
export function choicesOfMember(member: CharacterModel, place: number, choices: ChallengeChoices): ChallengeChoices {
  const { skill, power, origami, gear, white, black, targets, answers, protects, contests } = choices;
  const own = (item: { parent: Item.Implementation } | null): string =>
    member.parent.items.get(item?.parent.id ?? "")?.id ?? "";
  const { energy } = member.state;
  return readChallengeChoices(member, {
    ...choices,
    skill: own(skill),
    power: own(power),
    origami: origami ? undefined : false,
    gear: gear.map(own),
    white: Math.min(white, energy.white),
    black: Math.min(black, energy.black),
    targets: targets.slice(place % Math.max(1, targets.length)).slice(0, 1),
    answers: answers?.attack.id ?? contests?.id,
    protects,
  });
}
