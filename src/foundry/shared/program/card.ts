// Draws the card of a played turn: what came of it, and under that each step.
import { Refusal } from "../../../rules/refusal.ts";
import type { CardContext, CardType } from "../../core/cards/card-type.ts";
import { type Reader, THIS_USER } from "../../core/cards/reader.ts";
import { latest } from "../../core/models/latest.ts";
import { t, translateStored } from "../../core/text/translate.ts";
import { PlayedTurnCard } from "./card-model.ts";
import { gamePrograms, type OpenHits } from "./game-program.ts";
import { stepsAsText, stepsFor, type StepView, told } from "./steps.ts";
import { stopTurn } from "./stop.ts";
import { undoTurn } from "./undo.ts";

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

/** Its open hits can be answered once the turn has been played. */
function hitsOf({ game, playing, targets }: PlayedTurnCard): OpenHits | null {
  return (!playing && targets.length > 0 && gamePrograms.get(game)?.hits) || null;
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
    targets: hitsOf(card)?.targets(card) ?? null,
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
  actions: (card) => ({ ...hitsOf(card)?.actions(card), stop: () => stopTurn(card), undo: () => undoTurn(card) }),
  resultOnTarget: (card, target) => {
    const hits = hitsOf(card);
    if (!hits) throw new Refusal("nothingToApply");
    return hits.resultOnTarget(card, target);
  },
  settledTargets: (card) => hitsOf(latest(card))?.settledTargets(card) ?? [],
  appliesAtOnce: true,
};
