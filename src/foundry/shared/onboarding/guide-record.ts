// A guide saves in several writes, so it notes on the actor that it has begun, and that it has finished.
import { isFields } from "../../../content/fields.ts";
import { SYSTEM } from "../../../content/paths.ts";
import { valueAt } from "../../../rules/changes.ts";
import type { RawChoices } from "../../core/choices.ts";

/** Holds the guide's answers as JSON while it saves, and then the time at which it finished. */
export const GUIDE_RECORD = `flags.${SYSTEM}.guide`;

export function guideRecord(actor: Actor.Implementation): unknown {
  return valueAt(actor._source, GUIDE_RECORD);
}

/** The answers of a guide whose saving was interrupted, or null. */
export function unfinishedAnswers(actor: Actor.Implementation): RawChoices | null {
  const record = guideRecord(actor);
  try {
    const answers: unknown = typeof record === "string" && JSON.parse(record);
    return isFields(answers) ? answers : null;
  } catch {
    return null;
  }
}

export function isGuideFinished(actor: Actor.Implementation): boolean {
  return typeof guideRecord(actor) === "number";
}
