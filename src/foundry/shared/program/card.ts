// Draws the card of a played turn: what came of it, and under that each step.
import type { CardContext, CardType } from "../../core/cards/card-type.ts";
import { type Reader, THIS_USER } from "../../core/cards/reader.ts";
import { t, translateStored } from "../../core/text/translate.ts";
import { PlayedTurnCard } from "./card-model.ts";
import { gamePrograms } from "./game-program.ts";
import { stepsAsText, stepsFor, type StepView, told } from "./steps.ts";

interface PlayedTurnContext extends CardContext {
  readonly outcome: readonly string[];
  readonly steps: readonly StepView[];
  readonly ending: string | null;
  /** What is happening just now, while the turn is being played. */
  readonly now: string | null;
  /** What to do, while the tracker waits for its hits to be answered. */
  readonly waits: string | null;
}

function endingFor({ isAbandoned, ending }: PlayedTurnCard, reader: Reader): string | null {
  return isAbandoned ? t("Program.Ending.gmLeft") : ending && translateStored(ending, reader);
}

function context(card: PlayedTurnCard): PlayedTurnContext {
  const steps = stepsFor(card.steps, THIS_USER);
  const outcome = told(card.outcome, THIS_USER);
  const isPlaying = card.playing && !card.isAbandoned;
  const awaits = card.parent.whisper.length > 0 ? "awaitsHitsUnseen" : "awaitsHits";
  return {
    title: translateStored(card.headline, THIS_USER),
    tags: [t("Program.playedAt", { level: t(`Program.Level.${card.level}`) })],
    // A turn that changed nobody, such as one spent closing in, is told by its steps.
    outcome: outcome.length > 0 || card.playing ? outcome : steps.map(({ headline }) => headline),
    steps,
    ending: endingFor(card, THIS_USER),
    waits: card.waits && card.isCurrent && card.hasOpenHits ? t(`Program.${awaits}`) : null,
    targets: (card.offersHits && gamePrograms.get(card.game)?.openHits?.(card)) || null,
    now: isPlaying ? (steps.at(-1)?.headline ?? t("Program.playing")) : null,
  };
}

export const PLAYED_TURN_CARD: CardType<PlayedTurnCard> = {
  model: PlayedTurnCard,
  template: "program/card",
  context,
  summary: (card, reader) => [
    translateStored(card.headline, reader),
    ...stepsAsText(card.steps, reader),
    endingFor(card, reader) ?? "",
  ],
  appliesAtOnce: true,
  controls: async (card) => (await import("./card-controls.ts")).playedTurnControls(card.game),
};
