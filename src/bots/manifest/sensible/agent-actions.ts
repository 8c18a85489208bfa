// The sensible bot's uses for an action of the Agent's own.
import { isUsedUp } from "../../../rules/gear.ts";
import { canBringOn, costToBringOn, healAmount, remanifestLp } from "../../../rules/manifest/agent-actions.ts";
import { whyNoAgentAction } from "../../../rules/manifest/allowance.ts";
import { hasFallen, isOnField } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { levelOf } from "../../../rules/manifest/conditions.ts";
import { meantFor } from "../../../rules/manifest/effects.ts";
import { objections } from "../../../rules/manifest/engine.ts";
import type { Fighter } from "./battle-view.ts";
import type { Situation } from "./situation.ts";
import { isWounded, worthOfEffects, worthOfHealing } from "./worth.ts";

/** More than any other action is worth. */
const URGENT = 100;
/** An item counts for less than its effect, since one that is kept may be worth more later. */
const ITEM_DISCOUNT = 0.8;
/** For each LP that a condition would have cost at the end of a turn. */
const WORTH_PER_LP_SPARED = 0.7;

/** Urgent with no one on the field. Otherwise worth most for a better fighter, and with a pool, where all may act. */
function worthOfBringingOn({ battle, members }: Situation, { current, threat }: Fighter): number {
  const { rules } = battle;
  const strongest = members.find((one) => isOnField(one.current));
  if (!strongest) return URGENT + threat;
  const lpRegained = hasFallen(current) ? remanifestLp(rules, current) : 0;
  const worth = 3 * Math.max(0, threat - strongest.threat) + lpRegained / 2 + (rules.pool ? 2 : 0.2);
  return worth / costToBringOn(rules, current);
}

/** The Agent's best action, if one is worth more than `toBeat`. */
export function bestAgentAction(situation: Situation, toBeat: number): Command | null {
  const { battle, team, members, allies, foes, heals } = situation;
  const { rules } = battle;
  if (team.wild || whyNoAgentAction(battle, team)) return null;
  let best: Command | null = null;
  let most = toBeat;
  for (const member of members) {
    const { current } = member;
    const who = current.id;
    if (!isOnField(current)) {
      const worth = canBringOn(battle, current) ? worthOfBringingOn(situation, member) : 0;
      if (worth <= most) continue;
      const command = { kind: "bringOn", who } as const;
      // The map may have no room for it.
      if (objections(battle, command).length === 0) [best, most] = [command, worth];
      continue;
    }
    const healing = isWounded(rules, current)
      ? worthOfHealing(rules, current, healAmount(rules, current)) / rules.healCost
      : 0;
    const mayHeal = healing > most && (heals.mayHeal(who) || heals.isOuthealed(team.side, members.length));
    if (mayHeal && !whyNoAgentAction(battle, team, rules.healCost)) [best, most] = [{ kind: "heal", who }, healing];
    for (const { id: condition, amount } of rules.conditionsWith.lpAtTurnEnd) {
      const easing = WORTH_PER_LP_SPARED * amount * Math.min(current.bond, levelOf(current.conditions, condition));
      if (easing > most) [best, most] = [{ kind: "ease", who, condition }, easing];
    }
  }
  for (const item of team.items) {
    if (isUsedUp(item) || item.effect.kind === "swap") continue;
    const effects = [item.effect];
    const isForAllies = meantFor(rules, item.effect) === "ally";
    for (const target of isForAllies ? allies : foes) {
      const worth = ITEM_DISCOUNT * worthOfEffects(rules, effects, target, team.side);
      if (worth > most)
        [best, most] = [{ kind: "useItem", team: team.id, item: item.id, target: target.current.id }, worth];
    }
  }
  return best;
}
