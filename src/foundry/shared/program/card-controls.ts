import type { GameId } from "../../../content/games.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { CardControls } from "../../core/cards/card-type.ts";
import { latest } from "../../core/models/latest.ts";
import type { PlayedTurnCard } from "./card-model.ts";
import { gamePrograms, type OpenHits } from "./game-program.ts";
import { stopTurn } from "./stop.ts";
import { undoTurn } from "./undo.ts";

/** Stop and Undo on the card of a played turn, and what its game does about the hits that the turn left open. */
export async function playedTurnControls(game: GameId): Promise<CardControls<PlayedTurnCard>> {
  const player = await gamePrograms.get(game)?.load();
  const hitsOf = (card: PlayedTurnCard): OpenHits | undefined => (card.offersHits ? player?.hits : undefined);
  return {
    actions: (card) => ({
      ...hitsOf(card)?.actions(card),
      stop: () => stopTurn(card),
      undo: () => undoTurn(card, player),
    }),
    resultOnTarget: (card, target) => {
      const hits = hitsOf(card);
      if (!hits) throw new Refusal("nothingToApply");
      return hits.resultOnTarget(card, target);
    },
    settledTargets: (card) => hitsOf(latest(card))?.settledTargets(card) ?? [],
  };
}
