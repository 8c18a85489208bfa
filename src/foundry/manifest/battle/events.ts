// Puts what happened in a battle into words.
import { teamIn } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { NEXT_HIGHER } from "../../../rules/manifest/emotions.ts";
import type { BattleEvent, BattlePlayed } from "../../../rules/manifest/state.ts";
import type { Result } from "../../core/cards/card-type.ts";
import { refAt } from "../../core/documents/names.ts";
import type { StoredText } from "../../core/text/translate.ts";
import type { TablePlay } from "./table.ts";

function textOf({ kind, who, amount = 0, condition, text = "" }: BattleEvent): StoredText {
  const values = { count: amount, text };
  return {
    key: `Event.${kind}`,
    actors: { name: refAt(who) },
    values,
    ...(condition ? { terms: { condition: `Condition.${condition}` } } : {}),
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
