// Whose Type a user may know. A Limited sheet leaves it out, so a player learns an enemy's in play.
import { cardOf } from "../../core/cards/card.ts";
import { maySeeNumbersOf } from "../../core/cards/reader.ts";
import { ResultCard } from "../../core/cards/result-card.ts";
import { refOf } from "../../core/documents/names.ts";

/** A Power Roll's card gives its roller's Type, and a caustic hit its target's. */
function typesShownBy(message: ChatMessage.Implementation): string[] {
  const card = cardOf(message);
  if (card && message.type === "powerRoll") return [card.common.actor.uuid];
  const lines =
    card instanceof ResultCard ? card.outcomes.flatMap(({ headline, lines: rest }) => [headline, ...rest]) : [];
  return lines.flatMap(({ key, actors }) => (key === "Event.caustic" ? (actors?.name?.uuid ?? []) : []));
}

/** Tests whether this user may know an actor's Type: by its sheet, as a player's, or from a card that is still in the log. */
export function knownTypes(): (actor: Actor.Implementation) => boolean {
  let shown: ReadonlySet<string> | undefined;
  return (actor) => {
    if (maySeeNumbersOf(refOf(actor))) return true;
    shown ??= new Set(game.messages.filter(({ isContentVisible }) => isContentVisible).flatMap(typesShownBy));
    return shown.has(actor.uuid);
  };
}
