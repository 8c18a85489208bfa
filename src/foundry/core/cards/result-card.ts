import type { GameId } from "../../../content/games.ts";
import type { ThrownDie } from "../../../rules/dice.ts";
import { translateStored } from "../text/translate.ts";
import type { CardContext, CardType } from "./card-type.ts";
import { Card } from "./card.ts";
import { explainParts, type PartView } from "./parts.ts";
import { maySeeNumbersOf, THIS_USER } from "./reader.ts";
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
  context: ({ headline, lines, parts, parent, actor }): ResultContext => ({
    headline: translateStored(headline, THIS_USER),
    lines: lines.map((line) => translateStored(line, THIS_USER)),
    // The other parts would give a secret one away by their sum.
    parts: parts.some(({ secret }) => secret) && !maySeeNumbersOf(actor) ? [] : explainParts(parts),
    dice: parent.rolls
      .flatMap((roll) => roll.dice)
      .flatMap(({ faces: sides = 0, values }) => values.map((face) => ({ face, sides }))),
  }),
  summary: ({ headline, lines }, reader) => [headline, ...lines].map((line) => translateStored(line, reader)),
};
