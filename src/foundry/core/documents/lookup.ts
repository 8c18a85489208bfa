import { Refusal } from "../../../rules/refusal.ts";

export type ModelClass<Model> = abstract new (...args: never) => Model;

/** Whether some text has the form of the uuid of a document in the world. */
export function isUuid(text: string): boolean {
  return /^(Actor|Scene|Item|ChatMessage)\.[\w.]+$/.test(text);
}

/** A document of this world. Pack content is left out, as it may be only an index entry. */
export function documentAt(uuid: string): unknown {
  return isUuid(uuid) ? fromUuidSync(uuid, { strict: false }) : null;
}

/** Takes a token's uuid too. */
export function actorAt(uuid: string): Actor.Implementation | null {
  const found = documentAt(uuid);
  if (found instanceof TokenDocument) return found.actor;
  return found instanceof Actor ? found : null;
}

export function modelAt<Model>(uuid: string, model: ModelClass<Model>): Model | null {
  const system: unknown = actorAt(uuid)?.system;
  return system instanceof model ? system : null;
}

/** The data models of one kind among these documents. */
export function modelsOf<Model>(documents: readonly { system: unknown }[], model: ModelClass<Model>): Model[] {
  return documents.map(({ system }) => system).filter((system): system is Model => system instanceof model);
}

/** An actor's items of one kind, in the order of its sheet. */
export function itemsOf<Model>(actor: Actor.Implementation, model: ModelClass<Model>): Model[] {
  return modelsOf(
    actor.items.contents.toSorted((one, other) => one.sort - other.sort),
    model,
  );
}

/** The item that a choice names by its id or its name, or null if it names none. */
export function itemNamed<Model extends { parent: Item.Implementation }>(
  actor: Actor.Implementation,
  model: ModelClass<Model>,
  name: unknown,
): Model | null {
  if (!name) return null;
  const items = itemsOf(actor, model);
  const found = items.find(({ parent }) => parent.id === name || parent === name || parent.name === name);
  if (!found) throw new Refusal("noSuchItem", { name: actor.name, item: typeof name === "string" ? name : "?" });
  return found;
}

export function currentScene(): Scene.Implementation | null {
  return game.scenes.viewed ?? game.scenes.active ?? null;
}

/** An unlinked token's actor shares the id of its world actor, so ids alone would confuse them. */
export function tokenOf(actor: Actor.Implementation, scene = currentScene()): TokenDocument.Implementation | null {
  if (actor.token) return actor.token.parent === scene ? actor.token : null;
  return scene?.tokens.find((token) => token.actorLink && token.actorId === actor.id) ?? null;
}

/** The unlinked tokens of a world's actor on the current scene. Each is a creature of its own, and the actor is none of them. */
export function copiesOnMap(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token || actor.pack || tokenOf(actor)) return [];
  return currentScene()?.tokens.filter(({ actorId }) => actorId === actor.id) ?? [];
}

/** The world's actors that have only unlinked tokens on the current scene, and so are not there themselves. */
export function originalsOfCopies(): Set<Actor.Implementation | null> {
  const tokens = currentScene()?.tokens.contents ?? [];
  const present = new Set(tokens.filter(({ actorLink }) => actorLink).map(({ actorId }) => actorId));
  return new Set(tokens.filter(({ actorId }) => !present.has(actorId)).map(({ baseActor }) => baseActor ?? null));
}

/** What a card keeps of an actor, so that it can still be drawn once the actor is gone. */
export interface ActorRef {
  readonly uuid: string;
  readonly name: string;
  readonly img: string;
  /** Whether players could not see it at the time. */
  readonly hidden: boolean;
}

/** A hidden token or combatant is for a GM's eyes alone. */
export function isRevealed({ hidden }: { hidden: boolean }): boolean {
  return game.user.isGM || !hidden;
}

/** Whether this user can see a token of the current scene. */
export function isInSight(token: TokenDocument.Implementation): boolean {
  if (game.user.isGM || !canvas?.ready) return isRevealed(token);
  // On v14, a token on a level that is not drawn has no object.
  return !token.hidden && Boolean(token.object) && token.object?.visible !== false;
}

export function tokensInSight(): TokenDocument.Implementation[] {
  return currentScene()?.tokens.filter(isInSight) ?? [];
}

/** The world's actors, and those of the unlinked tokens on every scene. */
export function allActors(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  return [...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])];
}
