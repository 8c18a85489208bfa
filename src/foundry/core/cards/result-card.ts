import type { GameId } from "../../../content/games.ts";
import type { ThrownDie } from "../../../rules/dice.ts";
import { actorAt, type ActorRef } from "../documents/lookup.ts";
import { type StoredText, translateStored } from "../text/translate.ts";
import type { CardContext, CardType } from "./card-type.ts";
import { Card } from "./card.ts";
import { explainParts, type PartView } from "./parts.ts";
import { maySeeNumbersOf, type Reader, THIS_USER } from "./reader.ts";
import { type NamedPart, resultSchema } from "./schemas.ts";

/** What came of something for one actor. */
export interface Outcome {
  readonly actor: ActorRef;
  readonly headline: StoredText;
  readonly lines: readonly StoredText[];
  readonly parts: readonly NamedPart[];
}

/** The compact card of something that was applied, or that needed no dice. */
export class ResultCard extends Card<ReturnType<typeof resultSchema>> {
  static override readonly TYPE = "result";

  static override defineSchema(): ReturnType<typeof resultSchema> {
    return resultSchema();
  }

  get gameId(): GameId {
    return this.game;
  }

  /** Its own, and then those of its further targets. As with `isGenuine`, one counts only if the author may write to it. */
  get outcomes(): Outcome[] {
    const { author } = this.parent;
    const isGenuine = ({ actor }: Outcome): boolean =>
      Boolean(author && (author.isGM || actorAt(actor.uuid)?.testUserPermission(author, "OWNER")));
    return [this, ...this.more.filter(isGenuine)];
  }

  override get sources(): readonly string[] {
    return [...super.sources, ...this.restsOn];
  }

  /** Undoing an Apply that changed nothing still opens its card again. */
  override get isUndoable(): boolean {
    return !this.final && (super.isUndoable || this.follows !== null);
  }
}

interface OutcomeView {
  readonly headline: string;
  readonly lines: readonly string[];
  readonly parts: readonly PartView[];
}

interface ResultContext extends CardContext, OutcomeView {
  readonly dice: readonly ThrownDie[];
  readonly more: readonly (OutcomeView & { readonly img: string })[];
}

function outcomeView({ actor, headline, lines, parts }: Outcome): OutcomeView {
  return {
    headline: translateStored(headline, THIS_USER),
    lines: lines.map((line) => translateStored(line, THIS_USER)),
    // The other parts would give a secret one away by their sum.
    parts: parts.some(({ secret }) => secret) && !maySeeNumbersOf(actor) ? [] : explainParts(parts),
  };
}

/** A reader is told nothing of a further target who is hidden, not even that there is one. */
function moreFor({ more }: ResultCard, reader: Reader): Outcome[] {
  return more.filter(({ actor }) => reader.knows(actor));
}

export const RESULT_CARD: CardType<ResultCard> = {
  model: ResultCard,
  template: "cards/result",
  context: (card): ResultContext => ({
    ...outcomeView(card),
    dice: card.parent.rolls
      .flatMap((roll) => roll.dice)
      .flatMap(({ faces: sides = 0, values }) => values.map((face) => ({ face, sides }))),
    more: moreFor(card, THIS_USER).map((outcome) => ({ ...outcomeView(outcome), img: outcome.actor.img })),
  }),
  summary: (card, reader) =>
    [card, ...moreFor(card, reader)]
      .flatMap(({ headline, lines }) => [headline, ...lines])
      .map((line) => translateStored(line, reader)),
};
