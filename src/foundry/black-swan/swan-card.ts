import type { GameId } from "../../content/games.ts";
import { atLeast } from "../../odds/black-swan/roll.ts";
import { SIDES } from "../../rules/black-swan/roll.ts";
import { contest, reaches, TARGET } from "../../rules/black-swan/success.ts";
import { Refusal } from "../../rules/refusal.ts";
import { Card, type CardAction, cardWithId } from "../cards/card.ts";
import { following } from "../cards/follow-ups.ts";
import { explainParts } from "../cards/parts.ts";
import type { Option } from "../dialogs/controls.ts";
import { pickOne } from "../dialogs/pick.ts";
import { actorAt, modelAt } from "../documents/lookup.ts";
import { t } from "../text/translate.ts";
import { HeroModel } from "./hero.ts";
import { swanSchema } from "./schemas.ts";
import { rankOptions } from "./swan-dialog.ts";
import { SwanRoll } from "./swan-roll.ts";
import { rollDifficulty } from "./swan.ts";

/** A total at least this rare is a black swan, and its card celebrates. */
const BLACK_SWAN = 100;
/** Anything likelier would round to less than "1 in 2". */
const COMMON = 1.95;

interface Verdict {
  readonly good?: boolean;
  readonly text: string;
}

function pick(legend: string, options: readonly Option[]): Promise<Option["value"] | null> {
  return pickOne({ game: "black-swan", title: t("Swan.answer"), button: t("Swan.answer"), legend }, options);
}

export class SwanCard extends Card<ReturnType<typeof swanSchema>> {
  static override defineSchema(): ReturnType<typeof swanSchema> {
    return swanSchema();
  }

  get palette(): GameId {
    return "black-swan";
  }

  get template(): string {
    return "black-swan/swan-card";
  }

  get roll(): SwanRoll | undefined {
    return this.parent.rolls.find((roll) => roll instanceof SwanRoll);
  }

  get roller(): string {
    return this.difficulty ? t("Swan.difficulty") : this.actor.name;
  }

  override get actions(): Record<string, CardAction> {
    return {
      answer: async () => {
        const rivals = this.#rivals.map(({ uuid, name }) => ({ value: uuid, label: name }));
        const uuid = await pick(t("Swan.whoAnswers"), rivals);
        if (uuid !== null) await modelAt(String(uuid), HeroModel)?.roll({ answers: this.id });
      },
      difficulty: async () => {
        const rank = await pick(t("Swan.difficulty"), rankOptions());
        const actor = actorAt(this.actor.uuid);
        if (!actor) throw new Refusal("actorGone", { name: this.actor.name });
        if (rank !== null) await rollDifficulty(actor, this.id, Number(rank));
      },
    };
  }

  context(): object {
    const { roll } = this;
    if (!roll) return { title: this.skill };
    const { total, waves, luckWorth } = roll.outcome;
    const { value, modifier } = roll;
    const oneIn = 1 / atLeast(value, Math.min(total - modifier, TARGET.max));
    const open = this.kind === "opposed" && !this.follows && !this.isUndone;
    return {
      title: this.difficulty ? this.roller : this.skill || t("Swan.roll"),
      tags: [t(`Rank.${roll.options.rank ?? value}`), this.kind === "number" && this.#targetText].filter(Boolean),
      total,
      verdict: this.#verdict(total),
      waves: waves.map((wave) => wave.map((die) => ({ ...die, sides: SIDES, marked: die.lucky }))),
      luck: value > (roll.options.rank ?? value) && { worth: luckWorth, without: total - luckWorth },
      rarity: oneIn < COMMON ? t("Swan.common") : t("Swan.oneIn", { odds: this.#showOdds(oneIn) }),
      blackSwan: oneIn >= BLACK_SWAN,
      edge: explainParts(this.edge),
      arithmetic: explainParts([
        { source: "dice", amount: total - modifier },
        ...(modifier ? [{ source: "modifier", amount: modifier }] : []),
      ]),
      answers: (this.isUndone ? [] : following(this, SwanCard)).map(
        (answer) => this.#against(answer)?.text ?? t("Swan.hiddenAnswer"),
      ),
      mayAnswer: open && this.#rivals.length > 0,
      mayRollDifficulty: open && game.user.isGM,
    };
  }

  get #targetText(): string {
    if (this.hidden && !game.user.isGM) return t("Swan.hidden");
    return this.preset ? `${this.preset} ${this.target}` : t("Swan.versus", { target: this.target });
  }

  /** This user's Heroes who have not yet rolled in this contest. */
  get #rivals(): Actor.Implementation[] {
    const rolled = new Set([this, ...following(this, SwanCard)].map(({ actor }) => actor.uuid));
    return game.actors.filter((actor) => actor.type === "hero" && actor.isOwner && !rolled.has(actor.uuid));
  }

  #showOdds(oneIn: number): string {
    const notation = oneIn < 1e9 ? "standard" : "scientific";
    return oneIn.toLocaleString(game.i18n.lang, { notation, maximumFractionDigits: oneIn < 10 ? 1 : 0 });
  }

  #against(other: SwanCard): Verdict | null {
    const [ours, theirs] = [this.roll?.total, other.roll?.total];
    if (ours === undefined || theirs === undefined || !other.parent.isContentVisible || other.isUndone || this.isUndone)
      return null;
    const { result, margin } = contest(ours, theirs);
    const text = t(`Swan.Contest.${result}`, { name: this.roller, other: other.roller, total: theirs, margin });
    // The table is on the Hero's side, so a difficulty's win is bad news.
    return result === "tie" ? { text } : { text, good: (result === "win") !== this.difficulty };
  }

  #verdict(total: number): Verdict | null {
    if (this.kind === "open") return null;
    if (this.kind === "number") {
      const good = reaches(total, this.target);
      return { good, text: t(good ? "Challenge.success" : "Challenge.failure") };
    }
    const first: unknown = cardWithId(this.follows);
    return (first instanceof SwanCard && this.#against(first)) || { text: t("Swan.Kind.opposed") };
  }
}
