import { EMOTIONS } from "./emotions.ts";
import type { Ruleset } from "./rulesets.ts";

export const ABILITY_KINDS = ["attack", "support", "passive", "reaction"] as const;
export const EFFECT_KINDS = [
  "none",
  "damage",
  "drain",
  "heal",
  "shield",
  "condition",
  "cleanse",
  "moves",
  "push",
  "pull",
  "swap",
  "raise",
  "lower",
  "text",
] as const;
/** Each has a row in the table in effects.ts. */
export type EffectKind = (typeof EFFECT_KINDS)[number];
export const PASSIVE_KINDS = ["power", "sync", "range", "armour"] as const;
/** Whom an effect goes to. A reaction's target is the attacker. */
export const RECEIVERS = ["target", "user", "ally"] as const;
/** The stats that an effect can raise or lower. "type" is the one for its receiver's own Type. */
export const EFFECT_STATS = ["type", ...EMOTIONS] as const;
export const TRIGGERS = ["hit", "allyHit", "falls"] as const;
export type Trigger = (typeof TRIGGERS)[number];
export const AMOUNT = { min: 0, max: 99 };
/** A range, or a burst's radius. */
export const SPACES = { min: 0, max: 30 };
export const TARGETS = { min: 1, max: 12 };
/** The factors of "1 for every 2" and "1 for every 3". A third is rounded up, so that three of them make a whole. */
export const ONE_FOR_EVERY = { 2: 0.5, 3: 0.34 };
const ABILITY_SLOTS = 2;

export interface EffectBase {
  readonly kind: EffectKind;
  readonly to: (typeof RECEIVERS)[number];
  /** The id of a condition. Its row in the table of effects says which kinds read this and the next two. */
  readonly condition: string;
  readonly stat: (typeof EFFECT_STATS)[number];
  readonly text: string;
}

/** An effect whose amount is known: an item's, a reaction's, or an ability's once it is rolled. */
export interface FlatEffect extends EffectBase {
  readonly amount: number;
}

/** An effect whose amount grows with POWER or SYNC. */
export interface ScaledEffect extends EffectBase {
  readonly base: number;
  readonly perPoint: number;
}

/** An ability's effect as it is stored. POWER's scale differs by ruleset, so each ruleset may replace either number. */
export type Effect = ScaledEffect & {
  readonly [R in Ruleset as `ruleset${R}`]?: { readonly base: number | null; readonly perPoint: number | null };
};

export interface Ability {
  readonly kind: (typeof ABILITY_KINDS)[number];
  readonly range: number;
  /** The burst's radius, or 0 for none. */
  readonly burst: number;
  /** With no burst, whether it catches everyone on a line that is as long as its range. */
  readonly line: boolean;
  /** With neither, how many targets it may have. */
  readonly targets: number;
  readonly power: Effect;
  readonly sync: Effect;
  readonly passive: { readonly kind: (typeof PASSIVE_KINDS)[number]; readonly amount: number };
  readonly trigger: Trigger;
  readonly reaction: FlatEffect;
}

/** An ability's two effects, with the numbers of one ruleset. */
export interface Payload {
  readonly attack: boolean;
  readonly power: ScaledEffect;
  readonly sync: ScaledEffect;
}

export function isRolled({ kind }: Ability): boolean {
  return kind === "attack" || kind === "support";
}

export function isArea({ burst, line }: Pick<Ability, "burst" | "line">): boolean {
  return burst > 0 || line;
}

/** How many targets one use may have. Null for an area, which has no limit. */
export function targetLimit(shape: Pick<Ability, "burst" | "line" | "targets">): number | null {
  return isArea(shape) ? null : shape.targets;
}

/** The fields that the rules read, of an ability that may have more. */
export function plainAbility(ability: Ability): Ability {
  const { kind, range, burst, line, targets, power, sync, passive, trigger, reaction } = ability;
  return { kind, range, burst, line, targets, power, sync, passive, trigger, reaction };
}

/** The effects that an ability of its kind uses. */
export function effectsIn(ability: Ability): EffectBase[] {
  if (isRolled(ability)) return [ability.power, ability.sync];
  return ability.kind === "reaction" ? [ability.reaction] : [];
}

/** A hit is an attack with POWER of 1 or more. */
export function isHit({ attack }: Payload, { power }: { power: number }): boolean {
  return attack && power >= 1;
}

export const OVERRIDE_KEYS = { 1: "ruleset1", 2: "ruleset2", 3: "ruleset3" } as const;

function scaleFor(effect: Effect, ruleset: Ruleset): ScaledEffect {
  const { kind, to, condition, stat, text } = effect;
  const own = effect[OVERRIDE_KEYS[ruleset]];
  return {
    kind,
    to,
    condition,
    stat,
    text,
    base: own?.base ?? effect.base,
    perPoint: own?.perPoint ?? effect.perPoint,
  };
}

export function payloadOf({ kind, power, sync }: Ability, ruleset: Ruleset): Payload {
  return { attack: kind === "attack", power: scaleFor(power, ruleset), sync: scaleFor(sync, ruleset) };
}

// Lifts a product such as 0.7 x 10, which floats put just under 7, before it is rounded down.
const EPSILON = 1e-9;

/** The effect at a given POWER or SYNC. A value of 0 gives none, whatever the base. */
export function effectAt({ kind, to, condition, stat, text, base, perPoint }: ScaledEffect, value: number): FlatEffect {
  if (value <= 0) return { kind: "none", to, condition, stat, text, amount: 0 };
  return { kind, to, condition, stat, text, amount: Math.max(0, Math.floor(base + perPoint * value + EPSILON)) };
}

export function passiveBonus(abilities: readonly Ability[], kind: Ability["passive"]["kind"]): number {
  let total = 0;
  for (const ability of abilities)
    if (ability.kind === "passive" && ability.passive.kind === kind) total += ability.passive.amount;
  return total;
}

/** Whether these are two abilities, at least one of them an attack. */
export function isLegalSet(abilities: readonly Ability[]): boolean {
  return abilities.length === ABILITY_SLOTS && abilities.some(({ kind }) => kind === "attack");
}
