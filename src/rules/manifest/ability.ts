import type { Ruleset } from "./rulesets.ts";

export const ABILITY_KINDS = ["attack", "support", "passive", "reaction"] as const;
export const EFFECT_KINDS = ["none", "damage", "heal", "condition", "moves", "push", "text"] as const;
/** Each has a row in the table in effects.ts. */
export type EffectKind = (typeof EFFECT_KINDS)[number];
export const PASSIVE_KINDS = ["power", "sync", "range", "armour"] as const;
export const CONDITIONS = ["seething", "frozen", "giddy", "hollow"] as const;
export type Condition = (typeof CONDITIONS)[number];
export const CONDITION_LEVEL = { min: 0, max: 5 };
export const AMOUNT = { min: 0, max: 99 };
const ABILITY_SLOTS = 2;

interface EffectBase {
  readonly kind: EffectKind;
  /** Read only by the kind "condition". */
  readonly condition: Condition;
  /** Read only by the kind "text". */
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
  /** The burst's radius; 0 is one target. */
  readonly burst: number;
  readonly power: Effect;
  readonly sync: Effect;
  readonly passive: { readonly kind: (typeof PASSIVE_KINDS)[number]; readonly amount: number };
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

const OVERRIDE_KEYS = { 1: "ruleset1", 2: "ruleset2", 3: "ruleset3" } as const;

function scaleFor(effect: Effect, ruleset: Ruleset): ScaledEffect {
  const { kind, condition, text } = effect;
  const own = effect[OVERRIDE_KEYS[ruleset]];
  return { kind, condition, text, base: own?.base ?? effect.base, perPoint: own?.perPoint ?? effect.perPoint };
}

export function payloadOf({ kind, power, sync }: Ability, ruleset: Ruleset): Payload {
  return { attack: kind === "attack", power: scaleFor(power, ruleset), sync: scaleFor(sync, ruleset) };
}

// Lifts a product such as 0.7 x 10, which floats put just under 7, before it is rounded down.
const EPSILON = 1e-9;

/** The effect at a given POWER or SYNC. A value of 0 gives none, whatever the base. */
export function effectAt({ kind, condition, text, base, perPoint }: ScaledEffect, value: number): FlatEffect {
  if (value <= 0) return { kind: "none", condition, text, amount: 0 };
  return { kind, condition, text, amount: Math.max(0, Math.floor(base + perPoint * value + EPSILON)) };
}

export function passiveBonus(abilities: readonly Ability[], kind: Ability["passive"]["kind"]): number {
  return abilities.reduce(
    (total, { kind: own, passive }) => (own === "passive" && passive.kind === kind ? total + passive.amount : total),
    0,
  );
}

/** Whether these are two abilities, at least one of them an attack. */
export function isLegalSet(abilities: readonly Ability[]): boolean {
  return abilities.length === ABILITY_SLOTS && abilities.some(({ kind }) => kind === "attack");
}
