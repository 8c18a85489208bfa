// The rows of a card that holds several attacks.
import { bestGuard } from "../../../rules/black-white/defences.ts";
import { levelsCancelled, levelsCarried } from "../../../rules/black-white/hit.ts";
import { characterIn } from "../../../rules/black-white/state.ts";
import type { CardContext, TargetRow } from "../../core/cards/card-type.ts";
import type { Card } from "../../core/cards/card.ts";
import { targetRows } from "../../core/cards/view.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { formatList, t } from "../../core/text/translate.ts";
import { attacksAgainst, type PostedAttack } from "../challenge/attack.ts";
import { defenderRow, isOnlyForFriends } from "../challenge/defenders.ts";
import { asKnown, encounterAround } from "../challenge/guards.ts";

/** What is left of an attack after the defences that this user knows of. */
function levelsLeft(posted: PostedAttack, target: string): number {
  const { attack } = posted;
  const encounter = asKnown(encounterAround(posted, target), target);
  const defence = bestGuard(encounter, attack, characterIn(encounter, target))?.defence;
  if (attack.strike && !defence?.block) return Number.MAX_SAFE_INTEGER;
  return levelsCarried(attack) - (defence ? levelsCancelled(defence) : 0);
}

/** Defend and Protect answer the worst of the attacks that are left. */
function rowOf(card: Card, row: TargetRow): TargetRow {
  const pending = row.open && actorAt(row.uuid) ? attacksAgainst(card, row.uuid) : [];
  const levels = pending.map((posted) => levelsLeft(posted, row.uuid));
  const worst = pending[levels.indexOf(Math.max(...levels))];
  if (!worst) return row;
  const totals = formatList(
    pending.map(({ attack: { total, strike } }) => (strike ? t("Volley.strike", { total }) : String(total))),
  );
  const guards = pending.flatMap((posted) => defenderRow(posted, row).note?.split("\n") ?? []);
  const waits = isOnlyForFriends(worst, row.uuid) ? [t("Volley.awaitsFriend")] : [];
  return {
    ...defenderRow(worst, row),
    note: [t("Volley.attacked", { totals }), ...new Set(guards), ...waits].join("\n"),
  };
}

export function volleyTargets(card: Card): NonNullable<CardContext["targets"]> {
  const rows = targetRows(card).map((row) => rowOf(card, row));
  return { rows, fixed: true, many: rows.filter(({ mayApply }) => mayApply).length > 1 };
}
