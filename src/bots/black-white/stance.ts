// What a character could roll as it stands, and what that is worth. Those who stand alike share one stance and its answers.
import { balanceOdds } from "../../odds/black-white/challenge.ts";
import type { Character, SoulAgent } from "../../rules/black-white/character.ts";
import { SLOTS, TRIANGLES } from "../../rules/black-white/energy.ts";
import type { FightRoll } from "../../rules/black-white/kit.ts";
import { canPayImbalance, freeUses, mayUnfurl, withOrigami } from "../../rules/black-white/origami.ts";
import { ENERGY_DICE } from "../../rules/black-white/pool.ts";
import type { Encounter } from "../../rules/black-white/state.ts";
import { certainGuard, type Chances } from "./chances.ts";
import { pointsOf } from "./field.ts";
import { type Blow, type Frailty, frailtyOf } from "./harm.ts";
import { type Spending, spendingsOf } from "./spending.ts";
import { chancesWith, type Roll, type Technique, type Techniques, techniquesOf } from "./techniques.ts";
import type { Temper } from "./temper.ts";

/** The safe points that it expects another to add to a roll. */
const USUAL_POINTS = 2;
/** The chance that a character who has been attacked is attacked again before its turn. */
const ATTACKED_AGAIN = 0.5;
/** What one more die is worth over the rest of a fight. */
const DIE_WORTH = 0.08;
export const UNGUARDED = certainGuard(null);

type Rules = Encounter["rules"];

/** A technique and some Energy that the character can pay for. */
export interface Option {
  readonly technique: Technique;
  readonly points: Spending;
  readonly price: number;
}

export interface Weighed extends Roll {
  /** After its price. */
  readonly worth: number;
}

/** Answers, by two numbers that stand for the question. */
class Memo<Answer> {
  readonly #rows = new Map<number, Map<number, Answer>>();

  row(key: number): Map<number, Answer> {
    let row = this.#rows.get(key);
    if (!row) this.#rows.set(key, (row = new Map<number, Answer>()));
    return row;
  }
}

export class Stance {
  readonly frailty: Frailty;
  /** The rolls that others expect of it: its free technique, and some of its safe Energy. */
  readonly usualAttack: Chances;
  readonly usualDefence: Chances;
  readonly #techniques: Techniques;
  readonly #options: Partial<Record<FightRoll, readonly Option[]>> = {};
  readonly #attacks = new Memo<Weighed>();
  readonly #defences = new Memo<Weighed>();
  readonly #protections = new Memo<Weighed>();
  readonly #guardPrices = new Map<Chances, number>();
  #origami: { readonly id: string; readonly worth: number; readonly stance: Stance } | null | undefined;

  /** `isHunted` says that it is a Spirit whom a foe could exorcise. */
  constructor(
    private readonly character: Character,
    private readonly rules: Rules,
    private readonly temper: Temper,
    private readonly isHunted = false,
  ) {
    const { attack, defence } = (this.#techniques = techniquesOf(character, rules.bonuses));
    const dice = Math.min(USUAL_POINTS, pointsOf(character, "pure")) * ENERGY_DICE.pure;
    this.frailty = frailtyOf(character, rules.wounds);
    this.usualAttack = chancesWith(character, attack[0], dice, false);
    this.usualDefence = chancesWith(character, defence[0], dice, false);
  }

  options(roll: FightRoll): readonly Option[] {
    const { character, rules, temper, isHunted } = this;
    const isSpent = rules.origamiUses === "roll" && character.type === "soulAgent" && freeUses(character) === 0;
    return (this.#options[roll] ??= this.#techniques[roll].flatMap((technique) => {
      // A roll that must Risk imbalance keeps a point to pay for it.
      const risks = isSpent && technique.origami.length > 0;
      const risk = risks ? this.#imbalanceChance * temper.purePoint : 0;
      return spendingsOf(character, technique.cost, temper, isHunted)
        .filter(({ keepsPure }) => keepsPure || !risks)
        .map((points) => ({ technique, points, price: points.price + risk }));
    }));
  }

  attack(target: Frailty, guard: Chances, full: boolean): Weighed {
    const [known, key] = [this.#attacks.row(target.id), guard.id * 2 + Number(full)];
    return (
      known.get(key) ??
      this.#best(known, key, "attack", full, (chances, { technique, points }) =>
        target.expected(chances, technique.levels, guard, points.keepsTainted && this.temper.isRuthless),
      )
    );
  }

  /** Its own defence, which also stands against `next`, the strongest attack to come before its turn. */
  defence(blow: Blow, next: Chances, full: boolean): Weighed {
    const [known, key] = [this.#defences.row(blow.id), next.id * 2 + Number(full)];
    return (
      known.get(key) ??
      this.#best(
        known,
        key,
        "defence",
        full,
        (guard) => -blow.harmPast(guard) - ATTACKED_AGAIN * this.#fear(next, guard),
      )
    );
  }

  protection(blow: Blow, full: boolean): Weighed {
    const [known, key] = [this.#protections.row(Number(full)), blow.id];
    return known.get(key) ?? this.#best(known, key, "defence", full, (guard) => blow.harm - blow.harmPast(guard));
  }

  /** What it costs to meet `next` with no defence. */
  priceOfGuard(next: Chances): number {
    let price = this.#guardPrices.get(next);
    if (price === undefined)
      this.#guardPrices.set(next, (price = this.#fear(next, UNGUARDED) - this.#fear(next, this.usualDefence)));
    return price;
  }

  /** The Origami that would add most to its rolls, what that is worth after any Risk imbalance, and its stance then. */
  get origami(): { readonly id: string; readonly worth: number; readonly stance: Stance } | null {
    if (this.#origami !== undefined) return this.#origami;
    const { character } = this;
    return (this.#origami =
      character.type === "soulAgent" && mayUnfurl(character, this.rules) ? this.#bestOrigami(character) : null);
  }

  #bestOrigami(agent: SoulAgent): Stance["origami"] {
    const { rules, temper } = this;
    const fails = rules.origamiUses === "unfurling" && freeUses(agent) === 0 ? this.#imbalanceChance : 0;
    let best = null;
    for (const { id } of agent.kit.origami) {
      const stance = new Stance(withOrigami(agent, id, agent.origami.uses), rules, temper);
      const gain = DIE_WORTH * (stance.#strength - this.#strength);
      const worth = canPayImbalance(agent) ? gain - fails * temper.purePoint : gain * (1 - fails);
      if (worth > (best?.worth ?? 0)) best = { id, worth, stance };
    }
    return best;
  }

  /** In dice. The chance of a Strike counts as one, and that of a Block as half. */
  get #strength(): number {
    const [[attack], [defence]] = [this.#techniques.attack, this.#techniques.defence];
    return attack.plain.dice + Number(attack.mayUnleash) + defence.plain.dice + Number(defence.mayUnleash) / 2;
  }

  get #imbalanceChance(): number {
    return 1 - balanceOdds(this.character.energy.white);
  }

  #fear(attack: Chances, guard: Chances): number {
    return this.frailty.expected(attack, 0, guard, false);
  }

  /** Finds the option that is worth most after its price, and keeps it under `key`. */
  #best(
    known: Map<number, Weighed>,
    key: number,
    roll: FightRoll,
    full: boolean,
    judge: (chances: Chances, option: Option) => number,
  ): Weighed {
    const weighed = this.options(roll).map((option) => {
      const { technique, points, price } = option;
      const worth = judge(chancesWith(this.character, technique, points.dice, full), option) - price;
      return { technique, points, full, worth };
    });
    // The bare Quality with no Energy is always an option.
    const best = weighed.reduce((one, other) => (other.worth > one.worth ? other : one));
    known.set(key, best);
    return best;
  }
}

