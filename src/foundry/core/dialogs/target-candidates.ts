// Whom a user can aim at, the likeliest first.
import { cardOf } from "../cards/card.ts";
import {
  actorAt,
  type ActorRef,
  currentScene,
  isRevealed,
  originalsOfCopies,
  tokensInSight,
} from "../documents/lookup.ts";
import { isKnown, refOf } from "../documents/names.ts";
import { isTargetable } from "../models/actor-model.ts";

/** What a game that is played on the map says of a target. It gives only what this user may know. */
export interface TargetFacts {
  readonly isAlly: boolean;
  /** In spaces. This and `inReach` are null where there is nothing to measure. */
  readonly distance: number | null;
  readonly inReach: boolean | null;
  readonly health: { readonly share: number; readonly text: string } | null;
  /** Why it is a good target. */
  readonly mark: { readonly glyph: string; readonly text: string } | null;
  /** Why it cannot be targeted. With none, one that is not in play is left out. */
  readonly absence: string | null;
}

/** Decides which actors the list offers, and in what order. */
export interface Targeting {
  /** The types of actor that can be targeted. */
  readonly types: readonly string[];
  /** The uuid of the actor who is choosing a target. */
  readonly roller?: string;
  /** The uuid of one who is not offered. */
  readonly except?: string | null;
  /** Narrows the list further. */
  offers?(actor: Actor.Implementation): boolean;
  /** Whether the action helps its target, so that allies are listed first. */
  readonly helps?: boolean;
  /** The actor in whose turn another acts, in a game that has teams. */
  leaderOf?(actor: Actor.Implementation): Actor.Implementation | null;
  /** With this the list is in groups of rows, and those who are out of the fight are folded away. */
  factsOf?(actor: Actor.Implementation): TargetFacts;
}

/** In their order: three groups of the side that the action is meant for, and then the other side. */
export const GROUPS = ["inReach", "unmeasured", "outOfReach", "otherSide"] as const;
/** How near the action someone is. */
export const CIRCLE = { fight: 0, scene: 1, world: 2 };

export interface Candidate {
  readonly actor: Actor.Implementation;
  readonly ref: ActorRef;
  readonly facts: TargetFacts | null;
  /** Null for one who is on no team. */
  readonly leader: Actor.Implementation | null;
  readonly group: (typeof GROUPS)[number];
  readonly circle: number;
  readonly inCombat: boolean;
  readonly isTeammate: boolean;
}

const RECENT_MESSAGES = 100;

/** The actors that a player has seen roll in the open. A GM knows them all anyway. */
function recentRollers(): (Actor.Implementation | null)[] {
  const messages = game.user.isGM ? [] : game.messages.contents.slice(-RECENT_MESSAGES);
  return messages
    .filter((message) => message.isContentVisible)
    .map((message) => actorAt(cardOf(message)?.common.actor.uuid ?? ""));
}

function groupOf(isIntended: boolean, inReach: boolean | null): Candidate["group"] {
  if (!isIntended) return "otherSide";
  if (inReach === null) return "unmeasured";
  return inReach ? "inReach" : "outOfReach";
}

/** What a candidate is sorted by, the weightiest first. With no groups to show, being in the combat comes before the side. */
function ranksOf({ facts, group, inCombat, isTeammate, ref }: Candidate, helps: boolean): number[] {
  const side = GROUPS.indexOf(group);
  const distance = facts?.distance ?? Number.MAX_SAFE_INTEGER;
  return [facts ? side : 0, Number(!(helps && isTeammate)), Number(!inCombat), side, Number(ref.hidden), distance];
}

function sorted(candidates: readonly Candidate[], helps: boolean): Candidate[] {
  const collator = new Intl.Collator(game.i18n.lang, { numeric: true });
  return candidates.toSorted((one, other) => {
    const theirs = ranksOf(other, helps);
    const differences = ranksOf(one, helps).map((rank, place) => rank - (theirs[place] ?? 0));
    return differences.find(Boolean) ?? collator.compare(one.ref.name, other.ref.name);
  });
}

/** Lists the actors that this user already knows of, on the map or off it. Hidden ones are left out for a player. */
export function candidatesFor(targeting: Targeting, ticked: readonly Actor.Implementation[]): Candidate[] {
  const { types, except, helps = false } = targeting;
  const roller = actorAt(targeting.roller ?? "");
  const ownLeader = roller && (targeting.leaderOf?.(roller) ?? roller);
  const combatants = new Set(game.combat?.combatants.filter(isRevealed).map(({ actor }) => actor));
  const inScene = new Set(tokensInSight().map(({ actor }) => actor));
  const rollers = new Set(recentRollers());
  // Foundry does not name a token with the secret disposition to a player, until the tracker or a card has.
  const secret = currentScene()?.tokens.filter(({ isSecret }) => isSecret) ?? [];
  const unnamed = secret.map(({ actor }) => actor).filter((actor) => !combatants.has(actor) && !rollers.has(actor));
  const leftOut = new Set([...originalsOfCopies(), ...unnamed]);
  const isFighting = roller !== null && (combatants.has(roller) || combatants.has(ownLeader));
  const isOnPlayersSide = roller?.hasPlayerOwner ?? !game.user.isGM;

  const candidateOf = (actor: Actor.Implementation): Candidate => {
    const [facts, leader] = [targeting.factsOf?.(actor) ?? null, targeting.leaderOf?.(actor) ?? null];
    const inCombat = combatants.has(actor) || combatants.has(leader ?? actor);
    const isTeammate = (leader ?? actor) === ownLeader;
    // One who is not on the tracker is in the fight all the same, if it is in reach or has been seen to act.
    const isInvolved = inScene.has(actor) && (!isFighting || Boolean(facts?.inReach) || rollers.has(actor));
    const outer = inScene.has(actor) ? CIRCLE.scene : CIRCLE.world;
    const circle = inCombat || isTeammate || isInvolved ? CIRCLE.fight : outer;
    const isAlly = facts?.isAlly ?? actor.hasPlayerOwner === isOnPlayersSide;
    const group = groupOf(isAlly === helps, facts?.inReach ?? null);
    return { actor, ref: refOf(actor), facts, leader, group, circle, inCombat, isTeammate };
  };
  const known = [...inScene, ...combatants, ...game.actors.filter(({ visible }) => visible), ...rollers];
  const candidates = [...new Set([...ticked, ...known.filter((actor) => !leftOut.has(actor))])]
    .filter((actor) => actor !== null)
    .filter((actor) => types.includes(actor.type) && actor.uuid !== except && (targeting.offers?.(actor) ?? true))
    .map(candidateOf)
    .filter(({ actor, facts }) => ticked.includes(actor) || isTargetable(actor) || facts?.absence)
    .filter(({ ref }) => isKnown(ref));
  return sorted(candidates, helps);
}

/** The first of the intended side who is in reach, or with no map in the combat. Nobody hidden is picked unasked. */
export function likeliestTarget(targeting: Targeting): ActorRef | null {
  const candidates = candidatesFor(targeting, []).filter(({ actor, ref }) => isTargetable(actor) && !ref.hidden);
  const isOnMap = candidates.some(({ facts }) => typeof facts?.distance === "number");
  const isLikely = ({ group, inCombat }: Candidate): boolean =>
    isOnMap ? group === "inReach" : group === "unmeasured" && inCombat;
  return candidates.find(isLikely)?.ref ?? null;
}
