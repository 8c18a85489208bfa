// A card shows facts that are stored elsewhere: its results, the card that it answers, its targets' defences and what its
// roller can pay. This draws it again when one of them changes what it shows.
import { Card, cardOf, cardWithId } from "./card.ts";
import { diceLanded } from "./dice-so-nice.ts";
import { appliedTo } from "./follow-ups.ts";
import { ResultCard } from "./result-card.ts";
import { type CardView, viewOf } from "./view.ts";

/** Only this many of the latest cards on one target are kept up to date, so that a long log costs nothing. */
const MOST_WATCHED = 25;

/** What this client last drew, by message id. */
const drawn = new Map<string, string>();
/** The ids of the cards that show something of a document, by its uuid or a card's id. */
const watchers = new Map<string, Set<string>>();
const EVERYTHING = "*";

function watch(key: string, id: string): void {
  const ids = (watchers.get(key) ?? new Set<string>()).add(id);
  watchers.set(key, ids);
  if (ids.size <= MOST_WATCHED) return;
  // The log draws older cards later, as it is scrolled up.
  const postedAt = (message: string): number => game.messages.get(message)?.timestamp ?? 0;
  ids.delete([...ids].reduce((oldest, other) => (postedAt(other) < postedAt(oldest) ? other : oldest)));
}

export function noteDrawn(card: Card, view: CardView): void {
  if (card instanceof ResultCard) return;
  drawn.set(card.id, JSON.stringify(view));
  const { actor, follows, targets } = card.common;
  if (follows !== null) watch(follows, card.id);
  const applied = appliedTo(card);
  const open = card.isUndone ? [] : targets.filter(({ uuid }) => !applied.includes(uuid));
  for (const { uuid } of open) watch(uuid, card.id);
  if (open.length > 0) for (const key of [actor.uuid, EVERYTHING]) watch(key, card.id);
}

export function redrawIfChanged(id: string): void {
  const card = cardWithId(id);
  // Foundry would post a message that is not in the log a second time.
  if (!card?.parent.logged || !card.parent.isContentVisible) return;
  if (!drawn.has(id) || drawn.get(id) === JSON.stringify(viewOf(card))) return;
  // The types leave the chat log empty. dnd5e and draw-steel both use this method.
  const log = ui.chat as unknown as { updateMessage(message: ChatMessage.Implementation): Promise<void> };
  void log.updateMessage(card.parent);
}

function redrawWatchers(key: string | null | undefined): void {
  for (const id of watchers.get(key ?? "") ?? []) redrawIfChanged(id);
}

/** Redraws the cards that are still open, after a change that may concern any of them. */
export function redrawOpenCards(): void {
  redrawWatchers(EVERYTHING);
}

/** Redraws every card that reads differently, as after a change of names. */
export function redrawAllCards(): void {
  for (const id of drawn.keys()) redrawIfChanged(id);
}

/** A card concerns those that answer it, the one that it answers, and that one's other answers. */
function redrawAround(message: ChatMessage.Implementation): void {
  redrawWatchers(message.id);
  const follows = cardOf(message)?.common.follows;
  if (!follows) return;
  redrawIfChanged(follows);
  redrawWatchers(follows);
}

export function watchCardFacts(): void {
  // A total is not given away on another card while its dice are still rolling.
  let landed: Promise<unknown> = Promise.resolve();
  Hooks.on("createChatMessage", (message) => {
    landed = Promise.all([landed, diceLanded(message)])
      .then(() => redrawAround(message))
      .catch(console.warn);
  });
  Hooks.on("updateChatMessage", (message) => void landed.then(() => redrawAround(message)));
  Hooks.on("deleteChatMessage", (message) => {
    drawn.delete(message.id ?? "");
    redrawAround(message);
  });
  for (const hook of ["updateActor", "deleteActor"] as const)
    Hooks.on(hook, ({ uuid }: Actor.Implementation) => void landed.then(() => redrawWatchers(uuid)));
  Hooks.on("updateToken", ({ actor }, changed) => "hidden" in changed && redrawWatchers(actor?.uuid));
  for (const hook of ["updateCombat", "deleteCombat"] as const) Hooks.on(hook, redrawOpenCards);
}
