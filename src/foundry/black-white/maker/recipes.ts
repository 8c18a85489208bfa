// What the maker builds from: its roles, and the numbers of each threat. All of these are ours, not the game's.
import type { Area, Power, Quality } from "../../../rules/black-white/character.ts";
import type { Origin } from "../../../rules/black-white/powers.ts";

export const ORIGINS = ["society", "reconquista", "geistesser", "psychopomp", "ordinary"] as const satisfies Origin[];
export const ROLES = ["striker", "guardian", "schemer"] as const;
export const THREATS = ["minion", "rival", "boss"] as const;
export type Role = (typeof ROLES)[number];
export type Threat = (typeof THREATS)[number];

/** What the GM picks. */
export interface Recipe {
  readonly origin: Origin;
  readonly role: Role;
  readonly threat: Threat;
}

/** What a Skill is for. Each has a list of names in `lang`. */
export type SkillTheme = "attack" | "defence" | "guile" | "flaw";

/** Each list starts with what matters most, and a greater threat takes more of it. */
interface RolePlan {
  /** The other Qualities follow in any order. */
  readonly qualities: readonly Quality[];
  readonly skills: readonly SkillTheme[];
  /** The Qualities of its Origami. */
  readonly origami: readonly Quality[];
  readonly powers: readonly Power[];
}

export const ROLE_PLANS: Readonly<Record<Role, RolePlan>> = {
  striker: {
    qualities: ["offensive", "defensive", "consuming"],
    skills: ["attack", "defence", "guile"],
    origami: ["offensive"],
    powers: ["talons", "breathWeapon", "track", "devour"],
  },
  guardian: {
    qualities: ["defensive", "enduring", "offensive"],
    skills: ["defence", "attack", "guile"],
    origami: ["defensive"],
    powers: ["talons", "whisperedPresence", "ghostlyMobility", "devour"],
  },
  schemer: {
    qualities: ["seductive", "defensive", "offensive", "perceptive"],
    skills: ["guile", "defence", "attack"],
    origami: ["offensive", "seductive"],
    powers: ["lure", "scentOfGuilt", "talons", "devour"],
  },
};

interface ThreatPlan {
  /** Highest first. One Quality, at random, gets a point more. */
  readonly ratings: readonly number[];
  readonly slots: number;
  readonly corporeality: number;
  /** The areas of the role's Skills, in order. */
  readonly skills: readonly Area[];
  /** Whether it has a Void Skill, for the players to find. */
  readonly flawed: boolean;
  readonly powers: number;
}

export const THREAT_PLANS: Readonly<Record<Threat, ThreatPlan>> = {
  minion: {
    ratings: [2, 1, 1, 1, 0, 0, 0],
    slots: 2,
    corporeality: 4,
    skills: ["secondary"],
    flawed: false,
    powers: 1,
  },
  rival: {
    ratings: [3, 3, 2, 2, 2, 1, 1],
    slots: 4,
    corporeality: 10,
    skills: ["primary", "secondary"],
    flawed: true,
    powers: 2,
  },
  boss: {
    ratings: [9, 8, 8, 5, 3, 2, 2],
    slots: 10,
    corporeality: 20,
    skills: ["primary", "primary", "secondary"],
    flawed: true,
    powers: 4,
  },
};

/** The Origami of every boss, which starts unfurled. Its Block is all that stops a Strike. */
export const BOSS_ORIGAMI: readonly Quality[] = ["defensive"];
/** Each of a Geistesser's points is 4 dice and a level, so its boss has fewer. */
export const GEISTESSER_BOSS_SLOTS = 6;

/**
 * A boss's Defensive is not dealt, since the lab finds little room: with a point less the first blow often ends the
 * fight, and with two more nobody can hurt it once the agents' Energy is spent. A Psychopomp has no Origami to double it.
 */
export function bossDefensive({ origin, role }: Recipe): number {
  return (origin === "psychopomp" ? 6 : 4) + Number(role === "guardian");
}
