// The rows of an attack's targets on its card.
import { isAntagonist } from "../../../content/appearance.ts";
import { bestGuard, type Guard } from "../../../rules/black-white/defences.ts";
import { characterIn } from "../../../rules/black-white/state.ts";
import type { TargetRow } from "../../core/cards/card-type.ts";
import { THIS_USER } from "../../core/cards/reader.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { refAt } from "../../core/documents/names.ts";
import { t } from "../../core/text/translate.ts";
import type { CharacterModel } from "../character/model.ts";
import { actionsLeftNow, fightAround } from "../encounter/table.ts";
import type { PostedAttack } from "./attack.ts";
import { bystanders, encounterAround, guardsOf, maySee } from "./guards.ts";

/** Those whom this user could send in. A GM owns the whole world, and is offered those at hand if there are any. */
export function ownBystanders(posted: PostedAttack, target: string): CharacterModel[] {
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

/** Whether another of the players' characters could step in for one of theirs: in a combat, one in it with the action left. */
export function awaitsFriend(posted: PostedAttack, target: string): boolean {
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
