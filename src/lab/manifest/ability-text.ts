// Puts effects and abilities into words, for the table and the command alike.
import {
  type Ability,
  type EffectBase,
  effectAt,
  isArea,
  ONE_FOR_EVERY,
  payloadOf,
  type ScaledEffect,
} from "../../rules/manifest/ability.ts";
import { CONDITION_LEVEL } from "../../rules/manifest/conditions.ts";
import { effectReads, needsTarget, receiverOf } from "../../rules/manifest/effects.ts";
import { comesFirst } from "../../rules/manifest/reactions.ts";
import type { Rules } from "../../rules/manifest/rulesets.ts";
import type { Words } from "../words.ts";
import { conditionName } from "./rules-text.ts";

/** The amount may be a formula, where the dice are still to be rolled. */
export type WordedEffect = EffectBase & { readonly amount: number | string };

const SCORES = ["power", "sync"] as const;
/** Fraction signs by their value in hundredths. */
const FRACTIONS: Record<number, string> = { 25: "¼", 34: "⅓", 50: "½", 67: "⅔", 75: "¾" };
/** The scores that a table goes up to: a die's highest face, or a likely count of dice. */
const TOP_SCORE = { face: 12, count: 6 };

/** How much of an effect each score gives. The context of `components/amounts`. */
export interface AmountTable {
  readonly score: string;
  readonly effect: string;
  /** Neighbouring scores that give the same share a column. */
  readonly columns: readonly { readonly scores: string; readonly amount: number }[];
}

/** Moves can go only to the user, so they are worded like a target's effect, with no receiver named. */
function wordedReceiver(effect: EffectBase): EffectBase["to"] {
  return effect.kind === "moves" ? "target" : receiverOf(effect);
}

export class AbilityText {
  constructor(
    private readonly rules: Rules,
    private readonly words: Words,
  ) {}

  /** A phrase such as "3 damage", which says whom it goes to unless that is the target. */
  effect(effect: WordedEffect): string {
    const to = wordedReceiver(effect);
    return to === "target" ? this.#phrase(effect) : this.words.t(`Effect.For.${to}`, { effect: this.#phrase(effect) });
  }

  list(phrases: readonly string[]): string {
    return phrases.length > 0
      ? new Intl.ListFormat(this.words.locale).format(phrases)
      : this.words.t("Effect.Phrase.none");
  }

  /** What an ability does. `range` is given where its owner changes that. */
  sentence(ability: Ability, range = ability.range): string {
    const { t } = this.words;
    const { kind, passive, burst, line, targets } = ability;
    if (kind === "passive") return t(`Ability.Sentence.${passive.kind}`, { amount: passive.amount });
    if (kind === "reaction") return this.#reaction(ability);
    const payload = payloadOf(ability, this.rules.ruleset);
    const goingTo = (to: EffectBase["to"]): string[] =>
      SCORES.flatMap((score) => {
        const effect = payload[score];
        const isListed = effect.kind !== "none" && wordedReceiver(effect) === to;
        return isListed ? this.#scaled(effect, t(`Score.${score}`)) : [];
      });
    const [aimed, own, allied] = [goingTo("target"), goingTo("user"), goingTo("ally")];
    const shape = burst > 0 ? "burst" : line ? "line" : targets > 1 ? "several" : "single";
    const opening = needsTarget(payload) || isArea(ability) ? shape : "unaimed";
    const hasOpening = opening !== "unaimed" || aimed.length > 0 || own.length + allied.length === 0;
    // A formula would wrongly suggest that a score of 0 still gives the base amount.
    const needsZeroNote = SCORES.map((score) => payload[score]).some(
      (effect) => effectReads(effect.kind, "amount") && effect.base > 0 && effect.perPoint > 0,
    );
    return [
      hasOpening && t(`Ability.Sentence.${opening}`, { count: range, burst, targets, effects: this.list(aimed) }),
      own.length > 0 && t("Ability.Sentence.user", { effects: this.list(own) }),
      allied.length > 0 && t("Ability.Sentence.ally", { effects: this.list(allied) }),
      SCORES.some((score) => payload[score].kind === "drain") && t("Ability.drainHeals"),
      needsZeroNote && t("Ability.nothingOnZero"),
    ]
      .filter(Boolean)
      .join(" ");
  }

  /** One table for POWER's effect if it has an amount, and one for SYNC's if that grows. */
  tables(ability: Ability): AmountTable[] {
    const { rules, words } = this;
    const payload = payloadOf(ability, rules.ruleset);
    const isFace = rules.scoring === "bondDTier" || rules.scoring === "statSized";
    return SCORES.flatMap((score) => {
      const effect = payload[score];
      if (!effectReads(effect.kind, "amount") || (score === "sync" && effect.perPoint === 0)) return [];
      const top = score === "power" && isFace ? TOP_SCORE.face : TOP_SCORE.count;
      const most = effect.kind === "condition" ? CONDITION_LEVEL.max : Infinity;
      const amounts = Array.from({ length: top }, (_, index) => Math.min(most, effectAt(effect, index + 1).amount));
      const columns = [...new Set(amounts)].map((amount) => {
        const [first, last] = [amounts.indexOf(amount) + 1, amounts.lastIndexOf(amount) + 1];
        const span = first === last ? `${first}` : `${first}–${last}`;
        return { scores: effect.perPoint === 0 ? `${first}+` : span, amount };
      });
      const name =
        effect.kind === "condition"
          ? conditionName(rules, effect.condition, words)
          : words.t(`Effect.Kind.${effect.kind}`);
      return [{ score: words.t(`Score.${score}`), effect: name, columns }];
    });
  }

  #phrase({ kind, condition, stat, text, amount }: WordedEffect): string {
    const { t } = this.words;
    return t(`Effect.Phrase.${kind}`, {
      amount,
      count: typeof amount === "number" ? amount : Infinity,
      text,
      condition: conditionName(this.rules, condition, this.words),
      stat: t(stat === "type" ? "Effect.ownType" : `Emotion.${stat}`),
    });
  }

  #reaction({ trigger, reaction }: Ability): string {
    const { t } = this.words;
    const to = wordedReceiver(reaction);
    const effect = this.#phrase(reaction);
    if (trigger !== "allyHit" || !comesFirst({ effect: reaction }))
      return t(`Ability.Reaction.${trigger}.${to}`, { effect });
    return t(`Ability.Reaction.guard.${reaction.kind === "swap" ? "swap" : "shield"}`, { effect });
  }

  #scaled(effect: ScaledEffect, score: string): string {
    const { t, locale } = this.words;
    const { kind, base, perPoint } = effect;
    const phraseFor = (amount: number | string): string => this.#phrase({ ...effect, amount });
    if (!effectReads(kind, "amount") || perPoint === 0) return t("Ability.onAny", { effect: phraseFor(base), score });
    const [every] = Object.entries(ONE_FOR_EVERY).find(([, factor]) => factor === perPoint) ?? [];
    if (every) {
      const form = base > 0 ? "plus" : base < 0 ? "less" : "plain";
      return t(`Ability.ForEvery.${form}`, { effect: phraseFor(Math.max(1, base)), every, score, less: -base });
    }
    const fraction = FRACTIONS[Math.round(100 * perPoint) % 100];
    const factor = fraction ? `${Math.floor(perPoint) || ""}${fraction}` : `${perPoint.toLocaleString(locale)} ×`;
    const scaled = perPoint === 1 ? score : `${factor} ${score}`;
    return phraseFor(base === 0 ? scaled : `${scaled} ${base < 0 ? "−" : "+"} ${Math.abs(base)}`);
  }
}
