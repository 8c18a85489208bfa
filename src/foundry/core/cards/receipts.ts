// Foundry has no transactions. So a card's changes are stored on it as a receipt before they are written, and each
// document is stamped as it is written. An interrupted step then knows exactly what is left to finish or to undo.
import type { Fields } from "../../../content/fields.ts";
import { type Change, hasLapsed, netChanges, planWrite, reversed, type WritePlan } from "../../../rules/changes.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { nameOfSubject, readSource, subjectAt } from "../documents/source.ts";
import { withWriteLock } from "../documents/write-lock.ts";
import { assertNoConflict, fieldDisplacedBy, hasLanded, mayWrite, type Stamp, writePlan } from "../documents/writer.ts";
import { warn } from "../text/notices.ts";
import { fieldLabel, formatList, t } from "../text/translate.ts";
import { controlsOf } from "./card-type.ts";
import { type Card, cardWithId } from "./card.ts";
import { followUpsOf } from "./follow-ups.ts";
import { ResultCard } from "./result-card.ts";

/** Names one pass over a card's changes: writing those from some place in the list on, or undoing them. */
export function stampOf(card: Card, pass: number | "undo"): Stamp {
  return { name: `${card.id} ${pass}`, isNeeded: (name) => cardWithId(name.split(" ")[0])?.isUnfinished ?? false };
}

/** Undo and Finish change only documents that both the user and the card's author own, as an author can edit a card. */
function assertMayWrite(card: Card): void {
  const { changes } = card.common.receipt;
  if (!card.isMine || !mayWrite(game.user, changes)) throw new Refusal("notYourReceipt");
  if (!mayWrite(card.parent.author, changes)) throw new Refusal("authorMayNot");
}

/** Turns a failed write into a refusal. The receipt stays, and its card offers Finish and Undo. */
async function asInterrupted(write: () => Promise<void>): Promise<void> {
  try {
    await write();
  } catch (error) {
    if (!(error instanceof Refusal)) console.warn(error);
    else if (error.reason !== "notSaved") throw error;
    throw new Refusal("interrupted");
  }
}

/** Writes those of a card's changes that have not landed. The caller holds the write lock. */
export async function commitReceipt(card: Card): Promise<void> {
  const { changes, written, undo } = card.common.receipt;
  if (undo !== "no" || written >= changes.length) return;
  const stamp = stampOf(card, written);
  const due = changes.slice(written).filter((change) => !hasLanded(change, stamp));
  // A value that another card has set meanwhile is that card's, and this one's Undo must not take it away.
  const plan = planWrite(due, readSource, { exact: true });
  assertNoConflict(plan);
  await asInterrupted(async () => {
    await writePlan(plan, stamp);
    await card.save({ receipt: { written: changes.length } });
  });
}

/** Adds later changes to a card's receipt, and writes none of them yet. The caller holds the write lock. */
export async function addToReceipt(card: Card, changes: readonly Change[], system: Fields): Promise<void> {
  assertMayWrite(card);
  if (card.isUndone) throw new Refusal("cardUndone");
  if (card.isUnfinished) throw new Refusal("cardUnfinished");
  if (!mayWrite(game.user, changes)) throw new Refusal("notAllYours");
  await asInterrupted(() =>
    card.save({ ...system, receipt: { changes: [...card.common.receipt.changes, ...changes] } }),
  );
}

/** Adds a later cost, such as a Boost, to a card's receipt, and writes it. The caller holds the write lock. */
export async function extendReceipt(card: Card, changes: readonly Change[], system: Fields): Promise<void> {
  await addToReceipt(card, changes, system);
  await commitReceipt(card);
}

/** What undoing these changes writes, and those that it cannot take back because their values have moved on. */
function planUndo(changes: readonly Change[], strict: boolean): Pick<WritePlan, "writes"> & { stuck: Change[] } {
  const plan = planWrite(reversed(changes), readSource);
  if (strict) assertNoConflict(plan);
  const writes = new Map(plan.writes);
  const stuck = new Set(reversed(plan.conflicts.map(({ change }) => change)));
  for (const [who, fields] of plan.writes) {
    const field = fieldDisplacedBy(who, fields);
    if (field === null) continue;
    if (strict) throw new Refusal("changedSince", { name: nameOfSubject(who), field: fieldLabel(field) });
    writes.delete(who);
    for (const change of stuck) if (change.who === who) stuck.delete(change);
    for (const change of changes) if (change.who === who) stuck.add(change);
  }
  return { writes, stuck: [...stuck] };
}

/**
 * A finished card is undone whole or not at all. An interrupted one gives back what it can, or it could never end.
 * The caller holds the write lock.
 */
export async function reverse(card: Card): Promise<void> {
  assertMayWrite(card);
  const { changes, written, undo, kept: keptBefore } = card.common.receipt;
  if (undo === "done") return;
  if (followUpsOf(card, ResultCard).length > 0) throw new Refusal("undoResultsFirst");
  const stamp = stampOf(card, "undo");
  const isUndone = (change: Change): boolean => reversed([change]).every((back) => hasLanded(back, stamp));
  const landed = changes.filter((change, index) => index < written || hasLanded(change, stampOf(card, written)));
  // Merged first, since a token that went there and back would be taken for one that is half undone.
  const standing = netChanges(landed).filter((change) => !isUndone(change));
  // What has been deleted since, such as used-up gear, is passed over too.
  const lapsed = standing.filter((change) => !subjectAt(change.who) || hasLapsed(change, readSource));
  const plan = planUndo(
    standing.filter((change) => !lapsed.includes(change)),
    !card.isUnfinished,
  );
  await asInterrupted(async () => {
    await card.save({ receipt: { undo: "begun", kept: [...keptBefore.filter(isUndone), ...lapsed, ...plan.stuck] } });
    await writePlan(plan, stamp);
    await card.save({ receipt: { undo: "done" } });
  });
  const source = card instanceof ResultCard && cardWithId(card.follows);
  if (source) await (await controlsOf(source)).afterResultUndone?.(source);
  const fields = plan.stuck.filter(({ secret }) => game.user.isGM || !secret).map(({ field }) => fieldLabel(field));
  if (fields.length > 0) warn(t("Card.left", { fields: formatList(fields) }));
}

export function undo(card: Card): Promise<void> {
  return withWriteLock(() => reverse(card));
}

export function finish(card: Card): Promise<void> {
  return withWriteLock(async () => {
    assertMayWrite(card);
    await (card.isUndone ? reverse(card) : commitReceipt(card));
  });
}
