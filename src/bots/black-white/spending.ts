// The Energy that a character can add to a roll, and what it thinks that each amount costs.
import { type Character, flowOf, withEnergy } from "../../rules/black-white/character.ts";
import { flow, type Points, spend } from "../../rules/black-white/energy.ts";
import { diceForPoint, ENERGY_LIMIT } from "../../rules/black-white/pool.ts";
import { powerColour } from "../../rules/black-white/powers.ts";
import { isOutweighed } from "../../rules/black-white/spirits.ts";
import { worthOf } from "./harm.ts";
import type { Temper } from "./temper.ts";

/** A Spirit's White is also Corporeality to regain, and more Black than White lets a Soul Agent exorcise it. */
const SPIRIT_PRICE = { white: 0.1, outweighed: { ordinary: 0.9, psychopomp: 0.4 } };

export interface Spending extends Points {
  readonly dice: number;
  /** Whether a point is left that could pay for a kill, and one that could pay for an imbalance. */
  readonly keepsTainted: boolean;
  readonly keepsPure: boolean;
  /** In worth, with the points that the technique's Powers cost. */
  readonly price: number;
}

/** What a character thinks of paying these points. `isHunted` says that a foe could exorcise it. */
export function priceOf(character: Character, paid: Points, temper: Temper, isHunted: boolean): number {
  const faction = flowOf(character);
  const { pure, tainted } = flow(faction);
  const energy = spend(character.energy, faction, paid);
  const kept = paid[pure] * temper.purePoint + paid[tainted] * temper.taintedPoint;
  if (character.type === "spirit") {
    const exposed = isHunted ? Number(isOutweighed(energy)) - Number(isOutweighed(character.energy)) : 0;
    return kept + paid.white * SPIRIT_PRICE.white + exposed * SPIRIT_PRICE.outweighed[character.kind];
  }
  const triangles = paid[tainted] + (energy.scratched - character.energy.scratched) * temper.scratch;
  // A Geistesser's Black is also its extra levels.
  const levels = worthOf(character) - worthOf(withEnergy(character, energy));
  return kept + triangles * temper.triangle[faction] + levels;
}

/** Fewest points first. It is empty if the character cannot pay `cost` for its Powers. */
export function spendingsOf(character: Character, cost: number, temper: Temper, isHunted: boolean): Spending[] {
  const { energy } = character;
  const faction = flowOf(character);
  const { pure, tainted } = flow(faction);
  const spendings = [];
  for (let points = 0; points <= Math.min(ENERGY_LIMIT, temper.mostPoints); points++) {
    for (let black = 0; black <= points; black++) {
      const white = points - black;
      const paid = { white, black };
      if (cost > 0) paid[powerColour(character)] += cost;
      if (paid.white > energy.white || paid.black > energy.black) continue;
      spendings.push({
        white,
        black,
        dice: white * diceForPoint(faction, "white") + black * diceForPoint(faction, "black"),
        keepsTainted: energy[tainted] > paid[tainted],
        keepsPure: energy[pure] > paid[pure],
        price: priceOf(character, paid, temper, isHunted),
      });
    }
  }
  return spendings;
}
