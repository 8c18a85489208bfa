// Finds the cards that answer or apply another, without searching the log.
import type { ModelClass } from "../documents/lookup.ts";
import { cardOf, cardWithId } from "./card.ts";
import { type Outcome, ResultCard } from "./result-card.ts";
import type { ApplyStep } from "./schemas.ts";

/** The ids of the cards that name each card as a source. Built when first needed, and then only added to. */
let index: Map<string, Set<string>> | null = null;

function addToIndex(message: ChatMessage.Implementation): void {
  const card = cardOf(message);
  if (!card || !index) return;
  for (const source of card.sources) index.set(source, (index.get(source) ?? new Set<string>()).add(card.id));
}

function followUpIds(id: string): string[] {
  if (!index) {
    index = new Map();
    for (const message of game.messages) addToIndex(message);
  }
  return [...(index.get(id) ?? [])];
}

/** The cards of one class that depend on this one and still stand, oldest first. */
export function followUpsOf<Kind>({ id }: { id: string }, kind: ModelClass<Kind>): Kind[] {
  const standing: unknown[] = followUpIds(id)
    .map(cardWithId)
    .filter((card) => card?.sources.includes(id) && card.common.receipt.undo !== "done" && card.isGenuine);
  return standing.filter((card): card is Kind => card instanceof kind);
}

/** The standing results of applying a card, to its targets or to its own roller. */
export function resultsOf(card: { id: string }, step: ApplyStep = "target"): ResultCard[] {
  return followUpsOf(card, ResultCard).filter(
    (result) => result.follows === card.id && result.step === step && result.target === result.actor.uuid,
  );
}

/** What has come of a card for each target that it has been applied to. */
export function outcomesOf(card: { id: string }, step: ApplyStep = "target"): Outcome[] {
  return resultsOf(card, step).flatMap(({ outcomes }) => outcomes);
}

/** The uuids of those targets. */
export function appliedTo(card: { id: string }, step: ApplyStep = "target"): string[] {
  return outcomesOf(card, step).map(({ actor }) => actor.uuid);
}

export function watchFollowUps(): void {
  Hooks.on("createChatMessage", addToIndex);
  Hooks.on("updateChatMessage", addToIndex);
}
