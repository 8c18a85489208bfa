// Capturing a wild Manifestation: a roll, which `resolve` then applies. Joining the team is in campaign.ts.
import { type Dice, matchFaces } from "../dice.ts";
import { listObjections, withoutEvents } from "../engine.ts";
import { Refusal } from "../refusal.ts";
import { assertCanBeHit } from "./aim.ts";
import { newUse, payAgentAction, whyNoAgentAction } from "./allowance.ts";
import { manifestationIn, maxLp, teamIn, withBattle, withManifestation } from "./battle.ts";
import { gapBetween } from "./board.ts";
import type { Command, CommandHandler } from "./commands.ts";
import { beatenEvents } from "./life.ts";
import type { Rules } from "./rulesets.ts";
import type { Battle, BattlePlayed, CaptureUse, Manifestation } from "./state.ts";

/** A d6 for each point of the Agent's stat for the wild one's Type, and at least one. */
export function captureDice(stat: number): Dice {
  return { number: Math.max(1, stat), sides: 6 };
}

export function beatsTier(face: number, tier: number): boolean {
  return face > tier;
}

/** Whether it has at most half of its LP. */
function isWeakened(rules: Rules, one: Manifestation): boolean {
  return 2 * one.lp.value <= maxLp(rules, one);
}

function diceOf(battle: Battle, { team, target }: Command<"capture">): Dice[] {
  return [captureDice(teamIn(battle, team).stats[manifestationIn(battle, target).emotion])];
}

export const CAPTURE: CommandHandler<"capture"> = {
  objections: (battle, { team: id, target }) => {
    const [team, wild] = [teamIn(battle, id), manifestationIn(battle, target)];
    return listObjections(
      whyNoAgentAction(battle, team),
      gapBetween(battle, team, wild) <= 1 ? null : "notBeside",
      isWeakened(battle.rules, wild) ? null : "notWeakened",
    );
  },
  dice: diceOf,
  play: (battle, command) => {
    const [team, wild] = [teamIn(battle, command.team), manifestationIn(battle, command.target)];
    if (!teamIn(battle, wild.team).wild) throw new Refusal("notWild");
    assertCanBeHit(battle, wild.id);
    const use: CaptureUse = {
      ...newUse(battle, team, wild.id),
      kind: "capture",
      dice: matchFaces(diceOf(battle, command), command.faces),
      atAnyLp: !isWeakened(battle.rules, wild),
    };
    return withoutEvents(withBattle(payAgentAction(battle, team), { use }));
  },
};

/** One that is captured leaves the fight. That is no fall, so it sets off no reaction. */
export function resolveCapture(battle: Battle, { dice, atAnyLp, user }: CaptureUse, wild: Manifestation): BattlePlayed {
  const who = wild.id;
  if (!atAnyLp && !isWeakened(battle.rules, wild)) return { state: battle, events: [{ kind: "tooStrong", who }] };
  if (!dice.some(({ face }) => beatsTier(face, wild.tier))) return { state: battle, events: [{ kind: "escape", who }] };
  const state = withManifestation(battle, who, { lp: { value: 0 }, shield: 0, captured: true });
  return { state, events: [{ kind: "capture", who, other: user }, ...beatenEvents(state, wild.team)] };
}
