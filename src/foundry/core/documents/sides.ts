// What a player owns is on the friendly side, and its tokens say so.
import { FRIENDLY, HOSTILE } from "../../../content/appearance.ts";
import type { Fields } from "../../../content/fields.ts";
import type { WorldUpgrade } from "../migration.ts";

/** What a hostile token becomes once it is a player's. A neutral or secret one was the GM's choice, and stays so. */
export function playersToken(): Fields {
  return { disposition: FRIENDLY, sight: { enabled: true } };
}

export function isHostile({ disposition }: { disposition: number | null | undefined }): boolean {
  return disposition === HOSTILE;
}

function tokensOf({ id, token }: Actor.Implementation): TokenDocument.Implementation[] {
  return token ? [token] : game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === id));
}

/** If a player owns an actor, makes friendly its prototype token and its tokens on every scene. */
export async function joinPlayersSide(actor: Actor.Implementation): Promise<void> {
  if (actor.pack || !actor.hasPlayerOwner) return;
  if (!actor.isToken && isHostile(actor.prototypeToken)) await actor.update({ prototypeToken: playersToken() });
  for (const token of tokensOf(actor).filter(isHostile)) await token.update(playersToken());
}

/** Format 1 left a player's team hostile. */
export const BEFRIEND_PLAYERS_ACTORS: WorldUpgrade = {
  format: 2,
  async run() {
    for (const actor of game.actors) await joinPlayersSide(actor);
  },
};
