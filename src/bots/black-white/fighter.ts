// The bot. It weighs each roll that it could make by the exact odds: the harm done or spared, less the price of the Energy.
import { type Action, type Character, flowOf, isGone, type SoulAgent } from "../../rules/black-white/character.ts";
import type { Command } from "../../rules/black-white/commands.ts";
import { bestGuard, defenceAgainst } from "../../rules/black-white/defences.ts";
import { flow } from "../../rules/black-white/energy.ts";
import { levelsCancelled, levelsCarried } from "../../rules/black-white/hit.ts";
import { canPayImbalance, canUnfurl, freeUses } from "../../rules/black-white/origami.ts";
import { ENERGY_DICE } from "../../rules/black-white/pool.ts";
import { isOutweighed, REGAINED, regainCorporeality } from "../../rules/black-white/spirits.ts";
import { characterIn, type Encounter, type OpenAttack, pendingTargets } from "../../rules/black-white/state.ts";
import { hasAction, turnRound } from "../../rules/black-white/turn.ts";
import { isStanding } from "../../rules/black-white/victory.ts";
import { certainGuard, type Chances } from "./chances.ts";
import { canKill, exorcism, foesOf, foesToCome, isHunted, pointsOf } from "./field.ts";
import { type Frailty, frailtyOf, worthOf } from "./harm.ts";
import type { Player } from "./player.ts";
import { imbalanceChance, priceOf, Purse, risksImbalance, type Spending } from "./spending.ts";
import {
  attackCommand,
  chancesWith,
  defenceCommand,
  type Roll,
  type Technique,
  type Techniques,
  techniquesOf,
} from "./techniques.ts";
import type { Temper } from "./temper.ts";

/** The safe points that it expects another to add to a roll. */
const USUAL_POINTS = 2;
/** The chance that a character who has been attacked is attacked again before its turn. */
const ATTACKED_AGAIN = 0.5;
/** What one more die is worth over the rest of a fight, and the least harm that is worth stepping in for. */
const WORTH = { die: 0.08, trifle: 0.02 };

const UNGUARDED = certainGuard(null);
const NO_ATTACK = { id: "", time: null };

interface Weighed extends Roll {
  readonly worth: number;
}

/** What a roll with these chances is worth, before its price. */
type Judge = (chances: Chances, technique: Technique, spending: Spending) => number;

/** The roll that another is expected to make: its free technique, and some of its safe Energy. */
function usualRoll({ rules }: Encounter, character: Character, roll: keyof Techniques): Chances {
  const [technique] = techniquesOf(character, rules.bonuses)[roll];
  return chancesWith(
    character,
    technique,
    Math.min(USUAL_POINTS, pointsOf(character, "pure")) * ENERGY_DICE.pure,
    false,
  );
}

/** The defence that an attack made now would meet. */
function guardOf(encounter: Encounter, target: Character): Chances {
  const { fight } = encounter;
  if (hasAction(fight, target, "defensive")) return usualRoll(encounter, target, "defence");
  return certainGuard(defenceAgainst(fight, NO_ATTACK, target));
}

/** One character's decision, and what it needs to know. */
class Decision {
  readonly foes: readonly Character[];
  readonly techniques: Techniques;
  readonly isHunted: boolean;
  readonly frailty: Frailty;
  #threats: Chances[] | null = null;

  constructor(
    readonly encounter: Encounter,
    readonly me: Character,
    readonly purse: Purse,
  ) {
    this.foes = foesOf(encounter, me);
    this.techniques = techniquesOf(me, encounter.rules.bonuses);
    this.isHunted = isHunted(me, this.foes);
    this.frailty = frailtyOf(me, encounter.rules.wounds);
  }

  has(action: Action): boolean {
    return hasAction(this.encounter.fight, this.me, action);
  }

