import type { ThrownDie } from "../../../rules/dice.ts";
import type { CardContext, CardType } from "../../core/cards/card-type.ts";
import { targetRows } from "../../core/cards/view.ts";
import { t } from "../../core/text/translate.ts";
import { CaptureCard } from "./card-model.ts";

interface CaptureContext extends CardContext {
  readonly dice: readonly ThrownDie[];
}

export const CAPTURE_CARD: CardType<CaptureCard> = {
  model: CaptureCard,
  template: "manifest/capture-card",
  context: (card): CaptureContext => ({
    title: t("Capture.title"),
    dice: card.dice,
    targets: { rows: targetRows(card), fixed: true },
  }),
  summary: ({ dice }) => [t("Capture.title"), dice.map(({ face }) => face).join(", ")],
  appliesAtOnce: true,
  controls: async () => (await import("./controls.ts")).CAPTURE_CONTROLS,
};
