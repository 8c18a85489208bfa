import { sum } from "../numbers.ts";
import { Refusal } from "../refusal.ts";
import type { Character, Quality, SoulAgent } from "./character.ts";
import { flow, spend } from "./energy.ts";
import { SIDES } from "./outcome.ts";

/** The least total that passes Risk imbalance. A Challenge needs one more. */
export const BALANCE = 10;

export function assertCanFold(character: Character): asserts character is SoulAgent {
  if (character.type !== "soulAgent") throw new Refusal("noOrigami");
  if (!character.paper) throw new Refusal("noPaper");
}

/** How many more times an agent can unfurl without Risk imbalance. Every faction counts White, the Reconquista too. */
export function freeUses({ energy, origami }: SoulAgent): number {
  return Math.max(0, energy.white - origami.uses);
}

export function canPayImbalance({ energy, faction }: SoulAgent): boolean {
  return energy[flow(faction).pure] > 0;
}

/** Refuses whoever has no Soul Paper, or could neither pass Risk imbalance nor pay for failing it. */
export function assertCanUnfurl(agent: Character): asserts agent is SoulAgent {
  assertCanFold(agent);
  const isHopeless = freeUses(agent) === 0 && agent.energy.white * SIDES < BALANCE && !canPayImbalance(agent);
  if (isHopeless) throw new Refusal("cannotPayImbalance");
}

/** The d6 to roll for Risk imbalance, or null while the use is free. */
export function imbalanceDice(agent: Character): number | null {
  assertCanUnfurl(agent);
  return freeUses(agent) > 0 ? null : agent.energy.white;
}

export function keepsBalance(faces: readonly number[]): boolean {
  return sum(faces) >= BALANCE;
}

/** The agent after unfurling, given the `faces` of any Risk imbalance. Null if it fails that and cannot pay. */
export function unfurl(agent: SoulAgent, origami: string, faces: readonly number[]): SoulAgent | null {
  const pays = imbalanceDice(agent) !== null && !keepsBalance(faces);
  if (pays && !canPayImbalance(agent)) return null;
  return {
    ...agent,
    energy: pays ? spend(agent.energy, agent.faction, { [flow(agent.faction).pure]: 1 }) : agent.energy,
    origami: { unfurled: origami, uses: agent.origami.uses + 1 },
  };
}

/** The Qualities of the unfurled Origami, or none. */
export function unfurledQualities(character: Character): readonly Quality[] {
  const unfurled = character.type === "soulAgent" ? character.origami.unfurled : null;
  return character.kit.origami.find(({ id }) => id === unfurled)?.qualities ?? [];
}

export function losePaper(agent: SoulAgent): SoulAgent {
  return { ...agent, paper: false, origami: { ...agent.origami, unfurled: null } };
}
