// Defend and Protect, and when nobody is left to wait for.
import { bestGuard } from "../../../rules/black-white/defences.ts";
import { resolveHit } from "../../../rules/black-white/hit.ts";
import { SUCCESS } from "../../../rules/black-white/outcome.ts";
import { characterIn, pendingTargets } from "../../../rules/black-white/state.ts";
import { same } from "../../../rules/changes.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { CardAction } from "../../core/cards/card-type.ts";
import type { Card } from "../../core/cards/card.ts";
import { THIS_USER } from "../../core/cards/reader.ts";
import { pickOne } from "../../core/dialogs/pick.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { refAt, refOf } from "../../core/documents/names.ts";
import { sideOf } from "../../core/documents/tracker.ts";
import { t } from "../../core/text/translate.ts";
import { usualLevel } from "../../shared/program/settings.ts";
import type { CharacterModel } from "../character/model.ts";
import { characterAt } from "../encounter/table.ts";
import { attackNamed, type PostedAttack } from "./attack.ts";
import { awaitsFriend, ownBystanders } from "./defenders.ts";
import { encounterAround, guardsOf } from "./guards.ts";

async function protect(posted: PostedAttack | null, target: string): Promise<unknown> {
  if (!posted) throw new Refusal("tooLateToDefend");
  const side = sideOf(characterAt(target).parent);
  const isFoe = ({ parent }: CharacterModel): number => Number(sideOf(parent) !== side);
  const options = ownBystanders(posted, target)
    .toSorted((one, other) => isFoe(one) - isFoe(other))
    .map(({ parent, state }) => ({
      value: parent.uuid,
      label: refOf(parent).name,
      note: `${t("Quality.defensive")} ${state.qualities.defensive}`,
    }));
  const title = t("Challenge.protectTitle", { name: THIS_USER.nameOf(refAt(target)) });
  const question = { title, legend: t("Challenge.whoProtects"), button: t("Challenge.protect") };
  const who = await pickOne({ game: "black-white", ...question }, options);
  return who && characterAt(String(who)).roll({ quality: "defensive", answers: posted.attack.id, protects: target });
}

async function letProgramDefend(posted: PostedAttack | null, target: string): Promise<void> {
  if (!posted) throw new Refusal("tooLateToDefend");
  const { defendTarget } = await import("../program/defend.ts");
  const hasRolled = await defendTarget(posted, target, (who) => (actorAt(who)?.hasPlayerOwner ? null : usualLevel()));
  if (!hasRolled) throw new Refusal("noDefenceLeft");
}

/** What the buttons of a `defenderRow` do. */
export function defenderActions(card: Card): Record<"answer" | "stepIn" | "delegate", CardAction> {
  return {
    answer: ({ target = "", answers }) => characterAt(target).roll({ answers: answers || card.id }),
    delegate: ({ target = "", answers }) => letProgramDefend(attackNamed(answers || card.id, target), target),
    stepIn: ({ target = "", answers }) => protect(attackNamed(answers || card.id, target), target),
  };
}

/**
 * The targets on whom a hit may land unasked: it is stopped, or they have defended and no friend could step in. A Strike
 * may still be Blocked or made to kill, and spare targets are to be chosen among.
 */
export function settledTargets(posted: PostedAttack): string[] {
  const { attack } = posted;
  if (attack.total < SUCCESS || attack.strike || attack.targets.length > attack.limit) return [];
  return pendingTargets(attack).filter((uuid) => {
    const encounter = encounterAround(posted, uuid);
    const guards = guardsOf(encounter, posted, uuid);
    if (guards.length === 0) return false;
    const target = characterIn(encounter, uuid);
    const defence = bestGuard(encounter, attack, target)?.defence ?? null;
    const isStopped = same(
      target,
      resolveHit(target, { ...attack, kill: false }, defence, encounter.rules.wounds).target,
    );
    return isStopped || (guards.some(({ protector }) => !protector) && !awaitsFriend(posted, uuid));
  });
}
