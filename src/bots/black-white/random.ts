// A player with no judgement. It fights in earnest, with its best Skill and gear, but draws every choice by lot.
import { ACTIONS, type Character, isGone, isStanding } from "../../rules/black-white/character.ts";
import type { Command } from "../../rules/black-white/commands.ts";
import type { FightRoll } from "../../rules/black-white/kit.ts";
import { mayUnfurl } from "../../rules/black-white/origami.ts";
import { characterIn, type Encounter, type OpenAttack, pendingTargets } from "../../rules/black-white/state.ts";
import { hasAction } from "../../rules/black-white/turn.ts";
import type { Rng } from "../rng.ts";
import { canKill, exorcism, foesOf } from "./field.ts";
import type { Player } from "./player.ts";
import { Stances } from "./stance.ts";
import { attackCommand, defenceCommand, type Roll } from "./techniques.ts";
import { TEMPERS } from "./temper.ts";

/** Only their options are used, and not what those are worth. */
const STANCES = new Stances(TEMPERS.hard);

/** It attacks only foes, always answers an attack on itself if it can, and protects an ally half of the time. */
export class RandomPlayer implements Player {
  constructor(private readonly rng: Rng) {}

  choose(encounter: Encounter, who: string): Command | null {
    const { fight } = encounter;
    const me = characterIn(encounter, who);
    if (fight?.current !== who || !isStanding(me)) return null;
    const foes = foesOf(encounter, me);
    const [target, banishing] = [this.rng.pick(foes), exorcism(me, foes)];
    if (!target || !hasAction(fight, me, "offensive")) return banishing;
    const roll = this.#roll(encounter, me, "attack", hasAction(fight, me, "defensive"));
    const attack = roll && attackCommand(who, roll, roll.technique.mayFeast ? foes.map(({ id }) => id) : [target.id]);
    const mayRegain = me.type === "spirit" && me.energy.white > 0 && me.corporeality.value < me.corporeality.max;
    const regain: Command | null = mayRegain ? { kind: "regain", who } : null;
    return this.rng.pick([attack, banishing, regain, this.#unfurl(encounter, me)].filter((one) => one !== null));
  }

  answer(encounter: Encounter, who: string, attack: OpenAttack): Command<"challenge"> | null {
    const { fight, characters } = encounter;
    const me = characterIn(encounter, who);
    if (attack.who === who || !isStanding(me) || !hasAction(fight, me, "defensive")) return null;
    const pending = pendingTargets(attack);
    const ally = characters.find(({ id, side }) => side === me.side && pending.includes(id));
    const shielded = pending.includes(who) ? who : this.#coin() && ally?.id;
    const roll = this.#roll(encounter, me, "defence", hasAction(fight, me, "offensive"));
    return shielded && roll ? defenceCommand(who, roll, attack.id, shielded) : null;
  }

  landings(encounter: Encounter, attack: OpenAttack): Command<"resolve">[] {
    const { who, id, limit, resolved } = attack;
    const left = pendingTargets(attack).filter((target) => !isGone(characterIn(encounter, target)));
    while (left.length > limit - resolved.length) left.splice(this.rng.below(left.length), 1);
    const kill = canKill(attack, characterIn(encounter, who)) && this.#coin();
    return left.map((target) => ({ kind: "resolve", who, attack: id, target, kill }));
  }

  #coin(): boolean {
    return this.rng.below(2) === 0;
  }

  /** One of the techniques and one of the amounts of Energy that it can pay for. It uses an Origami that serves. */
  #roll(encounter: Encounter, me: Character, kind: FightRoll, mayGoFull: boolean): Roll | null {
    const rolls = STANCES.of(me, encounter.rules).options(kind);
    const folded = rolls.filter(({ technique }) => technique.origami.length > 0);
    const roll = this.rng.pick(folded.length > 0 ? folded : rolls);
    return roll && { technique: roll.technique, points: roll.points, full: mayGoFull && this.#coin() };
  }

  /** Only while it has none unfurled. */
  #unfurl({ fight, rules }: Encounter, me: Character): Command | null {
    if (me.type !== "soulAgent" || me.origami.unfurled !== null || !mayUnfurl(me, rules)) return null;
    const origami = this.rng.pick(me.kit.origami);
    const action = this.rng.pick(ACTIONS.filter((one) => hasAction(fight, me, one)));
    if (!origami || !action) return null;
    return { kind: "unfurl", who: me.id, origami: origami.id, action, blind: false, faces: [] };
  }
}