const POINTS = SLOTS.max + 1;
const METERS = POINTS * POINTS * POINTS * POINTS;
/** When this many sheets are known, all are forgotten. */
const MOST_SHEETS = 200;
const MOST_LATEST = 8;

/** A number for all that a fight changes in a character who still stands, but for its Origami. */
function conditionOf(character: Character, isHunted: boolean): number {
  const { energy, wounds, woundDice = -1 } = character;
  const meter = ((energy.white * POINTS + energy.black) * POINTS + energy.scratched) * POINTS + energy.slots;
  const own =
    character.type === "spirit"
      ? character.corporeality.value * 2 + Number(isHunted)
      : (Math.min(character.absorbed, POINTS) * 2 + Number(character.paper)) * 2 + Number(freeUses(character) > 0);
  return (((own * 6 + woundDice + 1) * 5 + wounds) * TRIANGLES + energy.triangles) * METERS + meter;
}

/** What no fight changes, and the stances that have been met with it, by Origami and condition. */
interface Sheet extends Pick<Character, "kit"> {
  readonly rules: Rules;
  readonly nature: string;
  readonly stances: Map<string | null, Map<number, Stance>>;
}

/** The stances of those whom a player of one temper has met. */
export class Stances {
  readonly #byContent = new Map<string, Sheet["stances"]>();
  /** A short cut, for as long as the same objects come back. */
  readonly #byQualities = new WeakMap<Character["qualities"], Sheet>();

  /** The last few who were asked about, since most characters stay as they are from one command to the next. */
  readonly #latest: { character: Character; rules: Rules; isHunted: boolean; stance: Stance }[] = [];
  #asked = 0;

  constructor(private readonly temper: Temper) {}

  of(character: Character, rules: Rules, isHunted = false): Stance {
    for (const met of this.#latest)
      if (met.character === character && met.rules === rules && met.isHunted === isHunted) return met.stance;
    const stance = this.#find(character, rules, isHunted);
    this.#latest[this.#asked++ % MOST_LATEST] = { character, rules, isHunted, stance };
    return stance;
  }

  #find(character: Character, rules: Rules, isHunted: boolean): Stance {
    const { stances } = this.#sheetOf(character, rules);
    const unfurled = character.type === "soulAgent" ? character.origami.unfurled : null;
    let known = stances.get(unfurled);
    if (!known) stances.set(unfurled, (known = new Map<number, Stance>()));
    const condition = conditionOf(character, isHunted);
    let stance = known.get(condition);
    if (!stance) known.set(condition, (stance = new Stance(character, rules, this.temper, isHunted)));
    return stance;
  }

  #sheetOf(character: Character, rules: Rules): Sheet {
    const { kit, qualities } = character;
    const nature = character.type === "spirit" ? character.kind : character.faction;
    const last = this.#byQualities.get(qualities);
    if (last?.kit === kit && last.rules === rules && last.nature === nature) return last;
    if (this.#byContent.size >= MOST_SHEETS) this.#byContent.clear();
    const content = JSON.stringify([kit, qualities, nature, rules]);
    const stances = this.#byContent.get(content) ?? new Map<string | null, Map<number, Stance>>();
    const sheet = { kit, rules, nature, stances };
    this.#byContent.set(content, stances);
    this.#byQualities.set(qualities, sheet);
    return sheet;
  }
}
