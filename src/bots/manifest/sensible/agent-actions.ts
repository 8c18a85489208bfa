// The sensible bot's uses for an action of the Agent's own.
import { isUsedUp } from "../../../rules/gear.ts";
import { canBringOn } from "../../../rules/manifest/agent-actions.ts";
import { whyNoAgentAction } from "../../../rules/manifest/allowance.ts";
import { hasFallen, isOnField } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { EFFECTS } from "../../../rules/manifest/effects.ts";
import { objections } from "../../../rules/manifest/engine.ts";
import type { Fighter } from "./battle-view.ts";
import type { Situation } from "./situation.ts";
import { isWounded, worthOfEffects, worthOfHealing } from "./worth.ts";

/** More than any other action is worth. */
const URGENT = 100;
/** An item counts for less than its effect, since one that is kept may be worth more later. */
const ITEM_DISCOUNT = 0.8;
const WORTH_PER_SEETHING_EASED = 0.7;

/** Urgent with no one on the field. Otherwise worth most for a better fighter, and with a pool, where all may act. */
function worthOfBringingOn({ battle, members }: Situation, { current, threat }: Fighter): number {
  const strongest = members.find((one) => isOnField(one.current));
  if (!strongest) return URGENT + threat;
  const lpRegained = hasFallen(current) ? current.bond : 0;
  return 3 * Math.max(0, threat - strongest.threat) + lpRegained / 2 + (battle.rules.pool ? 2 : 0.2);
}

/** The Agent's best action, if one is worth more than `toBeat`. */
export function bestAgentAction(situation: Situation, toBeat: number): Command | null {
  const { battle, team, members, allies, foes, heals } = situation;
  if (team.wild || whyNoAgentAction(battle, team)) return null;
  let best: Command | null = null;
  let most = toBeat;
  for (const member of members) {
    const { current } = member;
    const who = current.id;
    if (!isOnField(current)) {
      const worth = canBringOn(battle, current) ? worthOfBringingOn(situation, member) : 0;
      const command = { kind: "bringOn", who } as const;
      // The map may have no room for it.
      if (worth > most && objections(battle, command).length === 0) [best, most] = [command, worth];
      continue;
    }
    const healing = isWounded(current) ? worthOfHealing(current, current.bond) : 0;
    if (healing > most && (heals.mayHeal(who) || heals.isOuthealed(team.side, members.length)))
      [best, most] = [{ kind: "heal", who }, healing];
    const easing = WORTH_PER_SEETHING_EASED * Math.min(current.bond, current.conditions.seething);
    if (easing > most) [best, most] = [{ kind: "ease", who, condition: "seething" }, easing];
  }
  for (const item of team.items) {
    if (isUsedUp(item)) continue;
    const effects = [item.effect];
    const isForAllies = EFFECTS[item.effect.kind].meantFor === "ally";
    for (const target of isForAllies ? allies : foes) {
      const worth = ITEM_DISCOUNT * worthOfEffects(effects, target, team.side);
      if (worth > most)
        [best, most] = [{ kind: "useItem", team: team.id, item: item.id, target: target.current.id }, worth];
    }
  }
  return best;
}
