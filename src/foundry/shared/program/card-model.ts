import type { GameId } from "../../../content/games.ts";
import { type Change, netChanges, same } from "../../../rules/changes.ts";
import { Card } from "../../core/cards/card.ts";
import { appliedTo } from "../../core/cards/follow-ups.ts";
import { actorAt, modelsOf } from "../../core/documents/lookup.ts";
import { isTargetable } from "../../core/models/actor-model.ts";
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

  /** Its attacks can be answered once the turn has been played. */
  get offersHits(): boolean {
    return !this.playing && this.targets.length > 0;
  }

  /** Whether an attack has yet to land on someone who is still there to be hit. */
  get hasOpenHits(): boolean {
    const applied = appliedTo(this);
    const mayLand = !this.isUndone && actorAt(this.actor.uuid) !== null;
    return mayLand && this.common.targets.some(({ uuid }) => !applied.includes(uuid) && isTargetable(actorAt(uuid)));
  }

  override get listedChanges(): readonly Change[] {
    return netChanges(this.receipt.changes).filter(
      ({ field, before, after }) => !field.startsWith("turn.") && !same(before, after),
    );
  }
}

/** Only a GM's count, since anyone can post a card. */
function recentCards(): PlayedTurnCard[] {
  return modelsOf(game.messages.contents.slice(-RECENT_MESSAGES), PlayedTurnCard).filter(
    ({ parent }) => parent.author?.isGM,
  );
}

/** The cards of the turns that are being played, oldest first. */
export function playingCards(): PlayedTurnCard[] {
  return recentCards().filter(({ playing }) => playing);
}

/** The card of the turn that a tracker is at, if that has been played and is to pass once its hits have landed. */
export function waitingCardIn(combat: Combat.Implementation | null): PlayedTurnCard | null {
  return recentCards().find((card) => card.waits && !card.isUndone && card.combat === combat && card.isCurrent) ?? null;
}

/** The card of the turn that is being played in a combat, or with null in a fight that has no tracker. */
export function playingCardIn(combat: Combat.Implementation | null): PlayedTurnCard | null {
  return playingCards().find(({ tracker }) => tracker.combat === (combat?.id ?? null)) ?? null;
}
