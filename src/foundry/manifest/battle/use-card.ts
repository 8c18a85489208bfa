// What the cards of an ability, an item and a capture have in common: each stores a use until it has been applied.
import type { UseBase } from "../../../rules/manifest/state.ts";
import type { Card } from "../../core/cards/card.ts";
import { appliedTo } from "../../core/cards/follow-ups.ts";

export type UseCard = Card & {
  readonly scene: string | null;
  readonly fight: string | null;
  readonly turn: string | null;
};

/** The part of a use that all kinds have. */
export function useOnCard(card: UseCard): UseBase {
  const { actor, targets } = card.common;
  return {
    id: card.id,
    user: actor.uuid,
    fight: card.fight,
    turn: card.turn,
    limit: 1,
    targets: targets.map(({ uuid }) => uuid),
    resolved: appliedTo(card),
  };
}
