import type { AnyPower } from "../../../rules/black-white/character.ts";
import { energyAfterKill } from "../../../rules/black-white/hit.ts";
import { type ChallengeOutcome, SIDES, ULTIMATE } from "../../../rules/black-white/outcome.ts";
import { answerWins, isOpposed, type OpposedPower } from "../../../rules/black-white/powers.ts";
import type { ThrownDie } from "../../../rules/dice.ts";
import { sum } from "../../../rules/numbers.ts";
import { Refusal, tryRule } from "../../../rules/refusal.ts";
import type { CardContext, CardType, TargetRow } from "../../core/cards/card-type.ts";
import { cardOfClass } from "../../core/cards/card.ts";
import { followUpsOf, resultsOf } from "../../core/cards/follow-ups.ts";
import { explainParts, type PartView } from "../../core/cards/parts.ts";
import { type Reader, THIS_USER } from "../../core/cards/reader.ts";
import { targetRows } from "../../core/cards/view.ts";
import { modelAt } from "../../core/documents/lookup.ts";
import { formatList, t } from "../../core/text/translate.ts";
import { qualitiesText } from "../character/items.ts";
import { CharacterModel } from "../character/model.ts";
import { attacksOn } from "./attack.ts";
import { ChallengeCard, DESCRIPTOR_LENGTH, descriptorsOf, waitsForGm } from "./card-model.ts";
import { defenderRow } from "./defenders.ts";

interface Verdict {
  /** Left out where the roll is neither good nor bad news yet. */
  readonly good?: boolean;
  readonly text: string;
}

interface ChallengeContext extends CardContext {
  readonly outcome: ChallengeOutcome;
  readonly rolled: boolean;
  readonly verdict: Verdict;
  readonly dice: readonly (ThrownDie & { source: string; marked: boolean })[];
  readonly gathered: readonly PartView[];
  readonly arithmetic: readonly PartView[];
  readonly descriptors: readonly { readonly text: string; readonly number: number }[];
  readonly descriptorLength: number;
  /** A Risk imbalance that was rolled with it. */
  readonly risk: { readonly text: string; readonly dice: readonly (ThrownDie & { source: "white" })[] } | null;
  /** The box that makes a Strike kill, while it can still be ticked. */
  readonly kill: { readonly on: boolean; readonly scratches: boolean } | null;
}

/** The card of the opposed Power that this one answers. */
function powerAnsweredBy({ follows }: ChallengeCard): ChallengeCard | null {
  const card = cardOfClass(follows, ChallengeCard);
  return card?.opposedPower ? card : null;
}

/** Names a Power's sentences under `Power.Contest`. */
function contestKey(power: AnyPower): OpposedPower | "own" {
  return isOpposed(power) ? power : "own";
}

function riskText({ risked, outcome }: ChallengeCard): string {
  return risked ? t(`Origami.Risked.${outcome.imbalanced ? "paid" : "held"}`, { total: sum(risked) }) : "";
}

/** Null if the reader may not see both totals, or either roll was undone. */
function contestBetween(power: ChallengeCard, answer: ChallengeCard, reader: Reader): Verdict | null {
  const { opposedPower } = power;
  if (!opposedPower || [power, answer].some(({ parent, isUndone }) => isUndone || !reader.mayRead(parent))) return null;
  const good = answerWins(opposedPower, power.outcome.total, answer.outcome.total);
  return { good, text: t(`Power.Contest.${contestKey(opposedPower)}.${good ? "answerWins" : "powerWins"}`) };
}

function verdictOf(card: ChallengeCard, reader: Reader): Verdict {
  const power = powerAnsweredBy(card);
  if (power || card.opposedPower)
    return (power && contestBetween(power, card, reader)) ?? { text: t("Challenge.opposed") };
  const { success } = card.outcome;
  return { good: success, text: t(success ? "Challenge.success" : "Challenge.failure") };
}

function opponentRows(card: ChallengeCard, power: AnyPower): TargetRow[] {
  return targetRows(card).map((row) => {
    const answer = followUpsOf(card, ChallengeCard).findLast(({ actor }) => actor.uuid === row.uuid);
    return {
      ...row,
      result: answer ? (contestBetween(card, answer, THIS_USER)?.text ?? t("Challenge.answered")) : null,
      mayApply: false,
      answer: row.owned && !answer && !card.isUndone ? t(`Power.Contest.${contestKey(power)}.button`) : null,
    };
  });
}

