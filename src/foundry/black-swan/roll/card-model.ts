import type { GameId } from "../../../content/games.ts";
import { Card } from "../../core/cards/card.ts";
import { followUpsOf } from "../../core/cards/follow-ups.ts";
import type { Reader } from "../../core/cards/reader.ts";
import { t } from "../../core/text/translate.ts";
import { swanSchema } from "../schemas.ts";
import { SwanRoll } from "./swan-roll.ts";

export class SwanCard extends Card<ReturnType<typeof swanSchema>> {
  static override readonly TYPE = "swan";

  static override defineSchema(): ReturnType<typeof swanSchema> {
    return swanSchema();
  }

  get gameId(): GameId {
    return "black-swan";
  }

  get roll(): SwanRoll | null {
    return this.parent.rolls.find((roll) => roll instanceof SwanRoll) ?? null;
  }

  /** The answers that count: the latest of each Hero, and the latest difficulty. An undone roll has none. */
  get answers(): SwanCard[] {
    const all = this.isUndone ? [] : followUpsOf(this, SwanCard).filter(({ isUndone }) => !isUndone);
    return [...new Map(all.map((answer) => [answer.difficulty || answer.actor.uuid, answer])).values()];
  }

  rollerName(reader: Reader): string {
    return this.difficulty ? t("Swan.difficulty") : reader.nameOf(this.actor);
  }
}

/** This user's Heroes who have not yet rolled in this contest. */
export function rivalsOf(card: SwanCard): Actor.Implementation[] {
  const rolled = new Set([card, ...card.answers].map(({ actor }) => actor.uuid));
  return game.actors.filter((actor) => actor.type === "hero" && actor.isOwner && !rolled.has(actor.uuid));
}
