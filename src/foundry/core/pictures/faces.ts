// Gives new actors different faces, from the pools that their types declare.
import { iconPath } from "../../../content/appearance.ts";
import { isFields } from "../../../content/fields.ts";
import { ACTOR_TYPES } from "../../../content/games.ts";
import { pictureAt } from "./frames.ts";

const TOKEN_PICTURE = "prototypeToken.texture.src";

/** By type of actor, what names the pool that a new one draws from. Filled from each game's declaration. */
export const facePools = new Map<string, () => string>();

/** A pool's addresses. With no such pool, those of the type's first. */
function facesIn(type: string, pool = facePools.get(type)?.() ?? ""): string[] {
  const pools = ACTOR_TYPES[type]?.faces ?? {};
  return (pools[pool] ?? Object.values(pools)[0] ?? []).map(iconPath);
}

/** The first of those that the fewest wear, among the world's actors and `others`. */
function leastUsed(faces: readonly string[], others: readonly string[] = []): string | undefined {
  const worn = [...game.actors.map(({ img }) => img), ...others];
  const uses = faces.map((face) => worn.filter((img) => img === face).length);
  return faces[uses.indexOf(Math.min(...uses))];
}

/** The data of new actors, with a face for each that has no picture. Those made together get different ones. */
export function withPortraits<Data>(actors: readonly Data[]): Data[] {
  const given: string[] = [];
  return actors.map((data) => {
    if (!isFields(data) || data.img || data instanceof Actor) return data;
    const img = leastUsed(facesIn(String(data.type)), given);
    if (!img) return data;
    given.push(img);
    const own = foundry.utils.expandObject(foundry.utils.deepClone(data));
    if (!foundry.utils.getProperty(own, TOKEN_PICTURE)) foundry.utils.setProperty(own, TOKEN_PICTURE, img);
    // The same data with two more fields, which the types lose in expanding it.
    return { ...own, img } as Data;
  });
}

/** A face from a pool that fits the actor better, if it still wears one that a new actor is given. */
export function fittingFace({ type, img }: Actor.Implementation, pool: string): string | undefined {
  return facesIn(type).includes(img ?? "") ? leastUsed(facesIn(type, pool)) : undefined;
}

/** A prototype token that shares one of our pictures with the portrait follows it to a new one. */
export function followPortrait(actor: Actor.Implementation, changed: Actor.UpdateData): void {
  const isShared = !actor.isToken && actor.prototypeToken.texture.src === actor.img && pictureAt(actor.img);
  if (changed.img && isShared && !foundry.utils.hasProperty(changed, TOKEN_PICTURE))
    foundry.utils.setProperty(changed, TOKEN_PICTURE, changed.img);
}
