// The one writer of changes, for all games. Whoever calls it holds the write lock.
import { type Fields, isFields } from "../../../content/fields.ts";
import { SYSTEM } from "../../../content/paths.ts";
import { type Change, planWrite, same, toStoredPaths, valueAt, type WritePlan } from "../../../rules/changes.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { SystemModel } from "../models/system-model.ts";
import { fieldLabel, t } from "../text/translate.ts";
import { nameOfSubject, readSource, sourceOf, subjectAt, type SubjectDocument } from "./source.ts";

/** Marks an update as the rules' own doing, so that it is not taken for a walk or for an edit by hand. */
export const BY_RULE = "triptychByRule";

const STAMPS = `flags.${SYSTEM}.stamps`;

/** Stored with a write, in the same update, so that it is known to have landed even if its writer is cut off. */
export interface Stamp {
  readonly name: string;
  /** Whether an earlier stamp is still needed. The rest are cleared away. */
  isNeeded(name: string): boolean;
}

function stampsOn(subject: SubjectDocument | null): string[] {
  const stamps = subject && valueAt(subject._source, STAMPS);
  return Array.isArray(stamps) ? stamps.map(String) : [];
}

/**
 * Whether the write with this stamp has stored a change. A stamp names its document, since an unlinked token's actor
 * inherits the flags of the world's. A token's move cannot carry one, so it is known by where the token stands.
 */
export function hasLanded({ who, field, after }: Change, { name }: Stamp): boolean {
  const subject = subjectAt(who);
  if (subject instanceof TokenDocument) return same(readSource(who, field), after);
  return stampsOn(subject).includes(`${name} ${who}`);
}

/** Of a token the rules change only the position. Of anything else they reach only `system`. */
export function mayWrite(user: User.Implementation | null, changes: readonly Change[]): boolean {
  return (
    user !== null &&
    changes.every(({ who, field }) => {
      const subject = subjectAt(who);
      if (subject instanceof TokenDocument && field !== "x" && field !== "y") return false;
      return subject?.testUserPermission(user, "OWNER") ?? true;
    })
  );
}

/** A number or a flag as a card shows it. Other values are not shown. */
export function showValue(value: unknown): string | null {
  if (typeof value === "boolean") return t(value ? "Card.yes" : "Card.no");
  return typeof value === "number" ? String(value) : null;
}

export function assertNoConflict({ conflicts: [conflict] }: WritePlan): void {
  if (!conflict) return;
  const subject = subjectAt(conflict.change.who);
  if (!subject) throw new Refusal("subjectGone");
  const values = { name: nameOfSubject(conflict.change.who), field: fieldLabel(conflict.change.field) };
  const [expected, found] = [showValue(conflict.change.before), showValue(conflict.found)];
  throw expected && found
    ? new Refusal("changedSinceTo", { ...values, expected, found })
    : new Refusal("changedSince", values);
}

function updateFor(subject: SubjectDocument, fields: ReadonlyMap<string, unknown>): Fields {
  const paths = [...toStoredPaths(sourceOf(subject), fields)].map(
    ([path, value]) => [`system.${path}`, value] as const,
  );
  const update: unknown = foundry.utils.expandObject(Object.fromEntries(paths));
  return isFields(update) ? update : {};
}

/** The first field that a document's model would alter to make room for these values, as when Energy would overflow. */
export function fieldDisplacedBy(who: string, fields: ReadonlyMap<string, unknown>): string | null {
  const subject = subjectAt(who);
  const system: unknown = subject instanceof TokenDocument ? null : subject?.system;
  if (!subject || !(system instanceof SystemModel)) return null;
  const [asked, corrected] = [updateFor(subject, fields), updateFor(subject, fields)];
  system.correctUpdate(corrected);
  const altered = Object.entries(foundry.utils.flattenObject(corrected)).find(
    ([path, value]) => !same(value, valueAt(asked, path) ?? (value === null ? null : valueAt(subject._source, path))),
  );
  return altered?.[0].replace("system.", "") ?? null;
}

/** Resolves to a falsy value if the update was invalid or vetoed, or changed nothing. */
function save(subject: SubjectDocument, fields: ReadonlyMap<string, unknown>, stamp?: Stamp): Promise<unknown> {
  const update = updateFor(subject, fields);
  if (stamp) {
    const kept = stampsOn(subject).filter((name) => stamp.isNeeded(name));
    foundry.utils.setProperty(update, STAMPS, [...kept, `${stamp.name} ${subject.uuid}`]);
  }
  const document: { update(data: Fields, options: Fields): Promise<unknown> } = subject;
  return document.update(update, { [BY_RULE]: true });
}

/** Foundry takes an update of `x` and `y` for a walk, which a wall may cut short and which sets off regions. */
async function displace(token: TokenDocument.Implementation, fields: ReadonlyMap<string, unknown>): Promise<void> {
  const { x, y } = token._source;
  const options: Fields = { [BY_RULE]: true };
  await token.move({ x, y, ...Object.fromEntries(fields), action: "displace" }, options);
}

/** One update for each document. Throws if any of them did not land. */
export async function writePlan({ writes }: Pick<WritePlan, "writes">, stamp?: Stamp): Promise<void> {
  for (const [who, fields] of writes) {
    const subject = subjectAt(who);
    if (!subject) throw new Refusal("subjectGone");
    const writing = subject instanceof TokenDocument ? displace(subject, fields) : save(subject, fields, stamp);
    const saved = await writing.catch(console.warn);
    if (!saved && ![...fields].every(([field, value]) => same(readSource(who, field), value)))
      throw new Refusal("notSaved");
  }
}

/** For a turn's bookkeeping, such as moving a die, which needs no Undo. */
export function writeWithoutCard(changes: readonly Change[]): Promise<void> {
  const plan = planWrite(changes, readSource);
  assertNoConflict(plan);
  return writePlan(plan);
}
