// Conditions are data. Each is made of the same few parts, the four that we ship included.
import { keysOf, tabulate } from "../numbers.ts";

/** The ids of the shipped conditions. */
export const CONDITIONS = ["seething", "frozen", "giddy", "hollow"] as const;
export const CONDITION_LEVEL = { min: 0, max: 5 };
export const CONDITION_ICONS = [
  ...CONDITIONS,
  "blood",
  "venom",
  "chain",
  "sleep",
  "blind",
  "spark",
  "ward",
  "wind",
] as const;

const LOSS = { min: 0, max: 20 };
const CHANGE = { min: -10, max: 10 };

/** The numbers that a condition is made of, with their ranges. Each counts once, whatever the condition's level. */
export const CONDITION_PARTS = {
  lpAtTurnEnd: LOSS,
  lpPerSpace: LOSS,
  lpOnDamage: LOSS,
  power: CHANGE,
  sync: CHANGE,
  range: CHANGE,
  damageTaken: CHANGE,
};
export type ConditionPart = keyof typeof CONDITION_PARTS;

export interface Condition extends Readonly<Record<ConditionPart, number>> {
  readonly id: string;
  /** Null for a shipped one, whose name is in `lang`. */
  readonly name: string | null;
  readonly icon: (typeof CONDITION_ICONS)[number];
  readonly noMoving: boolean;
}

/** A Manifestation's level of each condition, by its id. */
export type ConditionLevels = Readonly<Record<string, number>>;

/** What one condition gives of one part. */
export interface ConditionAmount {
  readonly id: string;
  readonly amount: number;
}

/** For each part, the conditions that have it. Rules look here, and so pass over the rest. */
export type ConditionIndex = Readonly<Record<ConditionPart | "noMoving", readonly ConditionAmount[]>>;

export const NO_PARTS = { ...tabulate(keysOf(CONDITION_PARTS), () => 0), noMoving: false };

export const SHIPPED_CONDITIONS: readonly Condition[] = [
  { id: "seething", name: null, icon: "seething", ...NO_PARTS, lpAtTurnEnd: 1 },
  { id: "frozen", name: null, icon: "frozen", ...NO_PARTS, noMoving: true },
  { id: "giddy", name: null, icon: "giddy", ...NO_PARTS, power: -1 },
  { id: "hollow", name: null, icon: "hollow", ...NO_PARTS, damageTaken: 1 },
];

export function isShipped(id: string): id is (typeof CONDITIONS)[number] {
  return CONDITIONS.some((one) => one === id);
}

/** The shipped conditions and a designer's own. One with a shipped id takes that one's place. */
export function withShipped(own: readonly Condition[]): Condition[] {
  return [...new Map([...SHIPPED_CONDITIONS, ...own].map((condition) => [condition.id, condition])).values()];
}

export function indexConditions(conditions: readonly Condition[]): ConditionIndex {
  return tabulate(keysOf(NO_PARTS), (part) =>
    conditions.flatMap(({ id, [part]: amount }) => (amount ? [{ id, amount: Number(amount) }] : [])),
  );
}

export function levelOf(levels: ConditionLevels, id: string): number {
  return levels[id] ?? 0;
}

/** How much of one part a Manifestation has from all its conditions. `amounts` is a list of the index. */
export function totalOf(amounts: readonly ConditionAmount[], levels: ConditionLevels): number {
  let total = 0;
  for (const { id, amount } of amounts) if (levelOf(levels, id) > 0) total += amount;
  return total;
}

export function noConditions(conditions: readonly Condition[]): ConditionLevels {
  return Object.fromEntries(conditions.map(({ id }) => [id, 0]));
}

/** Whether a condition only helps whoever has it. */
export function isBoon(condition: Condition): boolean {
  const { lpAtTurnEnd, lpPerSpace, lpOnDamage, power, sync, range, damageTaken, noMoving } = condition;
  const gains = [-lpAtTurnEnd, -lpPerSpace, -lpOnDamage, power, sync, range, -damageTaken, -Number(noMoving)];
  return gains.every((gain) => gain >= 0) && gains.some((gain) => gain > 0);
}
