// What happens to a team between fights: its places, its storage and its levels.
import { listObjections } from "../engine.ts";
import { sum } from "../numbers.ts";
import { type Reason, Refusal } from "../refusal.ts";
import { hasFallen, maxLp } from "./battle.ts";
import { LEVEL } from "./power-roll.ts";
import type { Rules } from "./rulesets.ts";
import type { Manifestation } from "./state.ts";

export const WEIGHT = { min: 1, max: 12 };
export const UNSPENT_LEVELS = { min: 0, max: 99 };

type Weighed = Pick<Manifestation, "weight">;
type Levelled = Pick<Manifestation, "tier" | "bond" | "lp">;

/** Without the variant Weight, everyone weighs 1. */
export function weightOf(rules: Rules, { weight }: Weighed): number {
  return rules.weight ? weight : 1;
}

export function placesTaken(rules: Rules, members: readonly Weighed[]): number {
  return sum(members.map((one) => weightOf(rules, one)));
}

export function hasRoomFor(rules: Rules, members: readonly Weighed[], newcomer: Weighed): boolean {
  return placesTaken(rules, [...members, newcomer]) <= rules.teamSize;
}

/** What a captured Manifestation joins with. It goes to storage if the team is full, and sits out a fight under way. */
export function asCaptured(
  rules: Rules,
  wild: Levelled & Weighed,
  members: readonly Weighed[],
  inFight: boolean,
): Pick<Manifestation, "bond" | "lp" | "captured"> & { stored: boolean } {
  const [bond, stored] = [LEVEL.min, !hasRoomFor(rules, members, wild)];
  const captured = inFight && !stored;
  return { bond, stored, captured, lp: { value: captured ? 0 : maxLp(rules, { tier: wild.tier, bond }) } };
}

/** What is irregular about putting a member in storage, or with a `newcomer` taking that one out. */
export function objectionsToSwap(
  rules: Rules,
  inFight: boolean,
  staying: readonly Weighed[],
  newcomer: Weighed | null,
): Reason[] {
  return listObjections(
    inFight ? "inFight" : null,
    newcomer && !hasRoomFor(rules, staying, newcomer) ? "teamFull" : null,
  );
}

export function objectionsToLevel(inFight: boolean, unspentLevels: number): Reason[] {
  return listObjections(inFight ? "inFight" : null, unspentLevels > 0 ? null : "noLevels");
}

/** The LP that one has after its most has changed. It stays as far from full as it was, and neither falls nor gets up. */
export function lpAfterChange(one: Pick<Manifestation, "lp">, oldMost: number, newMost: number): number {
  return hasFallen(one) ? 0 : Math.max(1, Math.min(one.lp.value, oldMost) + newMost - oldMost);
}

/** Raises Tier or Bond by one, with the LP that this adds. */
export function levelledUp(rules: Rules, one: Levelled, raised: "tier" | "bond"): Levelled {
  if (one[raised] >= LEVEL.max) throw new Refusal("topLevel", LEVEL);
  const levels = { tier: one.tier, bond: one.bond, [raised]: one[raised] + 1 };
  return { ...levels, lp: { value: lpAfterChange(one, maxLp(rules, one), maxLp(rules, levels)) } };
}
