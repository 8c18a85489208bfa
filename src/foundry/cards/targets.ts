import { Refusal } from "../../rules/refusal.ts";
import { ask } from "../dialogs/prompt.ts";
import {
  actorAt,
  copiesOnMap,
  isRevealed,
  type Portrait,
  portraitOf,
  tokenOf,
  tokensInSight,
} from "../documents/lookup.ts";
import { ActorModel, type RawChoices } from "../models/actor-model.ts";
import { listOf } from "../models/choices.ts";
import { t } from "../text/translate.ts";
import { type Card, cardOf } from "./card.ts";

function portraits(actors: readonly (Actor.Implementation | null | undefined)[], types: readonly string[]): Portrait[] {
  return [...new Set(actors)].flatMap((actor) => (actor && types.includes(actor.type) ? [portraitOf(actor)] : []));
}

function namedActor(raw: unknown): Actor.Implementation {
  const uuid = typeof raw === "object" && raw !== null && "uuid" in raw ? raw.uuid : raw;
  const actor = typeof uuid === "string" ? (actorAt(uuid) ?? game.actors.getName(uuid)) : null;
  if (!actor) throw new Refusal("targetGone");
  return actor;
}

function isInPlay(actor: Actor.Implementation | null): boolean {
  return actor?.system instanceof ActorModel && actor.system.isInPlay;
}

/** The targets that a choice names, as actors, tokens, uuids or names; or by default the targeted tokens still in play. */
export function readTargets(raw: unknown, types: readonly string[]): Portrait[] {
  const actors =
    raw === undefined ? [...game.user.targets].map(({ actor }) => actor).filter(isInPlay) : listOf(raw).map(namedActor);
  return portraits(actors, types);
}

/** A form's targets for a move that takes only one, where a new tick replaces the old. */
export function lastTicked(ticked: readonly Portrait[], form: RawChoices, changed: string): readonly Portrait[] {
  const last = changed.startsWith("targets.") && form[changed];
  return last ? ticked.filter(({ uuid }) => uuid === last) : ticked;
}

/** A hidden token can be caught by a burst, but only a GM is told. */
export function isKnown({ uuid }: Portrait): boolean {
  const actor = actorAt(uuid);
  const token = actor && tokenOf(actor);
  return !token || isRevealed(token);
}

/** Those that this user knows of, so that play needs no map and the list gives away no surprise. */
function knownActors(): (Actor.Implementation | null)[] {
  const spoken = game.messages.contents.slice(-100).filter((message) => message.isContentVisible);
  const known = new Set([
    ...tokensInSight().map(({ actor }) => actor),
    ...(game.combat?.combatants.filter(isRevealed) ?? []).map(({ actor }) => actor),
    ...game.actors.filter(({ visible }) => visible),
    ...spoken.map((message) => actorAt(cardOf(message)?.common.actor.uuid ?? "")),
  ]);
  return [...known].filter((actor) => actor && isInPlay(actor) && copiesOnMap(actor).length === 0);
}

function groupOf(uuid: string): Actor.Implementation | null {
  const system: unknown = actorAt(uuid)?.system;
  return system instanceof ActorModel ? system.group : null;
}

/** Who aims, at anyone but whom, and whether to do good. */
interface Stance {
  readonly roller?: string;
  readonly except?: string;
  readonly helps?: boolean;
}

/** The likeliest targets come first: for help one's own team, and otherwise the other side's in the combat. */
function remoteness(uuid: string, { roller = "", helps }: Stance): number {
  const fighter = groupOf(uuid)?.uuid ?? uuid;
  if (helps && fighter === (groupOf(roller)?.uuid ?? roller)) return -1;
  const ours = actorAt(roller)?.hasPlayerOwner ?? !game.user.isGM;
  const isAlly = actorAt(uuid)?.hasPlayerOwner === ours;
  const fights = game.combat?.combatants.some(({ actor }) => actor?.uuid === fighter);
  return (fights ? 0 : 2) + (isAlly === Boolean(helps) ? 0 : 1);
}

/** The context of the target picker. */
export function targetPicker(types: readonly string[], chosen: readonly Portrait[], stance: Stance): object {
  const known = portraits([...chosen.map(({ uuid }) => actorAt(uuid)), ...knownActors()], types).filter(
    ({ uuid }) => uuid !== stance.except,
  );
  const options = known.map((option) => ({
    ...option,
    checked: chosen.some(({ uuid }) => uuid === option.uuid),
    note: known.some((other) => other !== option && other.name === option.name) && groupOf(option.uuid)?.name,
    place: remoteness(option.uuid, stance),
  }));
  return { options: options.toSorted((one, other) => one.place - other.place || one.name.localeCompare(other.name)) };
}

/** Whom a move may be aimed at, and what its question says. */
interface Aiming extends Stance {
  readonly game: Card["palette"];
  readonly types: readonly string[];
  readonly title?: string;
  readonly about?: string;
  /** It takes one target and no more. */
  readonly single?: boolean;
  /** Targets that are already named are shown to the user too. */
  readonly confirms?: boolean;
}

/** Asks for targets, starting from those given. Null if the question is dismissed. */
export function askTargets(aiming: Aiming, initial: readonly Portrait[]): Promise<readonly Portrait[] | null> {
  return ask<readonly Portrait[]>({
    game: aiming.game,
    title: aiming.title ?? t("Targets.title"),
    template: "dialogs/targets",
    button: t("Targets.confirm"),
    initial,
    read: (raw, changed) => {
      const ticked = readTargets(raw.targets ?? [], aiming.types);
      return aiming.single ? lastTicked(ticked, raw, changed) : ticked;
    },
    form: (chosen) => ({ about: aiming.about, picker: targetPicker(aiming.types, chosen, aiming) }),
  });
}

export function assertTargeted(card: Card, target: string): void {
  if (!card.common.targets.some(({ uuid }) => uuid === target)) throw new Refusal("notTargeted");
}

/** For a move that is nothing without a target: those named or targeted, or else those that the user picks. */
export async function requireTargets(
  aiming: Aiming,
  raw: unknown,
  dialog: boolean,
): Promise<readonly Portrait[] | null> {
  const named = readTargets(raw, aiming.types).filter(({ uuid }) => uuid !== aiming.except);
  const targets = dialog && (aiming.confirms || named.length === 0) ? await askTargets(aiming, named) : named;
  if (targets?.length === 0) throw new Refusal("noTarget");
  return targets;
}
