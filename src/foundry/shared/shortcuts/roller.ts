// Finds who rolls when a roll link is clicked.
import { isAntagonist } from "../../../content/appearance.ts";
import type { GameId } from "../../../content/games.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { pickOne } from "../../core/dialogs/pick.ts";
import { formatList, t, typeName } from "../../core/text/translate.ts";

/** The players' characters, then those that a player might take, then the GM's own. Each group is by name. */
function playersFirst(one: Actor.Implementation, other: Actor.Implementation): number {
  const rank = (actor: Actor.Implementation): number => (actor.hasPlayerOwner ? 0 : isAntagonist(actor.system) ? 2 : 1);
  return rank(one) - rank(other) || one.name.localeCompare(other.name);
}

/** The selected token, or else the user's own character, or else whichever of theirs they pick. */
export async function rollerFor(gameId: GameId, types: readonly string[]): Promise<Actor.Implementation | null> {
  const fits = (actor?: Actor.Implementation | null): boolean => Boolean(actor?.isOwner && types.includes(actor.type));
  const selected = canvas.ready ? (canvas.tokens?.controlled.map(({ actor }) => actor) ?? []) : [];
  const preferred = [...selected, game.user.character].find(fits);
  const owned = preferred ? [preferred] : game.actors.filter(fits).toSorted(playersFirst);
  if (owned.length === 0)
    throw new Refusal("noRoller", {
      types: formatList(
        types.map((type) => typeName("Actor", type)),
        "disjunction",
      ),
    });
  const options = owned.map(({ uuid, name }) => ({ value: uuid, label: name }));
  const picked = await pickOne(
    { game: gameId, title: t("Link.who"), legend: t("Link.who"), button: t("Targets.confirm") },
    options,
  );
  return owned.find(({ uuid }) => uuid === picked) ?? null;
}
