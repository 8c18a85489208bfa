// The actions that an Agent takes itself: healing, easing a condition, bringing a Manifestation on, and using an item.
import { listObjections, withoutEvents } from "../engine.ts";
import { useOnce } from "../gear.ts";
import { type Reason, Refusal } from "../refusal.ts";
import { CONDITIONS } from "./ability.ts";
import { payAgentAction, whyNoAgentAction } from "./allowance.ts";
import {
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
import type { Command, CommandHandler } from "./commands.ts";
import { EFFECTS, gainLp } from "./effects.ts";
import { fightKeyOf } from "./fight.ts";
import type { Battle, ItemUse, Manifestation } from "./state.ts";
import { assertCanBeHit, newUseId } from "./use.ts";
import { canRemanifest } from "./victory.ts";

/** The objections to an action on a Manifestation, which is always taken by its own Agent. */
function objections(battle: Battle, { who }: { who: string }): Reason[] {
  return listObjections(whyNoAgentAction(battle, teamIn(battle, manifestationIn(battle, who).team)));
}

function payFor(battle: Battle, { team }: Manifestation): Battle {
  return payAgentAction(battle, teamIn(battle, team));
}

function memberOnField(battle: Battle, id: string): Manifestation {
  const member = manifestationIn(battle, id);
  if (!isOnField(member)) throw new Refusal("offTheField");
  return member;
}

/** Heals by the Manifestation's Bond. */
export const HEAL: CommandHandler<"heal"> = {
  objections,
  play: (battle, { who }) => {
    const member = memberOnField(battle, who);
    if (member.lp.value >= maxLp(member)) throw new Refusal("fullLp");
    return gainLp(payFor(battle, member), member, member.bond);
  },
};

/** Lowers a condition by the Manifestation's Bond. */
export const EASE: CommandHandler<"ease"> = {
  objections,
  play: (battle, { who, condition }) => {
    const member = memberOnField(battle, who);
    if (!CONDITIONS.includes(condition) || member.conditions[condition] === 0) throw new Refusal("noCondition");
    const amount = Math.min(member.bond, member.conditions[condition]);
    return {
      state: withCondition(payFor(battle, member), member, condition, member.conditions[condition] - amount),
      events: [{ kind: "ease", who, condition, amount }],
    };
  },
};

export function canBringOn(battle: Battle, member: Manifestation): boolean {
  return hasFallen(member) ? canRemanifest(battle, teamIn(battle, member.team), member) : member.benched;
}

/**
 * Brings on one that is waiting; or one that has fallen, for a point of its Type and with LP equal to its Bond.
 * If someone has taken its space meanwhile, it appears on the nearest free one.
 */
export const BRING_ON: CommandHandler<"bringOn"> = {
  objections: (battle, command) => {
    const member = manifestationIn(battle, command.who);
    const lacksRoom = battle.board && member.space && !spaceToAppearOn(battle, member);
    return lacksRoom ? [...objections(battle, command), "blocked"] : objections(battle, command);
  },
  play: (battle, { who }) => {
    const member = manifestationIn(battle, who);
    const events = [{ kind: "manifest" as const, who }];
    if (isOnField(member)) throw new Refusal("alreadyOnField");
    const appears = { benched: false, space: spaceToAppearOn(battle, member) ?? member.space };
    if (!hasFallen(member)) return { state: withManifestation(payFor(battle, member), who, appears), events };
    if (!battle.rules.remanifesting) throw new Refusal("outOfPlay");
    if (!canBringOn(battle, member)) throw new Refusal("noPointToPay");
    const revived = withManifestation(payFor(battle, member), who, { ...appears, lp: { value: member.bond } });
    return { state: forfeitStat(revived, member), events };
  },
};

/** Whether an item would heal one that has lost no LP. */
function healsNothing(battle: Battle, { team, item, target }: Command<"useItem">): boolean {
  const heals = teamIn(battle, team).items.some(({ id, effect }) => id === item && effect.kind === "heal");
  return heals && battle.manifestations.some((one) => one.id === target && one.lp.value >= maxLp(one));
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
    const use: ItemUse = {
      kind: "item",
      id: newUseId(team),
      user: id,
      fight: fightKeyOf(battle, team),
      turn: team.turn.key,
      burst: false,
      targets: [target],
      resolved: [],
      effect,
    };
    return withoutEvents(withBattle(withTeam(payAgentAction(battle, team), id, { items }), { use }));
  },
};
