// Unfurling an Origami, with Risk imbalance once the free uses are gone.
import { type Dice, matchFaces } from "../dice.ts";
import { gmDecides, listObjections, withoutEvents } from "../engine.ts";
import { assertOneOf, Refusal } from "../refusal.ts";
import { isWaiting } from "../turn-order.ts";
import { ACTIONS, copyOf } from "./character.ts";
import type { CommandHandler } from "./commands.ts";
import { assertCanFold, imbalanceDice, unfurl, withOrigami } from "./origami.ts";
import { SIDES } from "./outcome.ts";
import { characterIn, type Encounter, type EncounterPlayed, whyNotAct, withCharacters } from "./state.ts";
import { currentTurn, takeActions } from "./turn.ts";

function dice(encounter: Encounter, { who }: { who: string }): Dice[] {
  const agent = characterIn(encounter, who);
  assertCanFold(agent);
  const number = encounter.rules.origamiUses === "roll" ? null : imbalanceDice(agent);
  return number === null ? [] : [{ number, sides: SIDES }];
}

function reveal(
  encounter: Encounter,
  { who, origami, faces }: { who: string; origami: string; faces: readonly number[] },
): EncounterPlayed {
  const agent = characterIn(encounter, who);
  assertCanFold(agent);
  const unfurled =
    encounter.rules.origamiUses === "roll"
      ? withOrigami(agent, origami, agent.origami.uses)
      : unfurl(agent, origami, faces);
  return {
    state: withCharacters(encounter, unfurled ?? agent),
    events: [{ kind: unfurled ? "unfurls" : "staysFolded", who }],
  };
}

/** Unfurls for one action, which is used even by an agent who fails Risk imbalance and cannot pay. */
export const UNFURL: CommandHandler<"unfurl"> = {
  objections: (encounter, { who, action }) => {
    assertOneOf(ACTIONS, action);
    const isEarly = action === "offensive" && isWaiting(encounter.fight, who);
    return [...whyNotAct(encounter, who, [action]), ...listObjections(isEarly ? "notYourTurn" : null)];
  },
  dice,
  play: (encounter, command) => {
    const { who, origami, action, blind, faces } = command;
    const agent = characterIn(encounter, who);
    const risked = dice(encounter, command);
    assertOneOf(ACTIONS, action);
    if (!agent.kit.origami.some(({ id }) => id === origami))
      throw new Refusal("noSuchItem", { name: who, item: origami });
    matchFaces(risked, faces);
    const acted = copyOf(agent);
    acted.turn = takeActions(agent.turn, currentTurn(encounter.fight, agent), [action]);
    const paid = withCharacters(encounter, acted);
    return blind && risked.length > 0 ? withoutEvents(paid) : reveal(paid, command);
  },
};

export const REVEAL_UNFURL: CommandHandler<"revealUnfurl"> = { objections: gmDecides, play: reveal };
