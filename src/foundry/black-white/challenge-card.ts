import type { GameId } from "../../content/games.ts";
import { aftermath, targetsAllowed } from "../../rules/black-white/challenge.ts";
import { type Outcome, SIDES, ULTIMATE, voidOutcome } from "../../rules/black-white/outcome.ts";
import { answerWins, OPPOSITIONS } from "../../rules/black-white/powers.ts";
import { changesBetween } from "../../rules/changes.ts";
import { sum } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ON_TARGET, resultsOf } from "../cards/apply.ts";
import { Card, type CardAction, cardWithId, type Settlement } from "../cards/card.ts";
import { targetRows } from "../cards/draw.ts";
import { following } from "../cards/follow-ups.ts";
import { explainParts } from "../cards/parts.ts";
import { oneAtATime } from "../documents/queue.ts";
import { latest } from "../models/latest.ts";
import { inputOf } from "../sheets/elements.ts";
import { t } from "../text/translate.ts";
import { ChallengeRoll } from "./challenge-roll.ts";
import { defenceAgainst, settleHit } from "./hit.ts";
import { qualitiesText } from "./items.ts";
import { CHARACTER_TYPES, characterAt } from "./lookup.ts";
import { challengeSchema } from "./schemas.ts";

/** The step by which a GM applies what a blind roll did to its roller. */
export const ON_SELF = "self";
const DESCRIPTOR_LENGTH = 80;

export class ChallengeCard extends Card<ReturnType<typeof challengeSchema>> {
  static override defineSchema(): ReturnType<typeof challengeSchema> {
    return challengeSchema();
  }

  get palette(): GameId {
    return "black-white";
  }

  get template(): string {
    return "black-white/challenge-card";
  }

  override get targetTypes(): readonly string[] {
    return CHARACTER_TYPES;
  }

  override get targetLimit(): number {
    return this.intent === "attack" ? targetsAllowed(this.outcome) : Infinity;
  }

  get roll(): ChallengeRoll | undefined {
    return this.parent.rolls.find((roll) => roll instanceof ChallengeRoll);
  }

  get outcome(): Outcome {
    return this.roll?.outcome ?? voidOutcome(this.voidSuccess);
  }

  override get actions(): Record<string, CardAction> {
    return {
      answer: ({ target = "" }) => characterAt(target).roll({ answers: this.id }),
      kill: (_, box) => this.save({ kill: Boolean(inputOf(box)?.checked) }),
      describe: ({ index }, input) =>
        oneAtATime(() => {
          const typed = inputOf(input)?.value.slice(0, DESCRIPTOR_LENGTH) ?? "";
          return this.save({ descriptors: latest(this).#descriptors.with(Number(index), typed) });
        }),
    };
  }

  override settle(step: string, target: string): Settlement {
    if (step === ON_TARGET && this.intent === "attack") return settleHit(this, target);
    if (step !== ON_SELF || target !== this.actor.uuid || !this.#waitsForGM) throw new Refusal("nothingToApply");
    const { state, parent } = characterAt(target);
    const key = this.outcome.paperLost ? "Result.paperLost" : "Result.fortress";
    return {
      changes: changesBetween([state], [aftermath(state, this.outcome)]),
      headline: { key, values: { name: parent.name } },
    };
  }

  /** The latest answer to this card by one of its targets. */
  answerBy(target: string): ChallengeCard | undefined {
    return following(this, ChallengeCard).findLast(({ actor }) => actor.uuid === target);
  }

  context(): object {
    const { outcome, roll, skill, technique, intent } = this;
    const faces = roll?.faces ?? [];
    const opposed = this.power in OPPOSITIONS;
    const arithmetic = [
      { source: "dice", amount: sum(faces.map(({ face }) => face)) },
      ...(outcome.raised > 0 ? [{ source: "raised", amount: outcome.raised }] : []),
      ...this.bonus,
    ];
    return {
      title: technique || qualitiesText(this.qualities),
      tags: [
        technique && qualitiesText(this.qualities),
        skill,
        this.talons && t("Power.Name.talons"),
        this.full ? t(`Challenge.wentFull.${intent}`) : intent !== "other" && t(`Intent.${intent}`),
      ].filter(Boolean),
      outcome,
      rolled: Boolean(roll),
      verdict: this.#verdict(),
      dice: faces.map((die) => ({
        ...die,
        sides: SIDES,
        marked: outcome.ultimate !== null && die.face === ULTIMATE.face,
      })),
      gathered: explainParts(this.gathered),
      arithmetic: explainParts(arithmetic),
      descriptors:
        opposed || this.#answered ? [] : this.#descriptors.map((text, index) => ({ text, number: index + 1 })),
      descriptorLength: DESCRIPTOR_LENGTH,
      kill: outcome.ultimate === "strike" &&
        this.mayKill &&
        intent === "attack" &&
        resultsOf(this, ON_TARGET).length === 0 && { on: this.kill },
      onSelf: this.#waitsForGM && game.user.isGM && resultsOf(this, ON_SELF).length === 0 && ON_SELF,
      targets: opposed ? this.#opponents() : intent === "attack" && outcome.success && this.#defenders(),
    };
  }

  get #descriptors(): string[] {
    return Array.from({ length: this.outcome.descriptors }, (_, index) => this.descriptors[index] ?? "");
  }

  get #waitsForGM(): boolean {
    return this.deferred && (this.outcome.paperLost || this.outcome.ultimate === "fortress");
  }

  /** The opposed Power that this card answers, if it answers one. */
  get #answered(): ChallengeCard | null {
    const card: unknown = cardWithId(this.follows);
    return card instanceof ChallengeCard && card.power in OPPOSITIONS ? card : null;
  }

  #contest(answer: ChallengeCard): { good: boolean; text: string } | null {
    if (this.power === "none" || !this.parent.isContentVisible || !answer.parent.isContentVisible) return null;
    const good = answerWins(this.power, this.outcome.total, answer.outcome.total);
    return { good, text: t(`Power.Contest.${this.power}.${good ? "answerWins" : "powerWins"}`) };
  }

  #verdict(): { good?: boolean; text: string } {
    const answered = this.#answered;
    if (answered) return answered.#contest(this) ?? { text: t("Challenge.opposed") };
    if (this.power in OPPOSITIONS) return { text: t("Challenge.opposed") };
    const { success } = this.outcome;
    return { good: success, text: t(success ? "Challenge.success" : "Challenge.failure") };
  }

  #opponents(): object {
    const rows = targetRows(this).map((row) => {
      const answer = this.answerBy(row.uuid);
      const result = answer ? (this.#contest(answer)?.text ?? t("Challenge.answered")) : "";
      const button = row.owned && !answer && !this.isUndone && t(`Power.Contest.${this.power}.button`);
      return { ...row, result, mayApply: false, answer: button };
    });
    return { rows };
  }

  #defenders(): object {
    const rows = targetRows(this).map((row) => {
      const defence = row.result ? undefined : defenceAgainst(this, row.uuid);
      const total = defence?.parent.isContentVisible && defence.roll ? defence.outcome.total : "?";
      const answer = row.owned && row.open && !defence && t("Challenge.defend");
      return { ...row, answer, note: defence && t("Challenge.defended", { total }) };
    });
    return { rows, applies: true };
  }
}
