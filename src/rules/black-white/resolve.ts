import { Refusal } from "../refusal.ts";
import { type Character, flowOf, heal, isGone } from "./character.ts";
import type { CommandHandler } from "./commands.ts";
import { bestGuard, defenceAgainst, fortressAgainst } from "./defences.ts";
import { flow, spend } from "./energy.ts";
import { resolveHit } from "./hit.ts";
import { characterIn, pendingTargets, withCharacters } from "./state.ts";

/** Killing outright costs a point of the attacker's tainted colour. */
export function energyAfterKill(attacker: Character): Character["energy"] {
  const faction = flowOf(attacker);
  return spend(attacker.energy, faction, { [flow(faction).tainted]: 1 });
}

/** Lands an open attack on one target. The point for a kill is paid only if the Strike gets through. */
export const RESOLVE: CommandHandler<"resolve"> = {
  objections: () => [],
  play: (encounter, { who, attack: id, target: targetId, kill }) => {
    const { fight, rules } = encounter;
    const attack = encounter.attacks.find((open) => open.id === id && open.who === who);
    if (!attack) throw new Refusal("nothingToApply");
    if (!attack.targets.includes(targetId)) throw new Refusal("notTargeted");
    if (attack.resolved.includes(targetId)) throw new Refusal("alreadyApplied");
    if (attack.resolved.length >= attack.limit) throw new Refusal("tooManyTargets", { count: attack.limit });
    if (kill && !(attack.strike && attack.mayKill)) throw new Refusal("noKill");
    if (who === targetId) throw new Refusal("selfTarget");
    const [attacker, target] = [characterIn(encounter, who), characterIn(encounter, targetId)];
    if (isGone(target)) throw new Refusal("alreadyGone");

    const { defence = null, protector = null } = bestGuard(encounter, attack, target) ?? {};
    const fortress = fortressAgainst(fight, id, target, defenceAgainst(fight, attack, target));
    const { target: hurt, ...hit } = resolveHit(target, { ...attack, kill }, defence, rules.wounds);
    const energy = hit.killed ? energyAfterKill(attacker) : attacker.energy;
    const attacks = encounter.attacks
      .map((open) => (open === attack ? { ...attack, resolved: [...attack.resolved, targetId] } : open))
      .filter((open) => pendingTargets(open).length > 0);
    const landed = withCharacters(encounter, { ...attacker, energy }, fortress && !isGone(hurt) ? heal(hurt) : hurt);
    return {
      state: { ...landed, attacks },
      events: [{ kind: "hit", who: targetId, ...hit, defence, protector, fortress }],
    };
  },
};
