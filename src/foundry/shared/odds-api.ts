import * as odds from "../../odds/index.ts";
import { Refusal, tryRule } from "../../rules/refusal.ts";
import { explainRefusal } from "../core/text/notices.ts";

/** Wraps a function so that a Refusal that it throws has its translated sentence as its message. */
function withReadableErrors(calculate: (...given: never[]) => unknown): typeof calculate {
  return (...given) => {
    const answer = tryRule(() => calculate(...given));
    if (answer instanceof Refusal) throw Object.assign(answer, { message: explainRefusal(answer) });
    return answer;
  };
}

/** `game.triptych.odds`. */
export const ODDS_API = Object.fromEntries(
  Object.entries(odds).map(([name, calculate]) => [name, withReadableErrors(calculate)]),
);
