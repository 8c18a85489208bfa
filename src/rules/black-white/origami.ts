import { sum } from "../numbers.ts";
import { Refusal } from "../refusal.ts";
import { type Character, copyOf, type Quality, type SoulAgent, withEnergy } from "./character.ts";
import { flow, pointsIn, spend } from "./energy.ts";
import { SIDES } from "./outcome.ts";

/** The least total that passes Risk imbalance. A Challenge needs one more. */
export const BALANCE = 10;

/** What counts as a use of an Origami. */
export const ORIGAMI_USES = ["unfurling", "roll"] as const;
export type OrigamiUses = (typeof ORIGAMI_USES)[number];

export function assertCanFold(character: Character): asserts character is SoulAgent {
  if (character.type !== "soulAgent") throw new Refusal("noOrigami");
  if (!character.paper) throw new Refusal("noPaper");
}

/** How many more times an agent can unfurl without Risk imbalance. Every faction counts White, the Reconquista too. */
export function freeUses({ energy, origami }: SoulAgent): number {
  return Math.max(0, energy.white - origami.uses);
}

export function canPayImbalance({ energy, faction }: SoulAgent): boolean {
  return pointsIn(energy, flow(faction).pure) > 0;
}

/** Whether an agent with its Soul Paper has a free use, could pass Risk imbalance, or could pay for failing it. */
function canUnfurl(agent: SoulAgent): boolean {
  return freeUses(agent) > 0 || agent.energy.white * SIDES >= BALANCE || canPayImbalance(agent);
}

/** Whether an agent is able to unfurl. Where a roll is the use, unfurling risks nothing, and needs only Soul Paper. */
export function mayUnfurl(agent: SoulAgent, { origamiUses }: { readonly origamiUses: OrigamiUses }): boolean {
  return agent.paper && (origamiUses === "roll" || canUnfurl(agent));
}

/** Refuses whoever has no Soul Paper, or could neither pass Risk imbalance nor pay for failing it. */
function assertCanUnfurl(agent: Character): asserts agent is SoulAgent {
  assertCanFold(agent);
  if (!canUnfurl(agent)) throw new Refusal("cannotPayImbalance");
}

/** The d6 to roll for Risk imbalance, or null while the use is free. */
export function imbalanceDice(agent: Character): number | null {
  assertCanUnfurl(agent);
  return freeUses(agent) > 0 ? null : agent.energy.white;
}

export function keepsBalance(faces: readonly number[]): boolean {
  return sum(faces) >= BALANCE;
}

/** Takes the point that a failed Risk imbalance costs, if there is one to take. */
export function payForImbalance(agent: SoulAgent): SoulAgent {
  const points = { [flow(agent.faction).pure]: Number(canPayImbalance(agent)) };
  return withEnergy(agent, spend(agent.energy, agent.faction, points));
}

export function withOrigami(agent: SoulAgent, unfurled: string | null, uses: number): SoulAgent {
  const next = copyOf(agent);
  next.origami = { unfurled, uses };
  return next;
}

/** The agent after unfurling, given the `faces` of any Risk imbalance. Null if it fails that and cannot pay. */
export function unfurl(agent: SoulAgent, origami: string, faces: readonly number[]): SoulAgent | null {
  const pays = imbalanceDice(agent) !== null && !keepsBalance(faces);
  if (pays && !canPayImbalance(agent)) return null;
  return withOrigami(pays ? payForImbalance(agent) : agent, origami, agent.origami.uses + 1);
}

/** Counts a roll as a use. `paid` is the agent once the roll's Energy is spent, and must keep a point for any imbalance. */
export function useInRoll(before: Character, paid: Character): { character: SoulAgent; risk?: number } {
  assertCanFold(before);
  assertCanFold(paid);
  const character = withOrigami(paid, paid.origami.unfurled, paid.origami.uses + 1);
  if (freeUses(before) > 0) return { character };
  if (!canPayImbalance(paid)) throw new Refusal("keepPointForImbalance");
  return { character, risk: before.energy.white };
}

/** The Qualities of the unfurled Origami, or none. */
export function unfurledQualities(character: Character): readonly Quality[] {
  const unfurled = character.type === "soulAgent" ? character.origami.unfurled : null;
  return character.kit.origami.find(({ id }) => id === unfurled)?.qualities ?? [];
}

export function losePaper(agent: SoulAgent): SoulAgent {
  return copyOf({ ...withOrigami(agent, null, agent.origami.uses), paper: false });
}
