import { intentOf, serves } from "../../../rules/black-white/challenge.ts";
import { QUALITIES, type Quality } from "../../../rules/black-white/character.ts";
import { SLOTS } from "../../../rules/black-white/energy.ts";
import { type Intent, INTENTS, usualIntent } from "../../../rules/black-white/intent.ts";
import { ADDER } from "../../../rules/black-white/pool.ts";
import { isRolled, partsOf } from "../../../rules/black-white/powers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { readTargets } from "../../core/cards/targets.ts";
import { isLeftOut, type RawChoices, readChoice, readFlag, readList, readNumber } from "../../core/choices.ts";
import { type ActorRef, itemNamed, itemsOf } from "../../core/documents/lookup.ts";
import { GearModel, SkillModel } from "../../shared/items/models.ts";
import { OrigamiModel, PowerModel } from "../character/items.ts";
import type { CharacterModel } from "../character/model.ts";
import { CHARACTER_TYPES } from "../encounter/table.ts";
import { attackNamed, cardNamed, type PostedAttack } from "./attack.ts";
import { ChallengeCard } from "./card-model.ts";

export interface ChallengeChoices {
  readonly quality: Quality;
  readonly skill: SkillModel | null;
  readonly origami: OrigamiModel | null;
  readonly power: PowerModel | null;
  readonly talons: boolean;
  readonly white: number;
  readonly black: number;
  readonly gear: readonly GearModel[];
  readonly adder: number;
  readonly full: boolean;
  readonly intent: Intent;
  readonly targets: readonly ActorRef[];
  /** The attack that this roll answers, and whom it shields from it if not its roller. */
  readonly answers: PostedAttack | null;
  readonly protects: ActorRef | null;
  /** The card of the opposed Power that it answers. */
  readonly contests: ChallengeCard | null;
}

export function unfurledOrigami({ state, parent }: CharacterModel): OrigamiModel | null {
  const id = state.type === "soulAgent" ? state.origami.unfurled : null;
  return itemsOf(parent, OrigamiModel).find((origami) => origami.parent.id === id) ?? null;
}

/** The Qualities that an opposed Power demands of whoever answers it. */
export function demandedQualities(contests: ChallengeCard | null): readonly Quality[] | null {
  return contests?.opposedPower ? partsOf(contests.opposedPower).opposedBy : null;
}

/** The Qualities that a Power dictates, to its user or to whoever answers it. */
export function fixedQualities({
  power,
  contests,
}: Pick<ChallengeChoices, "power" | "contests">): readonly Quality[] | null {
  const own = power ? partsOf(power.state).qualities : [];
  return demandedQualities(contests) ?? (own.length > 0 ? own : null);
}

export function isOpposedRoll(power: PowerModel | null): boolean {
  return power !== null && partsOf(power.state).opposedBy.length > 0;
}

export function takesTargets({ intent, power }: Pick<ChallengeChoices, "intent" | "power">): boolean {
  return intent === "attack" || isOpposedRoll(power);
}

/** What a card calls the Power and the Origami that were used. Empty with neither. */
export function techniqueOf({ power, origami }: ChallengeChoices): string {
  return [power, origami].flatMap((item) => item?.parent.name ?? []).join(" + ");
}

function readIntent(raw: unknown, quality: Quality, power: PowerModel | null): Intent {
  const usual = power ? intentOf(power.state) : usualIntent(quality);
  return power && usual === "other" ? usual : readChoice(INTENTS, raw, usual);
}

function readProtects(raw: unknown, roller: string): ActorRef | null {
  if (isLeftOut(raw)) return null;
  const [one, another] = readTargets(raw, CHARACTER_TYPES);
  if (!one || another) throw new Refusal("protectsOne");
  return one.uuid === roller ? null : one;
}

function readAnswer(raw: RawChoices, roller: string): Pick<ChallengeChoices, "answers" | "protects" | "contests"> {
  const card: unknown = cardNamed(raw.answers);
  if (!card && !isLeftOut(raw.answers)) throw new Refusal("cardGone");
  const protects = readProtects(raw.protects, roller);
  const contests = card instanceof ChallengeCard && card.opposedPower ? card : null;
  if (!card || contests) {
    if (protects) throw new Refusal("protectsFromAttack");
    return { answers: null, protects, contests };
  }
  const answers = attackNamed(raw.answers, protects?.uuid ?? roller);
  if (!answers) throw new Refusal("tooLateToDefend");
  return { answers, protects, contests };
}

function readOrigami(
  character: CharacterModel,
  raw: unknown,
  fits: (origami: OrigamiModel) => boolean,
): OrigamiModel | null {
  const unfurled = unfurledOrigami(character);
  if (raw === undefined) return unfurled && fits(unfurled) ? unfurled : null;
  if (!readFlag(raw)) return null;
  const { state } = character;
  if (state.type === "soulAgent" && !state.paper) throw new Refusal("noPaper");
  if (!unfurled) throw new Refusal("notUnfurled");
  return unfurled;
}

export function readChallengeChoices(character: CharacterModel, raw: RawChoices): ChallengeChoices {
  const actor = character.parent;
  const { answers, protects, contests } = readAnswer(raw, actor.uuid);
  const power = contests ? null : itemNamed(actor, PowerModel, raw.power);
  if (power && !isRolled(power.state)) throw new Refusal("notRolled");
  const fixed = fixedQualities({ power, contests });
  const quality = fixed?.[0] ?? readChoice(QUALITIES, raw.quality, answers ? "defensive" : "offensive");

  const fits = ({ qualities }: OrigamiModel): boolean => !fixed?.[1] && serves(qualities, quality);
  const usualGear = itemsOf(actor, GearModel).filter((gear) => gear.adder > 0 && gear.quality === quality);
  const intent = answers ? "defence" : contests ? "other" : readIntent(raw.intent, quality, power);
  const points = { min: 0, max: SLOTS.max };
  return {
    quality,
    skill: itemNamed(actor, SkillModel, raw.skill),
    origami: readOrigami(character, raw.origami, fits),
    power,
    talons: intent === "attack" && readFlag(raw.talons),
    white: readNumber(raw, "white", points),
    black: readNumber(raw, "black", points),
    gear:
      raw.gear === undefined ? usualGear : readList(raw.gear).flatMap((id) => itemNamed(actor, GearModel, id) ?? []),
    adder: readNumber(raw, "adder", ADDER),
    full: intent !== "other" && readFlag(raw.full),
    intent,
    targets: takesTargets({ intent, power })
      ? readTargets(raw.targets, CHARACTER_TYPES).filter(({ uuid }) => uuid !== actor.uuid)
      : [],
    answers,
    protects,
    contests,
  };
}
