import type { GameId } from "../../../content/games.ts";
import { type Change, netChanges, same } from "../../../rules/changes.ts";
import { Card } from "../../core/cards/card.ts";
import { modelsOf } from "../../core/documents/lookup.ts";
import { playedTurnSchema } from "./schemas.ts";

/** A turn is played in seconds, so its card is among this many of the latest. */
const RECENT_MESSAGES = 100;

/** The one card of a turn that the program plays. It grows by a step at a time, and its receipt holds them all. */
export class PlayedTurnCard extends Card<ReturnType<typeof playedTurnSchema>> {
  static override readonly TYPE = "playedTurn";

  static override defineSchema(): ReturnType<typeof playedTurnSchema> {
    return playedTurnSchema();
  }

  get gameId(): GameId {
    return this.game;
  }

  get combat(): Combat.Implementation | null {
    return game.combats.get(this.tracker.combat ?? "") ?? null;
  }

  /** Whether the tracker still stands where it did. */
  get isCurrent(): boolean {
    const { combat, tracker } = this;
    return combat?.round === tracker.round && combat.combatant?.id === tracker.combatant;
  }

  /** Whether the GM who was playing it has left. */
  get isAbandoned(): boolean {
    return this.playing && !this.parent.author?.active;
  }

  override get listedChanges(): readonly Change[] {
    return netChanges(this.receipt.changes).filter(
      ({ field, before, after }) => !field.startsWith("turn.") && !same(before, after),
    );
  }
}

/** The cards of the turns that are being played, oldest first. Only a GM's count, since anyone can post a card. */
export function playingCards(): PlayedTurnCard[] {
  return modelsOf(game.messages.contents.slice(-RECENT_MESSAGES), PlayedTurnCard).filter(
    ({ playing, parent }) => playing && parent.author?.isGM,
  );
}

/** The card of the turn that is being played in a combat, or with null in a fight that has no tracker. */
export function playingCardIn(combat: Combat.Implementation | null): PlayedTurnCard | null {
  return playingCards().find(({ tracker }) => tracker.combat === (combat?.id ?? null)) ?? null;
}
