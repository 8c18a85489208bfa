// The encounter that a bot is shown at the table, and whom the program plays in it.
import { play } from "../../../rules/black-white/engine.ts";
import { characterIn, type Encounter, type OpenAttack, pendingTargets } from "../../../rules/black-white/state.ts";
import { endingOf } from "../../../rules/black-white/victory.ts";
import { Refusal, tryRule } from "../../../rules/refusal.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { refAt } from "../../core/documents/names.ts";
import { currentGroup } from "../../shared/program/game-program.ts";
import { fightIn, readEncounter } from "../encounter/table.ts";

/** Everyone on a tracker. Copies share a turn, so `acting` is taken to be the one whom the tracker is at. */
export function encounterIn(
  combat: Combat.Implementation,
  attacks: readonly OpenAttack[] = [],
  acting?: string,
): Encounter {
  const fight = fightIn(combat);
  const attackers = attacks.map(({ who }) => who);
  return { ...readEncounter(attackers, null, { ...fight, current: acting ?? fight.current }), attacks };
}

/** Leaves out the foes who are hidden, or are in Whispered Presence, unless one of them is attacking. */
export function asSeenBy(who: string, encounter: Encounter): Encounter {
  const { side } = characterIn(encounter, who);
  const attackers = new Set(encounter.attacks.map((attack) => attack.who));
  const characters = encounter.characters.filter(
    ({ id, side: its, whispering }) => its === side || attackers.has(id) || !(whispering || refAt(id).hidden),
  );
  return { ...encounter, characters };
}

/** The fight as if its open attacks had landed, so that copies do not all set on one who is already done for. */
export function asIfLanded(encounter: Encounter): Encounter {
  let state = encounter;
  for (const attack of encounter.attacks) {
    for (const target of pendingTargets(attack)) {
      const command = { kind: "resolve", who: attack.who, attack: attack.id, target, kill: false } as const;
      const before = state;
      const played = tryRule(() => play(before, command));
      if (!(played instanceof Refusal)) state = played.state;
    }
  }
  return endingOf(state) ? encounter : { ...state, attacks: encounter.attacks };
}

/** Those who could answer an attack, in the order in which they are asked: its targets, and then their allies. */
export function defendersAgainst(encounter: Encounter, { targets }: OpenAttack): string[] {
  const attacked = encounter.characters.filter(({ id }) => targets.includes(id));
  const allies = encounter.characters.filter((one) => attacked.some(({ side }) => side === one.side));
  return [...new Set([...attacked, ...allies])].map(({ id }) => id);
}

export function isPlayers(uuid: string): boolean {
  return actorAt(uuid)?.hasPlayerOwner ?? false;
}

/** Those who have still to act in the turn that the tracker is at: its combatant, and the copies who follow it. */
export function actingIn(combat: Combat.Implementation): string[] {
  const { combatants = [] } = currentGroup(combat) ?? {};
  const from = combatants.findIndex((combatant) => combatant === combat.combatant);
  return combatants.slice(from).flatMap(({ actor }) => actor?.uuid ?? []);
}
