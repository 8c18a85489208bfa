// Aiming, applying and undoing the use that a card stores.
import { readyReaction } from "../../../rules/manifest/reactions.ts";
import type { Use } from "../../../rules/manifest/state.ts";
import { objectionsToUse } from "../../../rules/manifest/use.ts";
import type { Reason } from "../../../rules/refusal.ts";
import type { CardControls, Result } from "../../core/cards/card-type.ts";
import { actorOfCard } from "../../core/cards/card.ts";
import type { Targeting } from "../../core/dialogs/target-candidates.ts";
import { actorAt, currentScene, modelsOf } from "../../core/documents/lookup.ts";
import { sideOf } from "../../core/documents/tracker.ts";
import { TARGET_TYPES } from "../ability/choices.ts";
import { agentsByMember } from "../agent/members.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { resultOf } from "./events.ts";
import { Table, type TablePlay } from "./table.ts";
import { type Aimed, factsFor } from "./target-facts.ts";
import type { UseCard } from "./use-card.ts";

/** What a new card stores of where and when its use was made. */
export function whereAndWhen(use: Use | null): Pick<UseCard, "scene" | "fight" | "turn"> {
  return { scene: currentScene()?.id ?? null, fight: use?.fight ?? null, turn: use?.turn ?? null };
}

/** Those on a scene who could step in for a neighbour. They may be on no team of the fight. */
function guardsOn(scene: Scene.Implementation | null): Actor.Implementation[] {
  const actors = scene?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? [];
  return modelsOf(actors, ManifestationModel).flatMap((one) =>
    readyReaction(one.state, "allyHit") ? [one.parent] : [],
  );
}

export function playOnTarget(card: UseCard, use: Use, target: string): TablePlay {
  const scene = game.scenes.get(card.scene ?? "") ?? null;
  const actors = [actorOfCard(card), actorAt(target), ...(use.kind === "ability" ? guardsOn(scene) : [])];
  return new Table(actors, { scene, levelOf: actorAt(target), use }).play({ kind: "resolve", target });
}

function resolveOnTarget(card: UseCard, use: Use, target: string): Result {
  return resultOf(playOnTarget(card, use, target), target);
}

/** A card whose roller has been deleted can still be undone. */
function objectionsToCard(card: UseCard, use: Use): Reason[] {
  const roller = actorAt(card.common.actor.uuid);
  return roller ? objectionsToUse(new Table([roller], { use }).battle) : [];
}

/** Whom a Manifest card or dialog can be aimed at. */
export function targetingFor(roller: string, helps: boolean, aimed: Aimed | null = null): Targeting {
  const [agents, user] = [agentsByMember(), actorAt(roller)];
  const leaderOf = ({ uuid }: Actor.Implementation): Actor.Implementation | null => agents.get(uuid) ?? null;
  const sideOfTeam = (actor: Actor.Implementation): string => sideOf(leaderOf(actor) ?? actor);
  const [ownSide, factsOf] = [user && sideOfTeam(user), factsFor(user, aimed)];
  return {
    types: TARGET_TYPES,
    roller,
    helps,
    leaderOf,
    factsOf: (actor) => ({ ...factsOf(actor), isAlly: sideOfTeam(actor) === ownSide }),
  };
}

/** Enough for a card whose targets are fixed, and which has no buttons of its own. */
export const USE_CONTROLS: CardControls<UseCard & { readonly use: Use }> = {
  resultOnTarget: (card, target) => resolveOnTarget(card, card.use, target),
  objectionsToUndo: (card) => objectionsToCard(card, card.use),
};
