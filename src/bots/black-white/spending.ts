// The Energy that a character can add to a roll, and what it thinks that each amount costs.
import { balanceOdds } from "../../odds/black-white/challenge.ts";
import { type Character, extraLevels, flowOf, hasTrack } from "../../rules/black-white/character.ts";
import { FACTIONS, flow, type Points, spend } from "../../rules/black-white/energy.ts";
import { freeUses } from "../../rules/black-white/origami.ts";
import { diceForPoint, ENERGY_LIMIT } from "../../rules/black-white/pool.ts";
import { powerColour } from "../../rules/black-white/powers.ts";
import { isOutweighed } from "../../rules/black-white/spirits.ts";
import type { Encounter } from "../../rules/black-white/state.ts";
import { worthOf } from "./harm.ts";
import type { Technique } from "./techniques.ts";
import { type Temper, TEMPERS } from "./temper.ts";

/** A Spirit's White is also Corporeality to regain, and more Black than White lets a Soul Agent exorcise it. */
const SPIRIT_PRICE = { white: 0.1, outweighed: { ordinary: 0.9, psychopomp: 0.4 } };
/** More than any count in a key. */
const SPAN = 11;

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
  const levels = worthOf(character) - worthOf({ ...character, energy });
  return kept + triangles * temper.triangle[faction] + levels;
}

function listSpendings(character: Character, cost: number, temper: Temper, isHunted: boolean): Spending[] {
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

/** Lists what characters of one temper can spend, and keeps each list. */
export class Purse {
  readonly #lists = new Map<number, readonly Spending[]>();

  constructor(readonly temper: Temper) {}

  /** Fewest points first. It is empty if the character cannot pay `cost` for its Powers. */
  spendings(character: Character, cost: number, isHunted: boolean): readonly Spending[] {
    const { white, black, triangles } = character.energy;
    const kind =
      character.type === "soulAgent"
        ? FACTIONS.indexOf(character.faction)
        : FACTIONS.length + 2 * Number(hasTrack(character)) + Number(isHunted);
    const meter = ((white * SPAN + black) * SPAN + triangles) * SPAN + extraLevels(character);
    const key = (meter * SPAN + kind) * SPAN + cost;
    let list = this.#lists.get(key);
    if (!list) this.#lists.set(key, (list = listSpendings(character, cost, this.temper, isHunted)));
    return list;
  }
}

const OPEN_PURSE = new Purse(TEMPERS.hard);

/** Every amount that the rules let a character add to a roll whose Powers cost this much. */
export function everySpending(character: Character, cost: number): readonly Spending[] {
  return OPEN_PURSE.spendings(character, cost, false);
}

/** Whether a roll with this technique must Risk imbalance, and so keep a point. */
export function risksImbalance({ rules }: Encounter, character: Character, { origami }: Technique): boolean {
  return rules.origamiUses === "roll" && origami.length > 0 && character.type === "soulAgent" && !freeUses(character);
}

const IMBALANCE = Array.from({ length: SPAN }, (_, white) => 1 - balanceOdds(white));

/** The chance of failing Risk imbalance. */
export function imbalanceChance({ energy }: Character): number {
  return IMBALANCE[energy.white] ?? 0;
}
