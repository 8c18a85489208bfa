// Draws the card of a played turn: what came of it, and under that each step.
import { same } from "../../../rules/changes.ts";
import type { ThrownDie } from "../../../rules/dice.ts";
import type { CardContext, CardType } from "../../core/cards/card-type.ts";
import { type Reader, THIS_USER } from "../../core/cards/reader.ts";
import { type StoredText, t, translateStored } from "../../core/text/translate.ts";
import { PlayedTurnCard } from "./card-model.ts";
import { stopTurn } from "./stop.ts";
import { undoTurn } from "./undo.ts";

interface StepView {
  readonly headline: string;
  readonly dice: readonly ThrownDie[];
  readonly score: string | null;
  readonly lines: readonly string[];
}

interface PlayedTurnContext extends CardContext {
  readonly outcome: readonly string[];
  readonly steps: readonly StepView[];
  readonly ending: string | null;
  /** What is happening just now, while the turn is being played. */
  readonly now: string | null;
}

function isTold({ actors = {} }: StoredText, reader: Reader): boolean {
  return Object.values(actors).every((actor) => reader.knows(actor));
}

/** Nothing is said of what happens to those who are hidden. */
function told(lines: readonly StoredText[], reader: Reader): string[] {
  return lines.filter((line) => isTold(line, reader)).map((line) => translateStored(line, reader));
}

/** A step by someone hidden is shown only if it touched someone who is not. One that is repeated is told once. */
function stepsFor({ steps }: PlayedTurnCard, reader: Reader): StepView[] {
  const shown = steps.filter(({ headline, lines }) => [headline, ...lines].some((line) => isTold(line, reader)));
  return shown.flatMap((step, index) => {
    if (same(step, shown[index - 1])) return [];
    const count = [...shown.slice(index), null].findIndex((later) => !same(later, step));
    return {
      headline: t("Program.repeated", { step: translateStored(step.headline, reader), count }),
      dice: step.dice,
      score: step.score && translateStored(step.score, reader),
      lines: told(step.lines, reader),
    };
  });
}

function endingFor({ isAbandoned, ending }: PlayedTurnCard, reader: Reader): string | null {
  return isAbandoned ? t("Program.Ending.gmLeft") : ending && translateStored(ending, reader);
}

function context(card: PlayedTurnCard): PlayedTurnContext {
  const steps = stepsFor(card, THIS_USER);
  const outcome = told(card.outcome, THIS_USER);
  const isPlaying = card.playing && !card.isAbandoned;
  return {
    title: translateStored(card.headline, THIS_USER),
    tags: [t("Program.playedAt", { level: t(`Program.Level.${card.level}`) })],
    // A turn that changed nobody, such as one spent closing in, is told by its steps.
    outcome: outcome.length > 0 || card.playing ? outcome : steps.map(({ headline }) => headline),
    steps,
    ending: endingFor(card, THIS_USER),
    now: isPlaying ? (steps.at(-1)?.headline ?? t("Program.playing")) : null,
  };
}

export const PLAYED_TURN_CARD: CardType<PlayedTurnCard> = {
  model: PlayedTurnCard,
  template: "program/card",
  context,
  summary: (card, reader) => [
    translateStored(card.headline, reader),
    ...stepsFor(card, reader).flatMap(({ headline, score, lines }) => [headline, score ?? "", ...lines]),
    endingFor(card, reader) ?? "",
  ],
  actions: (card) => ({ stop: () => stopTurn(card), undo: () => undoTurn(card) }),
};
