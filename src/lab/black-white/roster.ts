// Turns a character's stored data, as a pack source gives it, into what the lab plays with.
import { type Limits, limitsOf, RATING } from "../../rules/black-white/advancement.ts";
import type { Area, Character, Quality } from "../../rules/black-white/character.ts";
import {
  bestSkill,
  kitFrom,
  origamiQualities,
  type OrigamiSheet,
  powerFrom,
  type PowerSheet,
  type SkillUse,
} from "../../rules/black-white/kit.ts";
import type { StoredDocument } from "../stored.ts";
import { betweenFights, type Member } from "./matchup.ts";

interface NamedSkill {
  readonly name: string;
  readonly area: Area;
  readonly helps: SkillUse;
}

export function countedSkills(skills: readonly NamedSkill[]): Member["skills"] {
  return { attack: bestSkill(skills, "attack")?.name ?? null, defence: bestSkill(skills, "defence")?.name ?? null };
}

// The casts in this file hold because stored data has been checked against the data model of its type.
function itemsOf<System>({ items }: StoredDocument, type: string): (System & { name: string })[] {
  const held = (items as StoredDocument[]).filter((item) => item.type === type);
  return held.map(({ name, system }) => ({ ...(system as System), name }));
}

/** The most that one of a character's Qualities may be raised to, by its `system` data. */
export function capOf(system: unknown): number {
  return limitsOf(system as Limits & { antagonist: boolean })?.cap ?? RATING.max;
}

function characterFrom(stored: StoredDocument): Character {
  const origami = itemsOf<OrigamiSheet>(stored, "origami");
  const kit = {
    ...kitFrom(itemsOf<NamedSkill>(stored, "skill"), itemsOf<{ adder: number; quality: Quality }>(stored, "gear")),
    origami: origami.map((one) => ({ id: one.name, qualities: origamiQualities(one) })),
    powers: itemsOf<PowerSheet>(stored, "power").map(powerFrom),
  };
  const system = stored.system as Character;
  const { qualities, energy, wounds, whispering, turn, fight, defences, fortress } = system;
  const base = { id: "", side: "", kit, qualities, energy, wounds, whispering, turn, fight, defences, fortress };
  if (stored.type === "spirit") {
    const { kind, corporeality, exorcised } = system as Extract<Character, { type: "spirit" }>;
    return { ...base, type: "spirit", kind, corporeality, exorcised };
  }
  const { faction, absorbed, dead, paper, origami: own } = system as Extract<Character, { type: "soulAgent" }>;
  return { ...base, type: "soulAgent", faction, absorbed, dead, paper, origami: own };
}

export function memberFrom(stored: StoredDocument, copies = 1): Member {
  const { name } = stored;
  const skills = countedSkills(itemsOf<NamedSkill>(stored, "skill"));
  const cap = capOf(stored.system);
  return { name, cap, character: betweenFights(characterFrom(stored), name, ""), copies, skills };
}
