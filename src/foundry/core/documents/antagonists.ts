// An actor's prototype token follows its `antagonist` flag. Tokens that are on a map already are left as they are.
import { isAntagonist, tokenDefaults } from "../../../content/appearance.ts";
import { t } from "../text/translate.ts";

/** Adds the token's settings to an update that switches the flag, unless it sets them itself or a player owns the actor. */
export function followAntagonistFlag(actor: Actor.Implementation, changed: object): void {
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  const antagonist = getProperty(changed, "system.antagonist");
  if (antagonist === undefined || Boolean(antagonist) === isAntagonist(actor.system)) return;
  if (actor.isToken || actor.hasPlayerOwner) return;
  const { actorLink, disposition, sight } = tokenDefaults(actor.type, { antagonist: Boolean(antagonist) });
  for (const [key, value] of Object.entries({ actorLink, disposition, sight })) {
    if (!hasProperty(changed, `prototypeToken.${key}`)) setProperty(changed, `prototypeToken.${key}`, value);
  }
}

/** After an update that links or unlinks an actor's tokens, says how many on the maps are still the other way. */
export function tellOfPlacedTokens(actor: Actor.Implementation, changed: object): void {
  if (actor.isToken || actor.pack || !foundry.utils.hasProperty(changed, "prototypeToken.actorLink")) return;
  if (!isAntagonist(actor.system) && !foundry.utils.hasProperty(changed, "system.antagonist")) return;
  const { length: count } = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter(({ actorId, actorLink }) => actorId === actor.id && actorLink !== actor.prototypeToken.actorLink),
  );
  if (count > 0) ui.notifications?.info(t("Antagonist.placed", { count }));
}
