import { LUCK, type RaisedValue, raiseRerollValue } from "../../../rules/black-swan/luck.ts";
import { MODIFIER, RANK, RANKS, REROLL_VALUE } from "../../../rules/black-swan/roll.ts";
import { PRESETS, ROLL_KINDS, type RollKind, TARGET } from "../../../rules/black-swan/success.ts";
import { clamp } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { cardOfClass } from "../../core/cards/card.ts";
import type { NamedPart } from "../../core/cards/schemas.ts";
import {
  isLeftOut,
  quoteChoice,
  type RawChoices,
  readChoice,
  readFlag,
  readList,
  readNumber,
} from "../../core/choices.ts";
import { actorAt, itemNamed, itemsOf } from "../../core/documents/lookup.ts";
import { refOf } from "../../core/documents/names.ts";
import { effectNotes } from "../../core/effects/notes.ts";
import { latest } from "../../core/models/latest.ts";
import { formatList, t } from "../../core/text/translate.ts";
import { GearModel, rankKey, SkillModel } from "../../shared/items/models.ts";
import { GroupCard } from "../group/card-model.ts";
import type { HeroModel } from "../hero/model.ts";
import { SwanCard } from "./card-model.ts";

export interface SwanChoices {
  readonly skill: SkillModel | null;
  readonly rank: number;
  readonly luck: number;
  readonly boons: readonly GearModel[];
  readonly favour: number;
  readonly helper: Actor.Implementation | null;
  readonly modifier: number;
  readonly kind: RollKind;
  readonly target: number;
  /** Whether the GM asked for the roll without naming the target. */
  readonly hidden: boolean;
  /** The rank of a difficulty that answers at once, or null to leave the answer to the table. */
  readonly against: number | null;
  readonly answers: SwanCard | null;
  /** The GM's call that it is rolled for, which sets the target. */
  readonly group: GroupCard | null;
}

/** A rank's number, or its name in English or in the user's language. */
function readRank(choices: RawChoices, name: string): number {
  const raw = choices[name];
  if (typeof raw !== "string" || !Number.isNaN(Number(raw))) return readNumber(choices, name, RANK);
  const names = [...new Set<string>([...RANKS, ...RANKS.map((_, rank) => t(rankKey(rank)).toLowerCase())])];
  const found = readChoice(names, raw.trim(), RANKS[0]);
  return RANKS.findIndex((english, rank) => found === english || found === t(rankKey(rank)).toLowerCase());
}

/** A Hero, or its uuid or name. Whether its Skill fits is for the table to say, but it must have one. */
function readHelper(roller: Actor.Implementation, raw: unknown): Actor.Implementation | null {
  if (isLeftOut(raw)) return null;
  const helper = raw instanceof Actor ? raw : typeof raw === "string" && (game.actors.getName(raw) ?? actorAt(raw));
  if (helper && helper !== roller && canHelp(helper)) return helper;
  throw new Refusal("notAHelper", { given: raw instanceof Actor ? raw.name : quoteChoice(raw) });
}

export function canHelp(actor: Actor.Implementation): boolean {
  return actor.type === "hero" && itemsOf(actor, SkillModel).some(({ rank }) => rank > 0);
}

export function readSwanChoices({ parent: actor }: HeroModel, raw: RawChoices): SwanChoices {
  const answers = cardOfClass(raw.answers, SwanCard);
  if (!answers && !isLeftOut(raw.answers)) throw new Refusal("cardGone");
  const group = cardOfClass(raw.group, GroupCard);
  if (!group && !isLeftOut(raw.group)) throw new Refusal("cardGone");
  const skill = itemNamed(actor, SkillModel, raw.skill);
  const against = isLeftOut(raw.against) ? null : readRank(raw, "against");
  const implied = against === null ? (raw.target === undefined ? "open" : "number") : "opposed";
  return {
    skill,
    rank: skill?.rank ?? readRank(raw, "rank"),
    luck: readNumber(raw, "luck", LUCK),
    boons: [...new Set(readList(raw.boons).flatMap((id) => itemNamed(actor, GearModel, id) ?? []))],
    favour: readNumber(raw, "favour", REROLL_VALUE),
    modifier: readNumber(raw, "modifier", MODIFIER),
    kind: answers ? "opposed" : readChoice(ROLL_KINDS, raw.kind, implied),
    target: readNumber(raw, "target", { ...TARGET, max: Number.MAX_SAFE_INTEGER }, PRESETS.challenging),
    hidden: readFlag(raw.hidden),
    against: answers ? null : against,
    answers,
    helper: readHelper(actor, raw.helper),
    group,
    ...(group && { kind: "number", target: group.target, hidden: group.hidden, against: null, answers: null }),
  };
}

/** The reroll value before anything is offered: the rank, and what Active Effects add to it or take from it. */
export function startingValue(hero: HeroModel, { rank }: SwanChoices): number {
  return clamp(rank + latest(hero).bonus.rerollValue, REROLL_VALUE);
}

/** What is added to the total: the modifier that was chosen, and the Hero's Active Effects. */
export function modifierOf(hero: HeroModel, { modifier }: SwanChoices): number {
  return clamp(modifier + latest(hero).bonus.total, MODIFIER);
}

export function rerollValueOf(hero: HeroModel, choices: SwanChoices): RaisedValue {
  const { luck, favour, boons, target, helper } = choices;
  if (target > TARGET.max) throw new Refusal("targetTooLarge", { limit: TARGET.max });
  const rank = startingValue(hero, choices);
  return raiseRerollValue(hero.state, {
    rank,
    luck,
    favour,
    isHelped: helper !== null,
    boons: boons.map((gear) => gear.state),
  });
}

/** What made the reroll value, with the rank, each effect and each boon by name. */
export function rerollValueParts(
  hero: HeroModel,
  { parts }: RaisedValue,
  { rank, boons, helper }: SwanChoices,
): NamedPart[] {
  return parts.flatMap(({ source, amount, id }): NamedPart[] => {
    if (source === "help")
      return [{ source, amount, name: helper && t("Swan.helpFrom", { name: refOf(helper).name }) }];
    if (source !== "rank")
      return [{ source, amount, name: boons.find(({ parent }) => parent.uuid === id)?.parent.name ?? "" }];
    // The effects share a part, as they are cut short together where the value meets its limit.
    const names = effectNotes(hero, ["bonus.rerollValue"]).map(({ name }) => name);
    const effects = names.length > 0 ? [{ source: "effect", name: formatList(names), amount: amount - rank }] : [];
    return [{ source, amount: rank, term: rankKey(rank) }, ...effects];
  });
}
