import type { GameId } from "../../../content/games.ts";
import type { ThrownDie } from "../../../rules/dice.ts";
import { translateStored } from "../text/translate.ts";
import type { CardContext, CardType } from "./card-type.ts";
import { Card } from "./card.ts";
import { explainParts, type PartView } from "./parts.ts";
import { resultSchema } from "./schemas.ts";

/** The compact card of something that was applied, or that needed no dice. */
export class ResultCard extends Card<ReturnType<typeof resultSchema>> {
  static override readonly TYPE = "result";

  static override defineSchema(): ReturnType<typeof resultSchema> {
    return resultSchema();
  }

  get gameId(): GameId {
    return this.game;
  }

  override get sources(): readonly string[] {
    return [...super.sources, ...this.restsOn];
  }

  /** Undoing an Apply that changed nothing still opens its card again. */
  override get isUndoable(): boolean {
    return !this.final && (super.isUndoable || this.follows !== null);
  }
}

interface ResultContext extends CardContext {
  readonly headline: string;
  readonly lines: readonly string[];
  readonly parts: readonly PartView[];
  readonly dice: readonly ThrownDie[];
}

export const RESULT_CARD: CardType<ResultCard> = {
  model: ResultCard,
  template: "cards/result",
  context: ({ headline, lines, parts, parent }): ResultContext => ({
    headline: translateStored(headline),
    lines: lines.map(translateStored),
    parts: explainParts(parts),
    dice: parent.rolls
      .flatMap((roll) => roll.dice)
      .flatMap(({ faces: sides = 0, values }) => values.map((face) => ({ face, sides }))),
  }),
};
