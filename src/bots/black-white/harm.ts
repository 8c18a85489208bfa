// What a hit costs its target, in worth: a Healthy Soul Agent is worth 1. The rules say what each hit does.
import { type Character, extraLevels, hasTrack, isStanding } from "../../rules/black-white/character.ts";
import { resolveHit, type WoundRule } from "../../rules/black-white/hit.ts";
import { SUCCESS } from "../../rules/black-white/outcome.ts";
import { certainGuard, type Chances, meanPast } from "./chances.ts";

/** By wounds. The last step counts most, since the next level kills. */
const TRACK_WORTH = [0.45, 0.38, 0.3, 0.22, 0];
const WORTH = { standing: 0.55, extraLevel: 0.1, corporeality: 0.05 };
/** More than any count in a key. */
const SPAN = 128;
const MOST_EXTRA = 8;
const MOST_CHANCES = 2 ** 14;

export function worthOf(character: Character): number {
  if (!isStanding(character)) return 0;
  const track = hasTrack(character) ? (TRACK_WORTH[character.wounds] ?? 0) : 0;
  const reserve =
    character.type === "spirit"
      ? WORTH.corporeality * character.corporeality.value
      : WORTH.extraLevel * extraLevels(character);
  return WORTH.standing + track + reserve;
}

/** An attack that has been rolled, as it bears on one target. */
export interface Blow {
  readonly id: number;
  /** With no further defence. */
  readonly harm: number;
  /** The mean harm, past a defence that is still to be rolled. */
  harmPast(guard: Chances): number;
}

let lastId = 0;

/** What hits would do to anyone in one state of health. It keeps each answer. */
export class Frailty {
  readonly id = ++lastId;
  readonly worth: number;
  readonly #blows = new Map<number, Blow>();
  readonly #hits: number[] = [];
  readonly #past = new Map<number, number>();
  readonly #expected = new Map<number, number>();

  constructor(
    private readonly character: Character,
    private readonly rule: WoundRule,
  ) {
    this.worth = worthOf(character);
  }

  /** The harm of the levels that get past a defence. */
  hit(levels: number, strike = false): number {
    if (levels <= 0) return 0;
    const index = levels * 2 + Number(strike);
    const known = this.#hits[index];
    if (known !== undefined) return known;
    const attack = { total: SUCCESS, talons: false, levels: levels - 1, strike, kill: false };
    return (this.#hits[index] = this.worth - worthOf(resolveHit(this.character, attack, null, this.rule).target));
  }

  /** The mean harm of an attack that carries these levels, past a guard and a defence that cancels `least`. */
  past(levels: number, guard: Chances, least = 0): number {
    const key = (guard.id * SPAN + levels) * SPAN + least;
    let mean = this.#past.get(key);
    if (mean === undefined) this.#past.set(key, (mean = meanPast(guard, least, (some) => this.hit(levels - some))));
    return mean;
  }

  /** The same for a Strike, which only a Block stops. */
  pastStrike(levels: number, guard: Chances, kills: boolean): number {
    const struck = kills ? this.worth : this.hit(levels, true);
    return (1 - guard.ultimate) * struck + guard.ultimate * this.past(levels, guard);
  }

  /** `meets` is the levels that a defence already cancels, or else says that the attack is a Strike that none has stopped. */
  blow(levels: number, meets: number | "strike" | "kill"): Blow {
    const key = levels * SPAN + (typeof meets === "number" ? meets + 2 : Number(meets === "kill"));
    let blow = this.#blows.get(key);
    if (blow) return blow;
    const harmPast = (guard: Chances): number =>
      typeof meets === "number" ? this.past(levels, guard, meets) : this.pastStrike(levels, guard, meets === "kill");
    this.#blows.set(key, (blow = { id: ++lastId, harm: harmPast(certainGuard(null)), harmPast }));
    return blow;
  }

  /** The mean harm of an attack that is still to be rolled, and adds `extra` levels to a success. */
  expected(attack: Chances, extra: number, guard: Chances, kills: boolean): number {
    const known = this.#expected;
    const key = ((attack.id * MOST_CHANCES + guard.id) * MOST_EXTRA + extra) * 2 + Number(kills);
    let mean = known.get(key);
    if (mean !== undefined) return mean;
    mean = 0;
    for (const [rolled, chance] of attack.levels.entries()) {
      if (rolled === 0) continue;
      const strike = attack.ultimate * this.pastStrike(rolled + extra, guard, kills);
      mean += chance * (strike + (1 - attack.ultimate) * this.past(rolled + extra, guard));
    }
    known.set(key, mean);
    return mean;
  }
}

const frailties = new Map<number, Frailty>();

export function frailtyOf(character: Character, rule: WoundRule): Frailty {
  const body =
    character.type === "spirit"
      ? character.corporeality.value * 4 + (hasTrack(character) ? 1 : 2)
      : extraLevels(character) * 4;
  const key = ((body * 8 + character.wounds) * 2 + Number(isStanding(character))) * 2 + Number(rule === "asWritten");
  let frailty = frailties.get(key);
  if (!frailty) frailties.set(key, (frailty = new Frailty(character, rule)));
  return frailty;
}
