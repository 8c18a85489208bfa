import { atLeast } from "../../../odds/black-swan/roll.ts";
import { SIDES, type SwanDie } from "../../../rules/black-swan/roll.ts";
import { contest, reaches, TARGET } from "../../../rules/black-swan/success.ts";
import type { CardContext, CardType } from "../../core/cards/card-type.ts";
import { cardOfClass } from "../../core/cards/card.ts";
import { explainParts, type PartView } from "../../core/cards/parts.ts";
import { maySeeNumbersOf, type Reader, THIS_USER } from "../../core/cards/reader.ts";
import { splitByEffect } from "../../core/effects/notes.ts";
import { t } from "../../core/text/translate.ts";
import { rankKey } from "../../shared/items/models.ts";
import { rivalsOf, SwanCard } from "./card-model.ts";

/** A total at least this rare for the Hero's own rank, as one in so many rolls, is a black swan, and its card celebrates. */
const BLACK_SWAN_RARITY = 100;
/** Anything likelier would round to less than "1 in 2". */
const COMMON = 1.95;

interface Verdict {
  /** Whether it is good news for the Heroes. Left out where it is neither. */
  readonly good?: boolean;
  readonly text: string;
}

interface SwanContext extends CardContext {
  readonly total: number;
  readonly verdict: Verdict | null;
  readonly waves: readonly (readonly (SwanDie & { sides: number; marked: boolean })[])[];
  readonly luck: { readonly worth: number; readonly without: number } | null;
  readonly rarity: string;
  readonly blackSwan: boolean;
  readonly edge: readonly PartView[];
  readonly arithmetic: readonly PartView[];
  readonly answers: readonly string[];
  readonly mayAnswer: boolean;
  readonly mayRollDifficulty: boolean;
}

export function targetText(
  { hidden, preset, target }: Pick<SwanCard, "hidden" | "preset" | "target">,
  reader: Reader,
): string {
  if (hidden && !reader.isGM) return t("Swan.hidden");
  return preset ? `${preset} ${target}` : t("Swan.versus", { target });
}

/** `wasRaised` is whether luck, a boon, favour or help raised the reroll value above the rank. */
function rarityText(oneIn: number, wasRaised: boolean): string {
  if (oneIn < COMMON) return t("Swan.common");
  if (!Number.isFinite(oneIn)) return t("Swan.never");
  if (oneIn > 1e9) return t("Swan.remote");
  return t(wasRaised ? "Swan.oneInUnaided" : "Swan.oneIn", {
    odds: oneIn.toLocaleString(game.i18n.lang, { maximumFractionDigits: oneIn < 10 ? 1 : 0 }),
  });
}

/** Null if the reader may not see the other's total. */
function contestBetween(own: SwanCard, other: SwanCard, reader: Reader): Verdict | null {
  const [ours, theirs] = [own.roll?.total, other.roll?.total];
  if (ours === undefined || theirs === undefined || !reader.mayRead(other.parent)) return null;
  const { result, margin } = contest(ours, theirs);
  const text = t(`Swan.Contest.${result}`, {
    name: own.rollerName(reader),
    other: other.rollerName(reader),
    total: theirs,
    margin,
  });
  // The table is on the Hero's side, so a difficulty's win is bad news.
  return result === "tie" ? { text } : { text, good: (result === "win") !== own.difficulty };
}

/** Whether a later answer counts in its place. */
function isReplaced(card: SwanCard): boolean {
  const first = cardOfClass(card.follows, SwanCard);
  const stands = game.messages.has(card.id) && card.isGenuine && !card.isUndone;
  return first !== null && stands && !first.answers.some(({ id }) => id === card.id);
}

function verdictOf(card: SwanCard, total: number, reader: Reader): Verdict | null {
  if (card.kind === "open") return null;
  if (card.kind === "number") {
    const good = reaches(total, card.target);
    return { good, text: t(good ? "Challenge.success" : "Challenge.failure") };
  }
  const first = card.isUndone ? null : cardOfClass(card.follows, SwanCard);
  if (first?.isUndone) return { text: t("Swan.withdrawn") };
  if (isReplaced(card)) return { text: t("Swan.replaced") };
  return (first && contestBetween(card, first, reader)) ?? { text: t("Swan.Kind.opposed") };
}

function titleOf({ difficulty, skill }: SwanCard): string {
  return difficulty ? t("Swan.difficulty") : skill || t("Swan.roll");
}

function summary(card: SwanCard, reader: Reader): string[] {
  const total = card.roll?.total ?? 0;
  return [
    titleOf(card),
    card.kind === "number" ? targetText(card, reader) : "",
    t("Card.total", { total }),
    verdictOf(card, total, reader)?.text ?? "",
  ];
}

function context(card: SwanCard): SwanContext | CardContext {
  const { roll } = card;
  if (!roll) return { title: card.skill };
  const { total, waves, luckWorth } = roll.outcome;
  const { value, modifier } = roll;
  const { rank = value } = roll.options;
  const oneIn = 1 / atLeast(rank, Math.min(total - modifier, TARGET.max));
  const effects = maySeeNumbersOf(card.actor) ? card.effects.filter(({ path }) => path === "bonus.total") : [];
  const open = card.kind === "opposed" && card.follows === null && !card.isUndone;
  return {
    title: titleOf(card),
    tags: [t(card.edge[0]?.term ?? rankKey(rank)), ...(card.kind === "number" ? [targetText(card, THIS_USER)] : [])],
    total,
    verdict: verdictOf(card, total, THIS_USER),
    waves: waves.map((wave) => wave.map((die) => ({ ...die, sides: SIDES, marked: die.lucky }))),
    luck: value > rank ? { worth: luckWorth, without: total - luckWorth } : null,
    rarity: rarityText(oneIn, value > rank),
    blackSwan: oneIn >= BLACK_SWAN_RARITY && !isReplaced(card),
    edge: explainParts(card.edge),
    arithmetic: explainParts([
      { source: "dice", amount: total - modifier },
      ...splitByEffect({ source: "modifier", amount: modifier }, effects).filter(({ amount }) => amount !== 0),
    ]),
    answers: card.answers.map((answer) => contestBetween(card, answer, THIS_USER)?.text ?? t("Swan.hiddenAnswer")),
    mayAnswer: open && rivalsOf(card).length > 0,
    mayRollDifficulty: open && game.user.isGM,
  };
}

export const SWAN_CARD: CardType<SwanCard> = {
  model: SwanCard,
  template: "black-swan/swan-card",
  context,
  summary,
  controls: async () => (await import("./controls.ts")).SWAN_CONTROLS,
};
