import { Refusal } from "./refusal.ts";

/** An item that has a number of uses. With a `max` of 0, it never runs out. */
export interface Gear {
  readonly id: string;
  readonly uses: { readonly value: number; readonly max: number };
}

export function isUsedUp({ uses }: Pick<Gear, "uses">): boolean {
  return uses.max > 0 && uses.value <= 0;
}

export function useOnce<G extends Pick<Gear, "uses">>(gear: G): G {
  if (isUsedUp(gear)) throw new Refusal("noUses");
  return gear.uses.max > 0 ? { ...gear, uses: { ...gear.uses, value: gear.uses.value - 1 } } : gear;
}
