// The ways in which a character can attack and defend: with a Quality, its Origami or a Power, and its best Skill and gear.
import { type Declaration, diceLostToWounds, intentOf } from "../../rules/black-white/challenge.ts";
import { type AnyPower, type Character, flowOf, type Quality } from "../../rules/black-white/character.ts";
import type { Command } from "../../rules/black-white/commands.ts";
import type { Points } from "../../rules/black-white/energy.ts";
import { usualIntent } from "../../rules/black-white/intent.ts";
import type { FightRoll } from "../../rules/black-white/kit.ts";
import { unfurledQualities } from "../../rules/black-white/origami.ts";
import { ultimateOf } from "../../rules/black-white/outcome.ts";
import { type Bonuses, gatherPool } from "../../rules/black-white/pool.ts";
import { hasPowers, isRolled, partsOf } from "../../rules/black-white/powers.ts";
import { sumParts } from "../../rules/numbers.ts";
import { type Chances, chancesOf } from "./chances.ts";

interface Size {
  readonly dice: number;
  readonly bonus: number;
}

/** A way to roll, before Energy, wounds and going Full. */
export interface Technique extends Omit<Declaration, "white" | "black" | "full"> {
  readonly plain: Size;
  readonly full: Size;
  /** The levels that its Powers add to a success, and the points that they cost. */
  readonly levels: number;
  readonly cost: number;
  /** Whether it can be a Strike or a Block. */
  readonly mayUnleash: boolean;
  readonly mayFeast: boolean;
}

/** Each list has the technique that costs nothing and rolls most first. */
export type Techniques = Readonly<Record<FightRoll, readonly [Technique, ...Technique[]]>>;

type Basis = Pick<Declaration, "qualities" | "origami" | "power"> & { readonly rolled: readonly Quality[] };

/** An Enduring Origami can answer an attack too, which is what its Fortress is for. */
const suits = (quality: Quality, roll: FightRoll): boolean =>
  usualIntent(quality) === roll || (quality === "enduring" && roll === "defence");

function basesOf(character: Character, origami: readonly Quality[], roll: FightRoll): Basis[] {
  const powers = hasPowers(character) ? character.kit.powers : [];
  // Only those who feed on spirit attack with bare Consuming.
  const bare: Quality[] = roll === "defence" ? ["defensive"] : ["offensive"];
  if (roll === "attack" && hasPowers(character)) bare.push("consuming");
  const own: Basis[] = bare.map((quality) => ({ qualities: [quality], origami: [], power: null, rolled: [quality] }));
  const served = origami.find((quality) => suits(quality, roll));
  if (served) own.push({ qualities: [served], origami, power: null, rolled: [...origami, ...origami].slice(0, 2) });
  const withPower = (power: AnyPower): Basis[] => {
    const { qualities } = partsOf(power);
    if (qualities.length === 0) return own.map((basis) => ({ ...basis, power }));
    return [{ qualities: qualities.slice(0, 1), origami: [], power, rolled: qualities }];
  };
  return [...own, ...powers.filter((power) => isRolled(power) && intentOf(power) === roll).flatMap(withPower)];
}

function techniqueOf(
  character: Character,
  basis: Basis,
  roll: FightRoll,
  talons: boolean,
  bonuses: Bonuses,
): Technique {
  const { qualities, origami, power, rolled } = basis;
  const { skill, adder } = character.kit[roll];
  const adders = adder > 0 ? [adder] : [];
  const ratings = rolled.map((quality) => character.qualities[quality]);
  const size = (full: boolean): Size => {
    const faction = flowOf(character);
    const pool = gatherPool({ ratings, faction, skill, wounds: 0, adders, full, bonuses, white: 0, black: 0 });
    return { dice: sumParts(pool.dice), bonus: sumParts(pool.bonus) };
  };
  const ultimate = ultimateOf(origami);
  return {
    qualities,
    skill,
    origami,
    power,
    talons,
    adders,
    intent: roll,
    plain: size(false),
    full: size(true),
    levels: (power ? partsOf(power).levels : 0) + Number(talons),
    cost: (power ? partsOf(power).cost : 0) + Number(talons),
    mayUnleash: ultimate === "strike" || ultimate === "block",
    mayFeast: ultimate === "feast",
  };
}

function listOf(character: Character, origami: readonly Quality[], roll: FightRoll, bonuses: Bonuses): Technique[] {
  const hasTalons = roll === "attack" && hasPowers(character) && character.kit.powers.includes("talons");
  return basesOf(character, origami, roll)
    .flatMap((basis) =>
      (hasTalons ? [false, true] : [false]).map((on) => techniqueOf(character, basis, roll, on, bonuses)),
    )
    .toSorted((one, other) => one.cost - other.cost || other.plain.dice - one.plain.dice);
}

export function techniquesOf(character: Character, bonuses: Bonuses): Techniques {
  const origami = character.type === "soulAgent" && character.paper ? unfurledQualities(character) : [];
  const [attack, defence] = [
    listOf(character, origami, "attack", bonuses),
    listOf(character, origami, "defence", bonuses),
  ];
  // Each list has at least the bare Quality.
  return { attack, defence } as unknown as Techniques;
}

/** The chances of a technique, with the dice that Energy adds and those that wounds take. */
export function chancesWith(character: Character, technique: Technique, energyDice: number, full: boolean): Chances {
  const { dice, bonus } = full ? technique.full : technique.plain;
  return chancesOf(Math.max(0, dice + energyDice - diceLostToWounds(character)), bonus, technique.mayUnleash);
}

/** A technique with what is added to it. */
export interface Roll {
  readonly technique: Technique;
  readonly points: Points;
  readonly full: boolean;
}

const NONE: readonly never[] = [];

function declarationOf({ technique, points: { white, black }, full }: Roll): Declaration {
  const { qualities, skill, origami, power, talons, adders, intent } = technique;
  return { qualities, skill, origami, power, talons, adders, full, intent, white, black };
}

export function attackCommand(who: string, roll: Roll, targets: readonly string[]): Command<"challenge"> {
  const declaration = declarationOf(roll);
  return { kind: "challenge", who, id: null, declaration, targets, answers: null, secrecy: "public", faces: NONE };
}

/** `shielded` is the roller itself, or the ally whom it protects. */
export function defenceCommand(who: string, roll: Roll, answers: string, shielded: string): Command<"challenge"> {
  const declaration = declarationOf(roll);
  const [kind, secrecy] = ["challenge", "public"] as const;
  return shielded === who
    ? { kind, who, id: null, declaration, targets: NONE, answers, secrecy, faces: NONE }
    : { kind, who, id: null, declaration, targets: NONE, answers, secrecy, faces: NONE, protects: shielded };
}
