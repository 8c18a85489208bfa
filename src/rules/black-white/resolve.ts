import { Refusal } from "../refusal.ts";
import { heal, isGone, withEnergy } from "./character.ts";
import type { CommandHandler } from "./commands.ts";
import { bestGuard, defenceAgainst, fortressAgainst } from "./defences.ts";
import { energyAfterKill, resolveHit } from "./hit.ts";
import { characterIn, type OpenAttack, pendingTargets, replacing, withParts } from "./state.ts";

function landedOn(attack: OpenAttack, target: string): OpenAttack {
  return { ...attack, resolved: [...attack.resolved, target] };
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
    const attacker = characterIn(encounter, who);
    const target = characterIn(encounter, targetId);
    if (isGone(target)) throw new Refusal("alreadyGone");

    const { defence = null, protector = null } = bestGuard(encounter, attack, target) ?? {};
    const fortress = fortressAgainst(fight, id, target, defenceAgainst(fight, attack, target));
    const { total, talons, levels = 0, strike } = attack;
    const hit = resolveHit(target, { total, talons, levels, strike, kill }, defence, rules.wounds);
    const { target: hurt, parts, struck, killed } = hit;
    const paid = killed ? withEnergy(attacker, energyAfterKill(attacker)) : attacker;
    const characters = replacing(encounter, paid, fortress && !isGone(hurt) ? heal(hurt) : hurt);
    const attacks = encounter.attacks
      .map((open) => (open === attack ? landedOn(attack, targetId) : open))
      .filter((open) => pendingTargets(open).length > 0);
    return {
      state: withParts(encounter, characters, { fight, attacks, rolled: encounter.rolled }),
      events: [{ kind: "hit", who: targetId, parts, struck, killed, defence, protector, fortress }],
    };
  },
};
