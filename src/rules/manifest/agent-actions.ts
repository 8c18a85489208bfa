// The actions that an Agent takes itself: healing, easing a condition, bringing a Manifestation on, and using an item.
import { listObjections, withoutEvents } from "../engine.ts";
import { useOnce } from "../gear.ts";
import { type Reason, Refusal } from "../refusal.ts";
import { assertCanBeHit } from "./aim.ts";
import { newUse, payAgentAction, whyNoAgentAction } from "./allowance.ts";
import {
  canRemanifest,
  forfeitStat,
  hasFallen,
  isOnField,
  manifestationIn,
  maxLp,
  spaceToAppearOn,
  teamIn,
  withBattle,
  withCondition,
  withManifestation,
  withTeam,
} from "./battle.ts";
import { weightOf } from "./campaign.ts";
import type { Command, CommandHandler } from "./commands.ts";
import { levelOf } from "./conditions.ts";
import { EFFECTS } from "./effects.ts";
import { gainLp } from "./life.ts";
import { conditionIn, type Rules } from "./rulesets.ts";
import type { Battle, ItemUse, Manifestation } from "./state.ts";

/** The objections to an action on a Manifestation, which is always taken by its own Agent. */
function objectionsFor(battle: Battle, who: string, cost: number): Reason[] {
  return listObjections(whyNoAgentAction(battle, teamIn(battle, manifestationIn(battle, who).team), cost));
}

function payFor(battle: Battle, { team }: Manifestation, cost: number): Battle {
  return payAgentAction(battle, teamIn(battle, team), cost);
}

function memberOnField(battle: Battle, id: string): Manifestation {
  const member = manifestationIn(battle, id);
  if (!isOnField(member)) throw new Refusal("offTheField");
  return member;
}

/** The LP that an Agent's healing gives. House rules may leave it none. */
export function healAmount({ healBase, healPerBond }: Rules, { bond }: Pick<Manifestation, "bond">): number {
  return healBase + healPerBond * bond;
}

/** Why its Agent cannot heal a Manifestation that is on the field, whatever actions it has. */
export function whyNoHealing(rules: Rules, member: Manifestation): Reason | null {
  if (healAmount(rules, member) === 0) return "noHealing";
  return member.lp.value >= maxLp(rules, member) ? "fullLp" : null;
}

export const HEAL: CommandHandler<"heal"> = {
  objections: (battle, { who }) => objectionsFor(battle, who, battle.rules.healCost),
  play: (battle, { who }) => {
    const { rules } = battle;
    const member = memberOnField(battle, who);
    const reason = whyNoHealing(rules, member);
    if (reason) throw new Refusal(reason);
    return gainLp(payFor(battle, member, rules.healCost), member, healAmount(rules, member));
  },
};

/** Lowers a condition by the Manifestation's Bond. */
export const EASE: CommandHandler<"ease"> = {
  objections: (battle, { who }) => objectionsFor(battle, who, 1),
  play: (battle, { who, condition }) => {
    const member = memberOnField(battle, who);
    const level = conditionIn(battle.rules, condition) ? levelOf(member.conditions, condition) : 0;
    if (level === 0) throw new Refusal("noCondition");
    const amount = Math.min(member.bond, level);
    return {
      state: withCondition(payFor(battle, member, 1), member, condition, level - amount),
      events: [{ kind: "ease", who, condition, amount }],
    };
  },
};

export function canBringOn(battle: Battle, member: Manifestation): boolean {
  return hasFallen(member) ? canRemanifest(battle.rules, teamIn(battle, member.team), member) : member.benched;
}

/** In actions. Weight counts only where manifesting takes an action. */
export function costToBringOn(rules: Rules, member: Manifestation): number {
  const weight = rules.manifesting ? weightOf(rules, member) : 1;
  return weight * (hasFallen(member) ? rules.remanifestCost : rules.manifestCost);
}

/** The LP that a fallen one comes back with. */
export function remanifestLp(rules: Rules, member: Manifestation): number {
  return Math.min(maxLp(rules, member), rules.remanifestLpBase + rules.remanifestLpPerBond * member.bond);
}

/**
 * Brings on one that is waiting; or one that has fallen, for points of its Type. If someone has taken its space
 * meanwhile, it appears on the nearest free one.
 */
export const BRING_ON: CommandHandler<"bringOn"> = {
  objections: (battle, { who }) => {
    const member = manifestationIn(battle, who);
    const reasons = objectionsFor(battle, who, costToBringOn(battle.rules, member));
    return battle.board && member.space && !spaceToAppearOn(battle, member) ? [...reasons, "blocked"] : reasons;
  },
  play: (battle, { who }) => {
    const { rules } = battle;
    const member = manifestationIn(battle, who);
    const events = [{ kind: "manifest" as const, who }];
    if (isOnField(member)) throw new Refusal("alreadyOnField");
    const appears = { benched: false, space: spaceToAppearOn(battle, member) ?? member.space };
    const pay = (): Battle => payFor(battle, member, costToBringOn(rules, member));
    if (!hasFallen(member)) return { state: withManifestation(pay(), who, appears), events };
    if (!rules.remanifesting || member.captured) throw new Refusal("outOfPlay");
    if (!canBringOn(battle, member)) throw new Refusal("noPointToPay");
    const revived = withManifestation(pay(), who, { ...appears, lp: { value: remanifestLp(rules, member) } });
    return { state: forfeitStat(revived, member, rules.remanifestPoints), events };
  },
};

/** Whether an item would heal one that has lost no LP. */
function healsNothing(battle: Battle, { team, item, target }: Command<"useItem">): boolean {
  const heals = teamIn(battle, team).items.some(({ id, effect }) => id === item && effect.kind === "heal");
  return heals && battle.manifestations.some((one) => one.id === target && one.lp.value >= maxLp(battle.rules, one));
}

/** Pays for an item, which `resolve` then applies. One that gives to its user has the team as its target. */
export const USE_ITEM: CommandHandler<"useItem"> = {
  objections: (battle, command) =>
    listObjections(
      whyNoAgentAction(battle, teamIn(battle, command.team)),
      healsNothing(battle, command) ? "fullLp" : null,
    ),
  play: (battle, { team: id, item: itemId, target }) => {
    const team = teamIn(battle, id);
    const item = team.items.find((one) => one.id === itemId);
    if (!item) throw new Refusal("noSuchItem", { name: id, item: itemId });
    const { effect, name } = item;
    if (effect.kind === "none") throw new Refusal("noEffect", { name });
    const items = team.items.map((one) => (one === item ? useOnce(item) : one));
    if (EFFECTS[effect.kind].meantFor !== "user") assertCanBeHit(battle, target);
    else if (target !== id) throw new Refusal("notTargeted");
    const use: ItemUse = { ...newUse(battle, team, target), kind: "item", effect };
    return withoutEvents(withBattle(withTeam(payAgentAction(battle, team), id, { items }), { use }));
  },
};
