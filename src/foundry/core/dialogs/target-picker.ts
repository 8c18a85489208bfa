// The list of targets in a dialog.
import { cardOf } from "../cards/card.ts";
import { actorAt, type ActorRef, isRevealed, originalsOfCopies, tokensInSight } from "../documents/lookup.ts";
import { isKnown, refOf } from "../documents/names.ts";
import { ActorModel } from "../models/actor-model.ts";

/** Decides which actors the list offers, and in what order. */
export interface Targeting {
  /** The types of actor that can be targeted. */
  readonly types: readonly string[];
  /** The uuid of the actor who is choosing a target. */
  readonly roller?: string;
  /** The uuid of one who is not offered. */
  readonly except?: string | null;
  /** Whether the action helps its target, so that allies are listed first. */
  readonly helps?: boolean;
  /** The actor in whose turn another acts, in a game that has teams. */
  leaderOf?(actor: Actor.Implementation): Actor.Implementation | null;
}

interface TargetOption extends ActorRef {
  readonly checked: boolean;
  /** The name of its team's leader, shown only to tell apart actors with the same name. */
  readonly note: string | null;
}

/** The context of `components/target-picker`. */
export interface TargetPicker {
  readonly options: readonly TargetOption[];
  /** Those who are in neither the fight nor the scene, when there are too many to show one by one. */
  readonly others: readonly TargetOption[];
}

/** The context of `dialogs/targets`. */
export interface TargetsForm {
  readonly about: string | null;
  readonly picker: TargetPicker;
}

const MOST_OTHERS_SHOWN = 20;
const RECENT_MESSAGES = 100;

export function isTargetable(actor: Actor.Implementation | null): boolean {
  return actor?.system instanceof ActorModel && actor.system.isInPlay;
}

/** The actors that a player has seen roll in the open. A GM knows them all anyway. */
function recentRollers(): (Actor.Implementation | null)[] {
  const messages = game.user.isGM ? [] : game.messages.contents.slice(-RECENT_MESSAGES);
  return messages
    .filter((message) => message.isContentVisible)
    .map((message) => actorAt(cardOf(message)?.common.actor.uuid ?? ""));
}

/** Lists the actors that this user already knows of, on the map or off it. Hidden ones are left out for a player. */
export function targetPicker(targeting: Targeting, chosen: readonly ActorRef[]): TargetPicker {
  const { types, except, helps = false } = targeting;
  const roller = actorAt(targeting.roller ?? "");
  const leaderOf = (actor: Actor.Implementation): Actor.Implementation => targeting.leaderOf?.(actor) ?? actor;
  const ownLeader = roller && leaderOf(roller);
  const inCombat = new Set(game.combat?.combatants.filter(isRevealed).map(({ actor }) => actor));
  const ticked = new Set(chosen.map(({ uuid }) => actorAt(uuid)));
  const inScene = new Set(tokensInSight().map(({ actor }) => actor));
  const originals = originalsOfCopies();
  const known = [
    ...new Set([
      ...ticked,
      ...inScene,
      ...inCombat,
      ...game.actors.filter(({ visible }) => visible),
      ...recentRollers(),
    ]),
  ]
    .filter((actor) => actor !== null)
    .filter((actor) => types.includes(actor.type) && actor.uuid !== except)
    .filter((actor) => ticked.has(actor) || (isTargetable(actor) && !originals.has(actor)));

  // The likeliest come first: for help one's own team, and otherwise the other side's in the combat.
  const isOnPlayersSide = roller?.hasPlayerOwner ?? !game.user.isGM;
  const rankOf = (actor: Actor.Implementation): number => {
    if (helps && leaderOf(actor) === ownLeader) return -1;
    return (inCombat.has(leaderOf(actor)) ? 0 : 2) + ((actor.hasPlayerOwner === isOnPlayersSide) === helps ? 0 : 1);
  };
  const countByName = new Map<string, number>();
  const rows = known
    .map((actor) => ({ actor, ref: refOf(actor), rank: rankOf(actor) }))
    .filter(({ ref }) => isKnown(ref));
  const leaderName = (actor: Actor.Implementation): string | null => {
    const leader = leaderOf(actor) === actor ? null : refOf(leaderOf(actor));
    return leader && isKnown(leader) ? leader.name : null;
  };
  for (const { ref } of rows) countByName.set(ref.name, (countByName.get(ref.name) ?? 0) + 1);
  const collator = new Intl.Collator(game.i18n.lang, { numeric: true });
  const optionsOf = (listed: typeof rows): TargetOption[] =>
    listed
      .toSorted((one, other) => one.rank - other.rank || collator.compare(one.ref.name, other.ref.name))
      .map(({ actor, ref }) => ({
        ...ref,
        checked: ticked.has(actor),
        note: countByName.get(ref.name) === 1 ? null : leaderName(actor),
      }));

  const isNear = ({ actor, rank }: (typeof rows)[number]): boolean =>
    rank < 2 || ticked.has(actor) || inScene.has(actor) || inCombat.has(actor);
  const others = rows.filter((row) => !isNear(row));
  if (others.length <= MOST_OTHERS_SHOWN) return { options: optionsOf(rows), others: [] };
  return { options: optionsOf(rows.filter(isNear)), others: optionsOf(others.map((row) => ({ ...row, rank: 0 }))) };
}
