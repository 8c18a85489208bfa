// What a character's items give it in a fight. Skills are free text, so each says for itself what it helps with.
import type { AnyPower, Area, Edge, Kit, Power, Quality } from "./character.ts";
import { usualIntent } from "./intent.ts";

export const SKILL_USES = ["none", "attack", "defence", "both"] as const;
export type SkillUse = (typeof SKILL_USES)[number];

/** The two kinds of roll that a fight is made of. */
export type FightRoll = "attack" | "defence";

interface KitSkill {
  readonly area: Area;
  readonly helps: SkillUse;
}

interface KitGear {
  readonly adder: number;
  readonly quality: Quality | "none";
}

/** The first Primary Skill that helps, or else the first Secondary. A Void Skill is no help. */
export function bestSkill<Skill extends KitSkill>(skills: readonly Skill[], roll: FightRoll): Skill | null {
  const helping = skills.filter(({ helps, area }) => (helps === roll || helps === "both") && area !== "void");
  return helping.find(({ area }) => area === "primary") ?? helping[0] ?? null;
}

/** The gear with the highest Adder, among that whose Quality is usually rolled for this. */
export function bestGear<Gear extends KitGear>(gear: readonly Gear[], roll: FightRoll): Gear | null {
  const helping = gear.filter(({ adder, quality }) => adder > 0 && quality !== "none" && usualIntent(quality) === roll);
  return helping.toSorted((one, other) => other.adder - one.adder)[0] ?? null;
}

/** The part of a kit that comes from Skills and gear. */
export function kitFrom(skills: readonly KitSkill[], gear: readonly KitGear[]): Omit<Kit, "origami" | "powers"> {
  const edge = (roll: FightRoll): Edge => ({
    skill: bestSkill(skills, roll)?.area ?? "none",
    adder: bestGear(gear, roll)?.adder ?? 0,
  });
  return {
    skills: skills.map(({ area }) => area),
    adders: gear.map(({ adder }) => adder),
    attack: edge("attack"),
    defence: edge("defence"),
  };
}

/** An Origami's fields, as its sheet has them. */
export interface OrigamiSheet {
  readonly quality: Quality;
  readonly second: Quality | "none";
}

export function origamiQualities({ quality, second }: OrigamiSheet): [Quality] | [Quality, Quality] {
  return second === "none" || second === quality ? [quality] : [quality, second];
}

/** A Power's fields, likewise. The game's eight ignore all but `kind`. */
export interface PowerSheet extends Readonly<
  Record<"quality" | "second" | "against" | "againstSecond", Quality | "none">
> {
  readonly kind: Power | "own";
  readonly levels: number;
  readonly cost: number;
}

/** The Power as the rules know it: one of the game's by name, or a GM's own by its parts. */
export function powerFrom(sheet: PowerSheet): AnyPower {
  const { kind, cost } = sheet;
  if (kind !== "own") return kind;
  const [first, second = first] = [sheet.quality, sheet.second].filter((quality) => quality !== "none");
  const opposedBy = [sheet.against, sheet.againstSecond].filter((quality) => quality !== "none");
  // An opposed roll is no attack, so it carries no levels.
  const levels = opposedBy.length > 0 ? 0 : sheet.levels;
  return { qualities: first && second ? [first, second] : [], levels, opposedBy, cost };
}