  /** The harm to expect behind this guard, from the worst of those who attack before its next turn. */
  threat(guard: Chances): number {
    const { encounter, me, foes } = this;
    this.#threats ??= foesToCome(encounter, me, foes).map((foe) => usualRoll(encounter, foe, "attack"));
    let worst = 0;
    for (const attack of this.#threats) worst = Math.max(worst, this.frailty.expected(attack, 0, guard, false));
    return worst;
  }

  /** What it costs to use the defensive action for something else than its own defence. */
  get priceOfGuard(): number {
    return this.threat(UNGUARDED) - this.threat(usualRoll(this.encounter, this.me, "defence"));
  }

  /** The technique and the Energy that are worth most, after their price. */
  best(techniques: readonly Technique[], full: boolean, judge: Judge): Weighed | null {
    const { encounter, me, purse } = this;
    let best: Weighed | null = null;
    let most = -Infinity;
    let hasFree = false;
    for (const technique of techniques) {
      const risks = risksImbalance(encounter, me, technique);
      const isFree = technique.cost === 0 && !risks;
      // The first free one rolls most, and only a Power's levels could make up for fewer dice.
      if (isFree && hasFree && technique.levels === 0) continue;
      hasFree ||= isFree;
      const risk = risks ? imbalanceChance(me) * purse.temper.purePoint : 0;
      for (const points of purse.spendings(me, technique.cost, this.isHunted)) {
        if (risks && !points.keepsPure) continue;
        const worth = judge(chancesWith(me, technique, points.dice, full), technique, points) - points.price - risk;
        if (worth <= most) continue;
        most = worth;
        best = { technique, points, full, worth };
      }
    }
    return best;
  }
}

interface Aimed {
  readonly roll: Weighed;
  readonly target: Character;
}

function bestAttack(
  decision: Decision,
  { attack }: Techniques,
  full: boolean,
  foes: readonly Character[],
): Aimed | null {
  const { encounter, purse } = decision;
  let best: Aimed | null = null;
  for (const target of foes) {
    const [frailty, guard] = [frailtyOf(target, encounter.rules.wounds), guardOf(encounter, target)];
    const roll = decision.best(attack, full, (chances, { levels }, { keepsTainted }) =>
      frailty.expected(chances, levels, guard, keepsTainted && purse.temper.isRuthless),
    );
    if (roll && (!best || roll.worth > best.roll.worth)) best = { roll, target };
  }
  return best;
}

function chooseAttack(decision: Decision): Aimed | null {
  const { foes, techniques, purse } = decision;
  const targets = purse.temper.picksOff ? foes : foes.toSorted((a, b) => worthOf(b) - worthOf(a)).slice(0, 1);
  const plain = bestAttack(decision, techniques, false, targets);
  if (!plain || !decision.has("defensive")) return plain;
  const full = bestAttack(decision, techniques, true, [plain.target]);
  // A foe who falls to this blow will not strike back.
  const lives = foes.length === 1 ? 1 - Math.max(0, plain.roll.worth) / worthOf(plain.target) : 1;
  return full && full.roll.worth - lives * decision.priceOfGuard > plain.roll.worth ? full : plain;
}

/** The Origami that would add most to the rolls to come, and what that is worth after any Risk imbalance. */
function bestOrigami({ encounter, techniques, purse }: Decision, me: SoulAgent): { id: string; worth: number } | null {
  const { bonuses, origamiUses } = encounter.rules;
  const fails = origamiUses === "unfurling" && freeUses(me) === 0 ? imbalanceChance(me) : 0;
  const strength = ({ attack: [attack], defence: [defence] }: Techniques): number =>
    attack.plain.dice + Number(attack.mayUnleash) + defence.plain.dice + Number(defence.mayUnleash) / 2;
  let best = null;
  for (const { id } of me.kit.origami) {
    const gain = WORTH.die * (strength(techniquesOf(me, bonuses, id)) - strength(techniques));
    const worth = canPayImbalance(me) ? gain - fails * purse.temper.purePoint : gain * (1 - fails);
    if (worth > (best?.worth ?? 0)) best = { id, worth };
  }
  return best;
}

/** Unfurling costs the attack or the defence, so it takes whichever is worth less, if the Origami is worth more. */
function chooseUnfurl(decision: Decision, attack: Aimed | null): Command | null {
  const { encounter, me } = decision;
  if (me.type !== "soulAgent" || !me.paper || (encounter.rules.origamiUses === "unfurling" && !canUnfurl(me)))
    return null;
  const origami = bestOrigami(decision, me);
  if (!origami) return null;
  const offensive = decision.has("offensive") ? (attack?.roll.worth ?? 0) : Infinity;
  let defensive = decision.has("defensive") ? decision.priceOfGuard : Infinity;
  if (attack) {
    const armed = bestAttack(decision, techniquesOf(me, encounter.rules.bonuses, origami.id), false, [attack.target]);
    defensive -= Math.max(0, (armed?.roll.worth ?? 0) - attack.roll.worth);
  }
  if (origami.worth <= Math.min(offensive, defensive)) return null;
  const action = offensive < defensive ? "offensive" : "defensive";
  return { kind: "unfurl", who: me.id, origami: origami.id, action, blind: false, faces: [] };
}

/** A Spirit regains once little of it would be wasted, unless that would let a foe exorcise it. */
function shouldRegain({ me, isHunted: hunted }: Decision): boolean {
  if (me.type !== "spirit" || me.energy.white === 0) return false;
  const { value, max } = me.corporeality;
  if (max - value < Math.min(REGAINED - 1, max / 2)) return false;
  return !hunted || isOutweighed(me.energy) || !isOutweighed(regainCorporeality(me).energy);
}

/** The harm that an open attack would do past a guard that is still to be rolled, and past any that has been. */
function harmOf(encounter: Encounter, attack: OpenAttack, target: Character): (guard: Chances) => number {
  const frailty = frailtyOf(target, encounter.rules.wounds);
  const levels = levelsCarried(attack);
  const standing = bestGuard(encounter, attack, target)?.defence;
  if (attack.strike && !standing?.block) return (guard) => frailty.pastStrike(levels, guard, attack.mayKill);
  const least = standing ? levelsCancelled(standing) : 0;
  return (guard) => frailty.past(levels, guard, least);
}

export class Fighter implements Player {
  readonly #purse: Purse;

