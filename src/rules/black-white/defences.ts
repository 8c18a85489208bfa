// Which defence meets an attack. A defence is the defender's own state, and outlives the card that showed it.
import type { Fight } from "../turn-order.ts";
import { type Character, copyOf, type Fortress, type StandingDefence } from "./character.ts";
import { levelsCancelled } from "./hit.ts";
import type { AttackTime, Encounter, OpenAttack } from "./state.ts";
import { momentOf, turnRound } from "./turn.ts";

/** A character remembers this many of its latest defences, for attacks that are applied late. */
export const DEFENCES_KEPT = 30;

export function attackTime({ fight, characters }: Encounter): AttackTime | null {
  const turns = [];
  for (const character of characters) {
    const round = turnRound(fight, character);
    if (round !== null) turns.push({ who: character.id, round });
  }
  return fight && turns.length > 0 ? { fight: fight.key, turns } : null;
}

export function withDefence(character: Character, defence: StandingDefence): Character {
  // Outside a fight, a defence that answers no attack has nothing to stand against.
  if (defence.answers === null && defence.during === null) return character;
  const next = copyOf(character);
  const defences = [...character.defences, defence];
  next.defences = defences.length > DEFENCES_KEPT ? defences.slice(-DEFENCES_KEPT) : defences;
  return next;
}

/**
 * The defence that was rolled against this very attack; or else the first to have stood at any time since the attack
 * was rolled, which it keeps however late it is applied. A second defence in one turn replaces the first.
 */
export function defenceAgainst(
  fight: Fight | null,
  { id, time, together }: Pick<OpenAttack, "id" | "time" | "together">,
  target: Pick<Character, "id" | "fight" | "defences">,
): StandingDefence | null {
  const answer = target.defences.findLast(
    ({ answers, protects }) => !protects && (answers === id || together?.some((one) => one === answers)),
  );
  if (answer) return answer;
  const then = time?.turns.find(({ who }) => who === target.id);
  const key = time && then ? time.fight : fight?.key;
  const since = then ? then.round : turnRound(fight, target);
  let first: StandingDefence | null = null;
  let firstRound = Infinity;
  for (const defence of target.defences) {
    const { during } = defence;
    if (during && since !== null && during.fight === key && during.round >= since && during.round <= firstRound) {
      first = defence;
      firstRound = during.round;
    }
  }
  return first;
}

/** A defence, and who rolled it if not the one whom it shields. */
export interface Guard {
  readonly defence: StandingDefence;
  readonly protector: string | null;
}

function worthAgainst({ strike }: Pick<OpenAttack, "strike">, defence: StandingDefence): number {
  return strike && !defence.block ? 0 : levelsCancelled(defence);
}

/** The best of the target's own defence and those of its protectors. Only a Block stops a Strike. A tie goes to the target's own. */
export function bestGuard(
  { fight, characters }: Pick<Encounter, "fight" | "characters">,
  attack: Pick<OpenAttack, "id" | "time" | "together" | "strike">,
  target: Pick<Character, "id" | "fight" | "defences">,
): Guard | null {
  const own = defenceAgainst(fight, attack, target);
  let best: Guard | null = own && { defence: own, protector: null };
  for (const { id, defences } of characters) {
    const defence = defences.findLast(({ answers, protects }) => answers === attack.id && protects === target.id);
    if (
      defence &&
      (!best ||
        (worthAgainst(attack, defence) - worthAgainst(attack, best.defence) || defence.total - best.defence.total) > 0)
    )
      best = { defence, protector: id };
  }
  return best;
}

/** The Fortress that undoes a hit's wounds: one that answered the attack, or was rolled in this turn of the tracker. */
export function fortressAgainst(
  fight: Fight | null,
  attack: string,
  { fortress }: Character,
  defence: StandingDefence | null,
): Pick<Fortress, "id" | "secrecy"> | null {
  const holding = fight && fortress?.moment === momentOf(fight) ? fortress : null;
  const roll = defence?.fortress && defence.answers === attack ? defence : holding;
  return roll && { id: roll.id, secrecy: roll.secrecy };
}
