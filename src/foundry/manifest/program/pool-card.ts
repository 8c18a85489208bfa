import { same } from "../../../rules/changes.ts";
import type { Turn } from "../../../rules/manifest/state.ts";
import { ResultCard } from "../../core/cards/result-card.ts";
import { modelsOf } from "../../core/documents/lookup.ts";
import type { ProgramTurn } from "../../shared/program/game-program.ts";

const RECENT_MESSAGES = 20;

/** The card on which the tracker rolled this turn's pool, if it tells nothing else and no die has been touched since. */
export function poolCardOf(team: string, { pool }: Turn): ProgramTurn["opening"] {
  const card = modelsOf(game.messages.contents.slice(-RECENT_MESSAGES), ResultCard).findLast(
    ({ actor, final }) => final && actor.uuid === team,
  );
  const isOfThisPool = card?.receipt.changes.some(({ field, after }) => field === "turn.pool" && same(after, pool));
  if (!card || !isOfThisPool || card.lines.length > 0) return null;
  const dice = pool.map(({ face, sides }) => ({ face, sides }));
  return { card, step: { headline: card.headline, dice, score: null, lines: [] } };
}