function targetsOf(card: ChallengeCard): NonNullable<CardContext["targets"]> | null {
  if (card.opposedPower) return { rows: opponentRows(card, card.opposedPower) };
  if (card.intent !== "attack" || !card.outcome.success) return null;
  const [posted] = attacksOn(card);
  return { rows: targetRows(card).map((row) => (posted ? defenderRow(posted, row) : row)), applies: true };
}

function tagsOf(card: ChallengeCard, reader: Reader): string[] {
  const { technique, qualities, skill, talons, full, intent, protects, ownPower } = card;
  const purpose = intent === "other" ? "" : t(full ? `Challenge.wentFull.${intent}` : `Intent.${intent}`);
  return [
    technique && qualitiesText(qualities),
    skill,
    talons ? t("Power.Name.talons") : "",
    ownPower?.levels && intent === "attack" ? t("Challenge.moreLevels", { count: ownPower.levels }) : "",
    protects && !full ? "" : purpose,
    protects ? t("Challenge.protects", { name: reader.nameOf(protects) }) : "",
  ].filter(Boolean);
}

function killScratches({ actor }: ChallengeCard): boolean {
  const attacker = modelAt<CharacterModel>(actor.uuid, CharacterModel)?.state;
  if (!attacker) return false;
  const energy = tryRule(() => energyAfterKill(attacker));
  return !(energy instanceof Refusal) && energy.scratched > attacker.energy.scratched;
}

function titleOf({ technique, qualities }: ChallengeCard): string {
  return technique || qualitiesText(qualities);
}

function summary(card: ChallengeCard, reader: Reader): string[] {
  const { total, ultimate, paperLost } = card.outcome;
  return [
    titleOf(card),
    formatList(tagsOf(card, reader), "unit"),
    card.roll ? t("Card.total", { total }) : "",
    verdictOf(card, reader).text,
    ultimate ? t("Challenge.ultimate", { name: t(`Ultimate.${ultimate}.name`) }) : "",
    paperLost ? t("Challenge.paperLost") : "",
    riskText(card),
    formatList(card.descriptors.filter(Boolean), "unit"),
  ];
}

function context(card: ChallengeCard): ChallengeContext {
  const { outcome, roll, risked } = card;
  const faces = roll?.faces ?? [];
  const isContest = card.opposedPower !== null || powerAnsweredBy(card) !== null;
  const mayKill = outcome.ultimate === "strike" && card.mayKill && card.intent === "attack";
  return {
    title: titleOf(card),
    tags: tagsOf(card, THIS_USER),
    outcome,
    rolled: roll !== null,
    verdict: verdictOf(card, THIS_USER),
    dice: faces.map((die) => ({
      ...die,
      sides: SIDES,
      marked: outcome.ultimate !== null && die.face === ULTIMATE.face,
    })),
    gathered: explainParts(card.gathered),
    arithmetic: explainParts([
      { source: "dice", amount: sum(faces.map(({ face }) => face)) },
      ...(outcome.raised > 0 ? [{ source: "raised", amount: outcome.raised }] : []),
      ...card.bonus,
    ]),
    descriptors: isContest ? [] : descriptorsOf(card).map((text, index) => ({ text, number: index + 1 })),
    descriptorLength: DESCRIPTOR_LENGTH,
    risk: risked && { text: riskText(card), dice: risked.map((face) => ({ face, sides: SIDES, source: "white" })) },
    kill: mayKill && resultsOf(card).length === 0 ? { on: card.kill, scratches: killScratches(card) } : null,
    applyToSelf: waitsForGm(card) && game.user.isGM && resultsOf(card, "self").length === 0,
    targets: targetsOf(card),
  };
}

export const CHALLENGE_CARD: CardType<ChallengeCard> = {
  model: ChallengeCard,
  template: "black-white/challenge-card",
  context,
  summary,
  controls: async () => (await import("./controls.ts")).CHALLENGE_CONTROLS,
};