  constructor(private readonly temper: Temper) {
    this.#purse = new Purse(temper);
  }

  choose(encounter: Encounter, who: string): Command | null {
    const { fight, attacks } = encounter;
    const me = characterIn(encounter, who);
    if (fight?.current !== who || turnRound(fight, me) === null || !isStanding(me)) return null;
    const decision = new Decision(encounter, me, this.#purse);
    // A Spirit that has fallen is exorcised only once the fight is won.
    if (decision.foes.length === 0)
      return exorcism(
        me,
        encounter.characters.filter(({ side }) => side !== me.side),
      );
    const banishing = exorcism(me, decision.foes);
    if (banishing) return banishing;
    if (shouldRegain(decision)) return { kind: "regain", who };
    // An attack that is still open has yet to show whether the defence can be spared.
    if (!decision.has("offensive") && (!decision.has("defensive") || attacks.some((one) => one.who === who)))
      return null;

    const attack = decision.has("offensive") ? chooseAttack(decision) : null;
    const unfurling = chooseUnfurl(decision, attack);
    if (unfurling || !attack) return unfurling;
    const { roll, target } = attack;
    const others = roll.technique.mayFeast ? decision.foes.filter((foe) => foe !== target) : [];
    return attackCommand(who, roll, [target.id, ...others.map(({ id }) => id)]);
  }

  answer(encounter: Encounter, who: string, attack: OpenAttack): Command<"challenge"> | null {
    const { fight, characters } = encounter;
    const me = characterIn(encounter, who);
    if (attack.who === who || !isStanding(me) || !hasAction(fight, me, "defensive")) return null;
    // Outside a fight no actions are counted, so nothing else would stop a second answer.
    if (me.defences.some(({ answers }) => answers === attack.id)) return null;
    const pending = pendingTargets(attack);
    const isTarget = pending.includes(who);
    if (!isTarget && !this.temper.isRuthless) return null;
    const target = isTarget
      ? me
      : characters.find((one) => one.side === me.side && pending.includes(one.id) && isStanding(one));
    if (!target) return null;
    const harm = harmOf(encounter, attack, target);
    const unguarded = harm(UNGUARDED);
    if (!isTarget && unguarded < WORTH.trifle) return null;

    const decision = new Decision(encounter, me, this.#purse);
    // An offensive action that is left after its turn can be used for nothing else.
    const full = turnRound(fight, me) !== null && fight?.current !== who && decision.has("offensive");
    // Its own defence also stands against the attacks to come.
    const judge: Judge = isTarget
      ? (guard) => -harm(guard) - ATTACKED_AGAIN * decision.threat(guard)
      : (guard) => unguarded - harm(guard);
    const roll = decision.best(decision.techniques.defence, full, judge);
    if (!roll || (!isTarget && roll.worth < decision.priceOfGuard + WORTH.trifle)) return null;
    return defenceCommand(who, roll, attack.id, target.id);
  }

  landings(encounter: Encounter, attack: OpenAttack): Command<"resolve">[] {
    const { who, id, limit, resolved } = attack;
    const harmTo = (target: Character): number => harmOf(encounter, { ...attack, mayKill: false }, target)(UNGUARDED);
    const pending = pendingTargets(attack);
    const reached = encounter.characters.filter((one) => pending.includes(one.id) && one.id !== who && !isGone(one));
    const targets = reached.length > 1 ? reached.toSorted((one, other) => harmTo(other) - harmTo(one)) : reached;
    return targets.slice(0, limit - resolved.length).map((target) => {
      const kill = attack.strike && worthOf(target) - harmTo(target) > this.#priceOfKill(encounter, attack, target);
      return { kind: "resolve", who, attack: id, target: target.id, kill };
    });
  }

  #priceOfKill(encounter: Encounter, attack: OpenAttack, target: Character): number {
    const attacker = encounter.characters.find(({ id }) => id === attack.who);
    const isBlocked = bestGuard(encounter, attack, target)?.defence.block;
    if (!attacker || !this.temper.isRuthless || !canKill(attack, attacker) || isBlocked) return Infinity;
    return priceOf(attacker, { white: 0, black: 0, [flow(flowOf(attacker)).tainted]: 1 }, this.temper, false);
  }
}
