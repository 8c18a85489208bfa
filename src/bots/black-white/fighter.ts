// The bot. It weighs each roll that it could make by the exact odds: the harm done or spared, less the price of the Energy.
import { type Character, flowOf, isGone, isStanding } from "../../rules/black-white/character.ts";
import type { Command } from "../../rules/black-white/commands.ts";
import { bestGuard, defenceAgainst } from "../../rules/black-white/defences.ts";
import { flow } from "../../rules/black-white/energy.ts";
import { levelsCancelled, levelsCarried } from "../../rules/black-white/hit.ts";
import { isOutweighed, REGAINED, regainCorporeality } from "../../rules/black-white/spirits.ts";
import { characterIn, type Encounter, type OpenAttack, pendingTargets } from "../../rules/black-white/state.ts";
import { hasAction, turnRound } from "../../rules/black-white/turn.ts";
import { certainGuard, type Chances } from "./chances.ts";
import { canKill, exorcism, foesOf, foesToCome, isHunted } from "./field.ts";
import { type Blow, frailtyOf, worthOf } from "./harm.ts";
import type { Player } from "./player.ts";
import { priceOf } from "./spending.ts";
import { type Stance, Stances, UNGUARDED, type Weighed } from "./stance.ts";
import { attackCommand, defenceCommand } from "./techniques.ts";
import type { Temper } from "./temper.ts";

/** The least harm that is worth stepping in for. */
const TRIFLE = 0.02;
/** The chance that one who has unfurled in place of defending is then attacked, with no ally to step in. */
const ATTACKED_UNGUARDED = 0.5;
const ATTACK_NOW = { id: "", time: null };

/** The best attack on one foe. */
interface Aim {
  readonly target: Character;
  readonly stance: Stance;
  /** The defence that it would meet. */
  readonly guard: Chances;
  readonly roll: Weighed;
}

/** A Spirit regains once little of it would be wasted, unless that would let a foe exorcise it. */
function shouldRegain(me: Character, hunted: boolean): boolean {
  if (me.type !== "spirit" || me.energy.white === 0) return false;
  const { value, max } = me.corporeality;
  if (max - value < Math.min(REGAINED - 1, max / 2)) return false;
  return !hunted || isOutweighed(me.energy) || !isOutweighed(regainCorporeality(me).energy);
}

/** An open attack as it bears on one target, with the defences that have been rolled. */
function blowOn(encounter: Encounter, attack: OpenAttack, target: Character, kills = attack.mayKill): Blow {
  const standing = bestGuard(encounter, attack, target)?.defence;
  const frailty = frailtyOf(target, encounter.rules.wounds);
  if (attack.strike && !standing?.block) return frailty.blow(levelsCarried(attack), kills ? "kill" : "strike");
  return frailty.blow(levelsCarried(attack), standing ? levelsCancelled(standing) : 0);
}

export class Fighter implements Player {
  readonly #stances: Stances;

  constructor(private readonly temper: Temper) {
    this.#stances = new Stances(temper);
  }

  choose(encounter: Encounter, who: string): Command | null {
    const { fight, characters } = encounter;
    const me = characterIn(encounter, who);
    if (fight?.current !== who || turnRound(fight, me) === null || !isStanding(me)) return null;
    const foes = foesOf(encounter, me);
    // A Spirit that has fallen is exorcised only once the fight is won.
    const banishing = exorcism(me, foes.length > 0 ? foes : characters.filter(({ side }) => side !== me.side));
    if (banishing || foes.length === 0) return banishing;
    return shouldRegain(me, isHunted(me, foes)) ? { kind: "regain", who } : this.#act(encounter, me, foes);
  }

  answer(encounter: Encounter, who: string, attack: OpenAttack): Command<"challenge"> | null {
    const { fight, characters, rules } = encounter;
    const me = characterIn(encounter, who);
    if (attack.who === who || !isStanding(me) || !hasAction(fight, me, "defensive")) return null;
    // Outside a fight no actions are counted, so nothing else would stop a second answer.
    const isInFight = turnRound(fight, me) !== null;
    if (!isInFight && me.defences.some(({ answers }) => answers === attack.id)) return null;
    const pending = pendingTargets(attack);
    const target = pending.includes(who)
      ? me
      : characters.find((one) => one.side === me.side && pending.includes(one.id) && isStanding(one));
    if (!target) return null;
    const blow = blowOn(encounter, attack, target);
    if (target !== me && (blow.harm < TRIFLE || !this.temper.isRuthless)) return null;

    const foes = foesOf(encounter, me);
    const stance = this.#stances.of(me, rules, isHunted(me, foes));
    const next = this.#nextAttack(encounter, me, foes);
    // An offensive action that is left after its turn can be used for nothing else.
    const full = isInFight && fight?.current !== who && hasAction(fight, me, "offensive");
    if (target === me) return defenceCommand(who, stance.defence(blow, next, full), attack.id, who);
    const roll = stance.protection(blow, full);
    return roll.worth > stance.priceOfGuard(next) + TRIFLE ? defenceCommand(who, roll, attack.id, target.id) : null;
  }

