// Puts what happened in a battle into words.
import { eventKey } from "../../../lab/manifest/rules-text.ts";
import { teamIn } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { isShipped } from "../../../rules/manifest/conditions.ts";
import { NEXT_HIGHER } from "../../../rules/manifest/emotions.ts";
import type { BattleEvent, BattlePlayed } from "../../../rules/manifest/state.ts";
import type { Result } from "../../core/cards/card-type.ts";
import { refAt } from "../../core/documents/names.ts";
import type { StoredText } from "../../core/text/translate.ts";
import { nameOfCondition } from "../rules/conditions.ts";
import type { TablePlay } from "./table.ts";

function textOf(event: BattleEvent): StoredText {
  const { who, amount = 0, condition = "", emotion, other, text = "" } = event;
  // A shipped condition is named in each reader's language.
  const isOwn = condition !== "" && !isShipped(condition);
  const terms = {
    ...(isShipped(condition) && { condition: `Condition.${condition}` as const }),
    ...(emotion && { emotion: `Emotion.${emotion}` as const }),
  };
  return {
    key: eventKey(event),
    actors: { name: refAt(who), ...(other && { other: refAt(other) }) },
    values: { count: amount, text, ...(isOwn && { condition: nameOfCondition(condition) }) },
    ...(Object.keys(terms).length > 0 && { terms }),
  };
}

/** A Shift has no event of its own. */
export function shiftText({ team, from }: Command<"shift">): StoredText {
  const terms = { from: `Emotion.${from}`, to: `Emotion.${NEXT_HIGHER[from]}` } as const;
  return { key: "Result.shifts", actors: { name: refAt(team) }, terms };
}

/** That an Agent is beaten comes last. Wild ones have no name to be beaten under. */
export function linesOf({ state, events }: BattlePlayed): StoredText[] {
  const beaten = events.filter(({ kind, who }) => kind === "beaten" && !teamIn(state, who).wild);
  return [...events.filter(({ kind }) => kind !== "beaten"), ...beaten].map(textOf);
}

/** The first thing that happened leads the card. With nothing to tell, the card says so of `subject`. */
export function resultOf(played: TablePlay, subject: string): Result {
  const nothing: StoredText = { key: "Event.nothing", actors: { name: refAt(subject) } };
  const [headline = nothing, ...lines] = linesOf(played);
  return { changes: played.changes, objections: played.objections, headline, lines };
}
