// How much of an actor's health a user may be told.
import { ACTOR_TYPES } from "../../../content/games.ts";
import { isInSight, tokenOf } from "./lookup.ts";

/** Whether Foundry draws a token's bar for this attribute for those who do not own it. A secret token is taken to show none. */
function showsBarToAll(token: TokenDocument.Implementation, attribute: string): boolean {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  return (
    (token.displayBars === HOVER || token.displayBars === ALWAYS) &&
    token.disposition !== CONST.TOKEN_DISPOSITIONS.SECRET &&
    [token.bar1, token.bar2].some((bar) => bar.attribute === attribute)
  );
}

/**
 * What this user may know of an actor's health. A GM or an Observer has the `"numbers"`. Whoever can only see its token's
 * bar, which has no numbers on it, has the `"share"` that is left. Anyone else gets null.
 */
export function mayKnowHealth(actor: Actor.Implementation): "numbers" | "share" | null {
  if (actor.testUserPermission(game.user, "OBSERVER")) return "numbers";
  const [token, attribute] = [tokenOf(actor), ACTOR_TYPES[actor.type]?.bar];
  return token && attribute && isInSight(token) && showsBarToAll(token, attribute) ? "share" : null;
}
