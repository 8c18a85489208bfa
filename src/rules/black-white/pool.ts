import type { Part } from "../numbers.ts";
import { Refusal } from "../refusal.ts";
import type { Area } from "./character.ts";
import { type Colour, type Faction, flow, type Points } from "./energy.ts";

export const BONUSES = ["total", "dice"] as const;
export type Bonuses = (typeof BONUSES)[number];

export const ENERGY_LIMIT = 4;
export const ADDER = { min: 0, max: 20 };
export const SKILL_DICE = { primary: 3, secondary: 2, none: 1 };
export const ENERGY_DICE = { pure: 2, tainted: 4 };
const FULL_BONUS = 2;

type DiceSource = "quality" | "skill" | "adder" | "full" | Colour;

/** All that gives a Challenge its dice and its bonus. */
export interface PoolSources extends Points {
  /** The Quality's rating, or the two ratings that an Origami or a Power adds. */
  readonly ratings: readonly number[];
  readonly faction: Faction;
  readonly skill: Area | "none";
  readonly wounds: number;
  readonly adders: readonly number[];
  readonly full: boolean;
  readonly bonuses: Bonuses;
}

export interface Pool {
  /** Everything that gives or takes dice. */
  readonly gathered: readonly Part<DiceSource | "wounds">[];
  /** The dice to roll, once wounds have taken theirs. */
  readonly dice: readonly Part<DiceSource>[];
  readonly bonus: readonly Part<"adder" | "full">[];
}

export function diceForPoint(faction: Faction, colour: Colour): number {
  return colour === flow(faction).pure ? ENERGY_DICE.pure : ENERGY_DICE.tainted;
}

export function gatherPool(sources: PoolSources): Pool {
  const { faction, skill, wounds } = sources;
  if (skill === "void") throw new Refusal("voidSkill");
  if (sources.white + sources.black > ENERGY_LIMIT) throw new Refusal("tooMuchEnergy", { limit: ENERGY_LIMIT });

  const gathered: Part<DiceSource | "wounds">[] = [];
  const dice: Part<DiceSource>[] = [];
  const bonus: Part<"adder" | "full">[] = [];
  // Wounds take the plain dice first, so that a player still sees the dice that Energy bought.
  let owed = wounds;
  const gain = (source: DiceSource, amount: number): void => {
    if (amount === 0 && source !== "quality") return;
    const part = { source, amount };
    gathered.push(part);
    if (amount > owed) dice.push(owed === 0 ? part : { source, amount: amount - owed });
    owed = Math.max(0, owed - amount);
  };

  const adder = sources.adders.reduce((highest, one) => Math.max(highest, one), 0);
  if (adder > 0) bonus.push({ source: "adder", amount: adder });
  if (sources.full) bonus.push({ source: "full", amount: FULL_BONUS });
  for (const rating of sources.ratings) gain("quality", rating);
  gain("skill", SKILL_DICE[skill]);
  if (sources.bonuses === "dice") for (const { source, amount } of bonus) gain(source, amount);
  gain("white", sources.white * diceForPoint(faction, "white"));
  gain("black", sources.black * diceForPoint(faction, "black"));
  if (wounds > 0) gathered.push({ source: "wounds", amount: -wounds });
  return { gathered, dice, bonus: sources.bonuses === "total" ? bonus : [] };
}
