// The rows, the buttons and Apply of a card that holds several attacks.
import { bestGuard } from "../../../rules/black-white/defences.ts";
import { levelsCancelled, levelsCarried } from "../../../rules/black-white/hit.ts";
import { characterIn } from "../../../rules/black-white/state.ts";
import { landTogether } from "../../../rules/black-white/volley.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { CardContext, Result, TargetRow } from "../../core/cards/card-type.ts";
import type { Card } from "../../core/cards/card.ts";
import { targetRows } from "../../core/cards/view.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { refAt } from "../../core/documents/names.ts";
import { formatList, t } from "../../core/text/translate.ts";
import { attacksAgainst, type PostedAttack } from "../challenge/attack.ts";
import { defenderActions, defenderRow, isOnlyForFriends, settledTargets } from "../challenge/defenders.ts";
import { asKnown, encounterAround, encounterOfAll, guardsOf } from "../challenge/guards.ts";
import { headlineOf, linesOfHit } from "../challenge/hit.ts";
import { cardIdOf } from "../challenge/roll-ids.ts";
import { changesOf } from "../encounter/table.ts";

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

/** Lands each attack on one target in turn. That of an attacker whose token has been deleted is dropped. */
function resultOnTarget(card: Card, target: string): Result {
  const pending = attacksAgainst(card, target);
  if (pending.length === 0) throw new Refusal("nothingToApply");
  const [first, ...rest] = pending.filter(({ attack }) => actorAt(attack.who));
  if (!first) return { changes: [], headline: { key: "Result.unharmed", actors: { name: refAt(target) } } };
  const before = encounterOfAll([first, ...rest], target);
  const killing = pending.filter(({ kill }) => kill).map(({ attack }) => attack.id);
  const { state: after, hits } = landTogether(before, target, killing);
  const command = { kind: "resolve", who: first.attack.who, attack: first.attack.id, target, kill: false } as const;
  const weighed = [first, ...rest].flatMap((posted) => guardsOf(before, posted, target).map(({ defence }) => defence));
  const guards = hits.flatMap(({ defence, fortress }) => [defence, fortress]).filter((guard) => guard !== null);
  return {
    changes: changesOf(command, before, after),
    headline: headlineOf(characterIn(before, target), characterIn(after, target)),
    lines: hits.flatMap(linesOfHit),
    restsOn: [...new Set(guards.map(({ id }) => cardIdOf(id)))],
    secret: [...weighed, ...guards].some(({ secrecy }) => secrecy === "blind"),
  };
}

export const VOLLEY = {
  targets: (card: Card): NonNullable<CardContext["targets"]> => {
    const rows = targetRows(card).map((row) => rowOf(card, row));
    return { rows, fixed: true, many: rows.filter(({ mayApply }) => mayApply).length > 1 };
  },
  actions: defenderActions,
  resultOnTarget,
  settledTargets: (card: Card): string[] =>
    card.common.targets
      .map(({ uuid }) => uuid)
      .filter((uuid) => attacksAgainst(card, uuid).every((posted) => settledTargets(posted).includes(uuid))),
};
