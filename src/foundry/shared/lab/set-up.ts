// Puts a fight on a scene and on the tracker, ready to begin.
import type { Level } from "../../../bots/levels.ts";
import type { Fields } from "../../../content/fields.ts";
import { SYSTEM } from "../../../content/paths.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { footingOn, viewedLevel } from "../../core/compat.ts";
import { currentScene, tokenOf } from "../../core/documents/lookup.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";

export interface Entrant {
  /** A world's actor or a token's. One that is listed several times gets a token for each. */
  readonly actor: Actor.Implementation;
  readonly isFriendly: boolean;
  /** The level at which the program is to play it. */
  readonly program: Level | null;
  /** Those who get tokens with it, and no place on the tracker. */
  readonly followers?: readonly Actor.Implementation[];
}

type Token = TokenDocument.Implementation;

function dispositionOf({ isFriendly }: Entrant): CONST.TOKEN_DISPOSITIONS {
  return CONST.TOKEN_DISPOSITIONS[isFriendly ? "FRIENDLY" : "HOSTILE"];
}

/** The token that each has on the scene already, if any. No token serves twice. */
function tokensAtHand(entrants: readonly Entrant[], scene: Scene.Implementation): (Token | null)[] {
  const taken = new Set<Token>();
  const take = (token: Token | null | undefined): Token | null =>
    token && !taken.has(token) && taken.add(token) ? token : null;
  return entrants
    .map(({ actor }) => ({ actor, own: take(tokenOf(actor, scene)) }))
    .map(({ actor, own }) => own ?? take(scene.tokens.find((one) => one.actorId === actor.id && !taken.has(one))));
}

/** Places in columns, outwards from the middle of the map's left or right half. */
function* placesFor({ dimensions, grid }: Scene.Implementation, isFriendly: boolean): Generator<Canvas.Point, never> {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const rows = Math.max(1, Math.floor(sceneHeight / grid.size) - 2);
  const outwards = (count: number): number => Math.ceil(count / 2) * (count % 2 === 0 ? 1 : -1) * grid.size;
  for (let count = 0; ; count++)
    yield {
      x: sceneX + sceneWidth * (isFriendly ? 0.3 : 0.7) + outwards(Math.floor(count / rows)),
      y: sceneY + sceneHeight / 2 + outwards(count % rows),
    };
}

async function createTokens(
  wanted: readonly Entrant[],
  present: readonly Token[],
  scene: Scene.Implementation,
): Promise<Map<Entrant, Token>> {
  const made = new Map<Entrant, Token>();
  const isFree = (place: Canvas.Point): boolean =>
    [...scene.tokens, ...made.values()].every(({ _source: { x, y } }) => x !== place.x || y !== place.y);
  for (const entrant of wanted) {
    const original = entrant.actor.token?.baseActor ?? entrant.actor;
    // A second token of a recurring character must not share its wounds.
    const isCopy = [...present, ...made.values()].some(({ actorId }) => actorId === original.id);
    const data: Fields = {
      _id: foundry.utils.randomID(),
      disposition: dispositionOf(entrant),
      ...(isCopy && { actorLink: false }),
      ...footingOn(scene, viewedLevel()),
    };
    const token = await original.getTokenDocument(data, { parent: scene });
    for (const place of placesFor(scene, entrant.isFriendly)) {
      const { x, y } = token.getSnappedPosition(place);
      token.updateSource({ x: Math.round(x), y: Math.round(y) });
      if (isFree(token._source)) break;
    }
    made.set(entrant, token);
  }
  const data = [...made.values()].map((token) => token.toObject());
  if (data.length > 0) await scene.createEmbeddedDocuments("Token", data, { keepId: true });
  return made;
}

function combatOn(scene: Scene.Implementation): Combat.Implementation | null {
  const { combat } = game;
  // A combat that is made on the tracker has no scene of its own, and may have been prepared for another.
  const isElsewhere = combat?.combatants.some(({ sceneId }) => Boolean(sceneId) && sceneId !== scene.id);
  const isHere = combat && (combat.scene ? combat.scene === scene : !isElsewhere);
  return isHere ? combat : (game.combats.find((one) => one.scene === scene) ?? null);
}

/** Returns the scene that a fight would be set up on. */
export function assertRoomForFight(scene = currentScene()): Scene.Implementation {
  if (!scene) throw new Refusal("noSceneToPlay");
  if (combatOn(scene)?.started) throw new Refusal("combatUnderWay");
  return scene;
}

/** A token for each, in their order, and then for their followers. */
async function tokensFor(entrants: readonly Entrant[], scene: Scene.Implementation): Promise<(Token | undefined)[]> {
  const followers = entrants.flatMap((one) => one.followers?.map((actor) => ({ ...one, actor })) ?? []);
  const all = [...entrants, ...followers];
  const atHand = tokensAtHand(all, scene);
  const wanted = all.filter((_, place) => !atHand[place]);
  const present = atHand.filter((token) => token !== null);
  const made = await createTokens(wanted, present, scene);
  return all.map((entrant, place) => atHand[place] ?? made.get(entrant));
}

/**
 * `entrants` are in the order of their turns. A combat that has not begun is added to. On a `stage`, they are the whole
 * of that combat, and those who are hidden are revealed.
 */
export function setUpFight(entrants: readonly Entrant[], stage?: Scene.Implementation): Promise<void> {
  return withWriteLock(async () => {
    const scene = assertRoomForFight(stage);
    const tokens = await tokensFor(entrants, scene);
    const revealed = tokens.flatMap((token) => (stage && token?.hidden ? { _id: token.id, hidden: false } : []));
    if (revealed.length > 0) await scene.updateEmbeddedDocuments("Token", revealed);
    const combat = combatOn(scene) ?? (await Combat.implementation.create({ scene: scene.id }));
    if (combat && !combat.active) await combat.activate();
    const combatants = entrants.map((entrant, place): Fields => {
      const token = tokens[place];
      return {
        tokenId: token?.id,
        sceneId: scene.id,
        actorId: token?.actorId,
        hidden: !stage && token?.hidden,
        initiative: entrants.length - place,
        flags: { [SYSTEM]: { program: entrant.program } },
      };
    });
    const replaced = combat?.combatants.filter(
      ({ tokenId }) => stage !== undefined || combatants.some((one) => one.tokenId === tokenId),
    );
    const ids = replaced?.flatMap(({ id }) => id ?? []) ?? [];
    if (ids.length > 0) await combat?.deleteEmbeddedDocuments("Combatant", ids);
    await combat?.createEmbeddedDocuments("Combatant", combatants);
  });
}
