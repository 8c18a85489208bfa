// What the table calls an actor, and whether a player may be told of it.
import { iconPath, WORLD_ICON } from "../../../content/appearance.ts";
import { ACTOR_TYPES } from "../../../content/games.ts";
import { unframed } from "../pictures/frames.ts";
import { t } from "../text/translate.ts";
import { actorAt, type ActorRef, copiesOnMap, tokenOf } from "./lookup.ts";
import { WORLD } from "./world.ts";

function combatantsOf(actor: Actor.Implementation): Combatant.Implementation[] {
  return game.combats.contents.flatMap(({ combatants }) =>
    combatants.filter((combatant) => combatant.actorId === actor.id && combatant.actor === actor),
  );
}

/** The token that players know an actor by, even while the GM is looking at another scene. */
export function tokenInPlay(actor: Actor.Implementation): TokenDocument.Implementation | null {
  const fighting = (): TokenDocument.Implementation | null => combatantsOf(actor)[0]?.token ?? null;
  return actor.token ?? tokenOf(actor) ?? tokenOf(actor, game.scenes.active ?? null) ?? fighting();
}

/** The sidebar's original of some tokens must not give them away, so it goes by the one that hides least. */
function faceToken(actor: Actor.Implementation): TokenDocument.Implementation | null {
  const secrecy = ({ hidden, name }: TokenDocument.Implementation): number =>
    2 * Number(hidden) + Number(name !== actor.name);
  return tokenInPlay(actor) ?? copiesOnMap(actor).toSorted((one, other) => secrecy(one) - secrecy(other))[0] ?? null;
}

/** Tokens of one name are numbered. The hidden ones come last, so that no number gives them away. */
function numberedName(token: TokenDocument.Implementation): string {
  const namesakes = (
    token.parent?.tokens.filter(({ name, hidden }) => name === token.name && (token.hidden || !hidden)) ?? []
  )
    .toSorted((one, other) => Number(one.hidden) - Number(other.hidden))
    .map(({ actor }) => actor);
  const creatures = [...new Set(namesakes)];
  return creatures.length > 1 ? `${token.name} ${creatures.indexOf(token.actor) + 1}` : token.name;
}

/** A team's leader is named on cards without having acted, so it is a secret until players have some way to see it. */
function isHidden(actor: Actor.Implementation, token: TokenDocument.Implementation | null): boolean {
  const isLeader = Boolean(ACTOR_TYPES[actor.type]?.teamOf);
  if (token && (token.hidden || !isLeader)) return token.hidden;
  const combatants = combatantsOf(actor);
  if (combatants.length > 0) return combatants.every(({ hidden }) => hidden);
  return isLeader && !token && !game.users.some((user) => !user.isGM && actor.testUserPermission(user, "LIMITED"));
}

/** An actor as the table knows it: by its token's name, and if that is a copy or an alias by its picture too. */
export function refOf(actor: Actor.Implementation): ActorRef {
  const token = faceToken(actor);
  const isItself = !token || (!actor.token && token.name === actor.name);
  return {
    uuid: actor.uuid,
    name: (token?.name && token.actor === actor ? numberedName(token) : token?.name) || actor.name,
    img: unframed((isItself ? actor.img : token.texture.src) ?? ""),
    hidden: isHidden(actor, token),
  };
}

/** Stands for the actor on a card that is about the world or the whole party. */
export function refOfWorld(name = ""): ActorRef {
  return { uuid: WORLD.uuid, name, img: iconPath(WORLD_ICON), hidden: false };
}

export function refAt(uuid: string): ActorRef {
  const actor = actorAt(uuid);
  return actor ? refOf(actor) : { uuid, name: "", img: "", hidden: false };
}

/** An actor whose token has been deleted keeps the name that an earlier card gave it, which may be an alias. */
export function asKnownFrom(earlier: readonly ActorRef[], ref: ActorRef): ActorRef {
  const actor = actorAt(ref.uuid);
  return (actor && !faceToken(actor) && earlier.find(({ uuid }) => uuid === ref.uuid)) || ref;
}

/** Whether this user may be told of someone whom a card names. One who was hidden is known once its token is shown. */
export function isKnown({ uuid, hidden }: ActorRef): boolean {
  const actor = actorAt(uuid);
  if (game.user.isGM || actor?.isOwner) return true;
  const token = actor && faceToken(actor);
  if (!actor || !token) return !hidden;
  return hidden ? !isHidden(actor, token) : !token.hidden;
}

/** Spelt out, since Foundry's getSpeaker would prefer whichever token is selected, and would name one who is hidden. */
export function speakerFor(actor: Actor.Implementation, { name, hidden } = refOf(actor)): ChatMessage.SpeakerData {
  if (hidden) return { actor: null, token: null, scene: null, alias: t("Card.unseen") };
  const token = tokenInPlay(actor);
  return { actor: actor.id, token: token?.id ?? null, scene: token?.parent?.id ?? null, alias: name };
}
