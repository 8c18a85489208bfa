// An attack's targets on its card: their rows, Defend and Protect, and when nobody is left to wait for.
import { isAntagonist } from "../../../content/appearance.ts";
import { bestGuard, type Guard } from "../../../rules/black-white/defences.ts";
import { resolveHit } from "../../../rules/black-white/hit.ts";
import { SUCCESS } from "../../../rules/black-white/outcome.ts";
import { characterIn, pendingTargets } from "../../../rules/black-white/state.ts";
import { same } from "../../../rules/changes.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { CardAction, TargetRow } from "../../core/cards/card-type.ts";
import type { Card } from "../../core/cards/card.ts";
import { THIS_USER } from "../../core/cards/reader.ts";
import { pickOne } from "../../core/dialogs/pick.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { refAt, refOf } from "../../core/documents/names.ts";
import { sideOf } from "../../core/documents/tracker.ts";
import { t } from "../../core/text/translate.ts";
import { usualLevel } from "../../shared/program/settings.ts";
import type { CharacterModel } from "../character/model.ts";
import { actionsLeftNow, characterAt, fightAround } from "../encounter/table.ts";
import { attackNamed, type PostedAttack } from "./attack.ts";
import { bystanders, encounterAround, guardsOf, maySee } from "./guards.ts";

/** Those whom this user could send in. A GM owns the whole world, and is offered those at hand if there are any. */
function ownBystanders(posted: PostedAttack, target: string): CharacterModel[] {
  const owned = bystanders(posted, target).filter(({ character }) => character.parent.isOwner);
  const near = owned.filter(({ isNear }) => isNear);
  return (game.user.isGM && near.length > 0 ? near : owned).map(({ character }) => character);
}

function describeGuard({ defence, protector }: Guard, counts: boolean): string {
  const total = maySee(defence) ? defence.total : "?";
  const text = protector
    ? t("Challenge.protectedBy", { name: THIS_USER.nameOf(refAt(protector)), total })
    : t("Challenge.defended", { total });
  return counts ? t("Challenge.counts", { text }) : text;
}

/** A target's row, with the defences that Apply would weigh, by the same rule. */
export function defenderRow(posted: PostedAttack, row: TargetRow): TargetRow {
  if (!row.open || !actorAt(row.uuid)) return row;
  const encounter = encounterAround(posted, row.uuid);
  const guards = guardsOf(encounter, posted, row.uuid);
  // Which roll counts would tell how a secret one compares.
  const isCompared = guards.length > 1 && guards.every(({ defence }) => maySee(defence));
  const best = isCompared ? bestGuard(encounter, posted.attack, characterIn(encounter, row.uuid)) : null;
  const isUndefended = guards.every(({ protector }) => protector);
  return {
    ...row,
    answers: posted.attack.id,
    answer: row.owned && isUndefended ? t("Challenge.defend") : null,
    delegate: isUndefended && game.user.isGM && isAntagonist(actorAt(row.uuid)?.system) ? t("Program.defend") : null,
    stepIn: ownBystanders(posted, row.uuid).length > 0 ? t("Challenge.protect") : null,
    note: guards.map((guard) => describeGuard(guard, guard.defence === best?.defence)).join("\n") || null,
  };
}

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

/** Whether another of the players' characters could step in for one of theirs: in a combat, one in it with the action left. */
function awaitsFriend(posted: PostedAttack, target: string): boolean {
  if (!actorAt(target)?.hasPlayerOwner) return false;
  const isFighting = fightAround(target) !== null;
  return bystanders(posted, target).some(
    ({ character }) =>
      character.parent.hasPlayerOwner && (actionsLeftNow(character)?.includes("defensive") ?? !isFighting),
  );
}

/** Whether a target has defended, and the hit waits only because a friend could still step in. */
export function isOnlyForFriends(posted: PostedAttack, target: string): boolean {
  const hasDefended = guardsOf(encounterAround(posted, target), posted, target).some(({ protector }) => !protector);
  return hasDefended && awaitsFriend(posted, target);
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
