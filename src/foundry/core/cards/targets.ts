// Reading and asking for the targets of a roll.
import type { GameId } from "../../../content/games.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { type RawChoices, readList } from "../choices.ts";
import { ask, type Prompt } from "../dialogs/prompt.ts";
import type { Targeting } from "../dialogs/target-candidates.ts";
import { targetPicker, type TargetsForm } from "../dialogs/target-picker.ts";
import { actorAt, type ActorRef, isUuid, tokensInSight } from "../documents/lookup.ts";
import { isKnown, refOf } from "../documents/names.ts";
import { isTargetable } from "../models/actor-model.ts";
import { t } from "../text/translate.ts";
import { Card } from "./card.ts";

/** An actor's own name, or the one that the table knows it by. A player cannot name one who is hidden. */
function actorNamed(name: string): Actor.Implementation | null {
  const onMap = tokensInSight().flatMap(({ actor }) => (actor && refOf(actor).name === name ? [actor] : []));
  return [game.actors.getName(name), ...onMap].find((actor) => actor && isKnown(refOf(actor))) ?? null;
}

/** A token on the canvas keeps its uuid on its document. */
function namedActor(raw: unknown): Actor.Implementation {
  const named: unknown = typeof raw === "object" && raw !== null && "document" in raw ? raw.document : raw;
  const uuid = typeof named === "object" && named !== null && "uuid" in named ? named.uuid : named;
  const actor = typeof uuid === "string" ? (actorAt(uuid) ?? actorNamed(uuid)) : null;
  if (actor) return actor;
  throw typeof raw === "string" && !isUuid(raw)
    ? new Refusal("noSuchTarget", { given: raw })
    : new Refusal("targetGone");
}

/** The targets that a choice names, as actors, tokens, uuids or names; or by default the targeted tokens still in play. */
export function readTargets(raw: unknown, types: readonly string[]): ActorRef[] {
  const actors =
    raw === undefined
      ? [...game.user.targets].map(({ actor }) => actor).filter(isTargetable)
      : readList(raw).map(namedActor);
  return [...new Set(actors)].flatMap((actor) => (actor && types.includes(actor.type) ? [refOf(actor)] : []));
}

/** The same, without the one who is not offered, such as an attacker whose own token is targeted. */
export function offeredTargets(raw: unknown, { types, except }: Targeting): ActorRef[] {
  return readTargets(raw, types).filter(({ uuid }) => uuid !== except);
}

/** A form's targets for something that takes only one, where a new tick replaces the old. */
export function lastTicked(ticked: readonly ActorRef[], form: RawChoices, changed: string | null): readonly ActorRef[] {
  const last = changed?.startsWith("targets.") && form[changed];
  return last ? ticked.filter(({ uuid }) => uuid === last) : ticked;
}

export function assertTargeted(card: Card, target: string): void {
  if (!card.common.targets.some(({ uuid }) => uuid === target)) throw new Refusal("notTargeted");
}

/** A question whose answer is some targets. */
interface TargetQuestion extends Targeting {
  readonly game: GameId;
  readonly title?: string;
  readonly about?: string;
  /** Whether it takes one target and no more. */
  readonly single?: boolean;
}

function targetPrompt(
  question: TargetQuestion,
  initial: readonly ActorRef[],
): Prompt<readonly ActorRef[], TargetsForm> {
  return {
    game: question.game,
    title: question.title ?? t("Targets.title"),
    template: "dialogs/targets",
    button: t("Targets.confirm"),
    initial,
    read: (raw, changed) => {
      const ticked = readTargets(raw.targets ?? [], question.types);
      return question.single ? lastTicked(ticked, raw, changed) : ticked;
    },
    form: (chosen) => ({ about: question.about ?? null, picker: targetPicker(question, chosen) }),
  };
}

/** Asks for targets, starting from those given. Null if the question is dismissed. */
export function askTargets(
  question: TargetQuestion,
  initial: readonly ActorRef[],
): Promise<readonly ActorRef[] | null> {
  return ask(targetPrompt(question, initial));
}

/** For an action that is nothing without a target: those named or targeted, or else those that the user picks. */
export async function requireTargets(
  question: TargetQuestion,
  raw: unknown,
  dialog: boolean,
): Promise<readonly ActorRef[] | null> {
  const named = offeredTargets(raw, question);
  const targets = dialog && named.length === 0 ? await askTargets(question, named) : named;
  if (targets?.length === 0) throw new Refusal("noTarget");
  return targets;
}