  landings(encounter: Encounter, attack: OpenAttack): Command<"resolve">[] {
    const { who, id, limit, resolved } = attack;
    const pending = pendingTargets(attack);
    const targets = encounter.characters.filter((one) => pending.includes(one.id) && one.id !== who && !isGone(one));
    if (targets.length > limit - resolved.length) {
      targets.sort((one, other) => blowOn(encounter, attack, other).harm - blowOn(encounter, attack, one).harm);
      targets.length = limit - resolved.length;
    }
    return targets.map((target) => {
      const kill = attack.strike && this.#shouldKill(encounter, attack, target);
      return { kind: "resolve", who, attack: id, target: target.id, kill };
    });
  }

  /** An attack, or an Origami to unfurl. */
  #act(encounter: Encounter, me: Character, foes: readonly Character[]): Command | null {
    const { fight, rules, attacks } = encounter;
    const mayAttack = hasAction(fight, me, "offensive");
    const mayDefend = hasAction(fight, me, "defensive");
    // An attack that is still open has yet to show whether the defence can be spared.
    if (!mayAttack && (!mayDefend || attacks.some(({ who }) => who === me.id))) return null;
    const stance = this.#stances.of(me, rules, isHunted(me, foes));
    const { origami } = stance;
    if (!mayAttack && !origami) return null;
    const aim = mayAttack ? this.#aim(encounter, stance, foes) : null;
    const priceOfGuard = mayDefend ? stance.priceOfGuard(this.#nextAttack(encounter, me, foes)) : Infinity;

    if (origami) {
      // It unfurls with its defence if it still has that, so that the Origami already serves this turn's attack.
      const action = mayDefend ? "defensive" : "offensive";
      const plain = aim?.roll.worth ?? 0;
      const sooner = aim ? origami.stance.attack(aim.stance.frailty, aim.guard, false).worth - plain : 0;
      const price = mayDefend ? ATTACKED_UNGUARDED * priceOfGuard - Math.max(0, sooner) : plain;
      if (origami.worth > price)
        return { kind: "unfurl", who: me.id, origami: origami.id, action, blind: false, faces: [] };
    }
    if (!aim) return null;
    const {
      target,
      guard,
      stance: { frailty },
      roll: plain,
    } = aim;
    // A last foe who falls to this blow will not strike back.
    const strikesBack = foes.length === 1 ? 1 - Math.max(0, plain.worth) / frailty.worth : 1;
    const full = mayDefend ? stance.attack(frailty, guard, true) : null;
    const roll = full && full.worth - strikesBack * priceOfGuard > plain.worth ? full : plain;
    const others = roll.technique.mayFeast ? foes.filter((foe) => foe !== target).map(({ id }) => id) : null;
    return attackCommand(me.id, roll, others ? [target.id, ...others] : [target.id]);
  }

  #aim({ fight, rules }: Encounter, own: Stance, foes: readonly Character[]): Aim | null {
    const targets = this.temper.picksOff ? foes : foes.toSorted((a, b) => worthOf(b) - worthOf(a)).slice(0, 1);
    let best: Aim | null = null;
    for (const target of targets) {
      const stance = this.#stances.of(target, rules);
      const guard = hasAction(fight, target, "defensive")
        ? stance.usualDefence
        : certainGuard(defenceAgainst(fight, ATTACK_NOW, target));
      const roll = own.attack(stance.frailty, guard, false);
      if (!best || roll.worth > best.roll.worth) best = { target, stance, guard, roll };
    }
    return best;
  }

  /** The strongest attack to expect before this character's next turn. With none to come, it carries no levels. */
  #nextAttack(encounter: Encounter, me: Character, foes: readonly Character[]): Chances {
    let strongest = UNGUARDED;
    for (const foe of foesToCome(encounter, me, foes)) {
      const { usualAttack } = this.#stances.of(foe, encounter.rules);
      if (usualAttack.mean > strongest.mean) strongest = usualAttack;
    }
    return strongest;
  }

  #shouldKill(encounter: Encounter, attack: OpenAttack, target: Character): boolean {
    const attacker = encounter.characters.find(({ id }) => id === attack.who);
    if (!attacker || !this.temper.isRuthless || !canKill(attack, attacker)) return false;
    const point = { white: 0, black: 0, [flow(flowOf(attacker)).tainted]: 1 };
    const gain = blowOn(encounter, attack, target).harm - blowOn(encounter, attack, target, false).harm;
    return gain > priceOf(attacker, point, this.temper, false);
  }
}
