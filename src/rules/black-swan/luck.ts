import { type Gear, isUsedUp, useOnce } from "../gear.ts";
import type { Part } from "../numbers.ts";
import { Refusal } from "../refusal.ts";
import { REROLL_VALUE } from "./roll.ts";

export const STARTING_LUCK = 3;
/** What a helper adds to the reroll value. A roll takes one helper. */
const HELP = 1;
export const LUCK = { min: 0, max: 20 };

export interface Hero {
  readonly id: string;
  readonly luck: { readonly value: number; readonly max: number };
}

export interface Boon extends Gear {
  readonly boon: number;
}

/** What is declared before the roll. */
export interface Offer {
  readonly rank: number;
  readonly favour: number;
  /** Whether someone with a fitting Skill helps. */
  readonly isHelped?: boolean;
  readonly boons: readonly Boon[];
  readonly luck: number;
}

/** The reroll value that an offer comes to, and what it costs. */
export interface RaisedValue {
  readonly value: number;
  readonly parts: readonly (Part<"rank" | "favour" | "help" | "boon" | "luck"> & { readonly id?: string })[];
  readonly luckSpent: number;
  /** The Hero and the offered boons, once they have paid. */
  readonly hero: Hero;
  readonly boons: readonly Boon[];
}

/** What costs nothing counts first and luck counts last, since whatever would add nothing is not spent. */
export function raiseRerollValue(hero: Hero, offer: Offer): RaisedValue {
  if (offer.luck > hero.luck.value) throw new Refusal("lacksLuck", { wanted: offer.luck, held: hero.luck.value });
  if (offer.boons.some(isUsedUp)) throw new Refusal("noUses");

  let value = offer.rank;
  const raise = (wanted: number): number => {
    const amount = Math.min(wanted, REROLL_VALUE.max - value);
    value += amount;
    return amount;
  };
  const favour = raise(offer.favour);
  const help = raise(offer.isHelped ? HELP : 0);
  const boons = offer.boons
    .toSorted((one, other) => Math.sign(one.uses.max) - Math.sign(other.uses.max))
    .map(({ id, boon }) => ({ source: "boon" as const, id, amount: raise(boon) }));
  const luckSpent = raise(offer.luck);

  const raised: RaisedValue["parts"] = [
    { source: "favour", amount: favour },
    { source: "help", amount: help },
    ...boons,
    { source: "luck", amount: luckSpent },
  ];
  const parts = raised.filter(({ amount }) => amount > 0);
  return {
    value,
    parts: [{ source: "rank", amount: offer.rank }, ...parts],
    luckSpent,
    hero: { ...hero, luck: { ...hero.luck, value: hero.luck.value - luckSpent } },
    boons: offer.boons.map((gear) => (parts.some(({ id }) => id === gear.id) ? useOnce(gear) : gear)),
  };
}

export function restoreLuck(hero: Hero): Hero {
  return { ...hero, luck: { ...hero.luck, value: hero.luck.max } };
}
