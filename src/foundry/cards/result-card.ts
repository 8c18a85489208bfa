import type { GameId } from "../../content/games.ts";
import { say } from "../text/translate.ts";
import { Card } from "./card.ts";
import { explainParts } from "./parts.ts";
import { resultSchema } from "./schemas.ts";

/** The compact card of a step that was applied, or that needed no dice. */
export class ResultCard extends Card<ReturnType<typeof resultSchema>> {
  static override defineSchema(): ReturnType<typeof resultSchema> {
    return resultSchema();
  }

  get palette(): GameId {
    return this.game;
  }

  get template(): string {
    return "cards/result";
  }

  override get sources(): readonly string[] {
    return [...super.sources, ...this.restsOn];
  }

  /** Undoing an apply that changed nothing still opens its card again. */
  override get isUndoable(): boolean {
    return !this.final && (super.isUndoable || this.follows !== "");
  }

  context(): object {
    const terms = this.parent.rolls.flatMap((roll) => roll.dice);
    return {
      headline: say(this.headline),
      lines: this.lines.map(say),
      parts: explainParts(this.parts),
      dice: terms.flatMap(({ faces: sides, values }) => values.map((face) => ({ face, sides }))),
    };
  }
}
