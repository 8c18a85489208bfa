// A capture's card. Applying it gives the Agent a copy of the wild one, which has the card's id.
import type { Fields } from "../../../content/fields.ts";
import type { GameId } from "../../../content/games.ts";
import { same } from "../../../rules/changes.ts";
import type { ThrownDie } from "../../../rules/dice.ts";
import { teamIn } from "../../../rules/manifest/battle.ts";
import { asCaptured } from "../../../rules/manifest/campaign.ts";
import { LEVEL } from "../../../rules/manifest/power-roll.ts";
import type { CaptureUse } from "../../../rules/manifest/state.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { CardContext, CardType, Result } from "../../core/cards/card-type.ts";
import { Card } from "../../core/cards/card.ts";
import { targetRows } from "../../core/cards/view.ts";
import { modelAt } from "../../core/documents/lookup.ts";
import { refOf } from "../../core/documents/names.ts";
import { isIconOf } from "../../core/effects/statuses.ts";
import { latest } from "../../core/models/latest.ts";
import { t } from "../../core/text/translate.ts";
import { agentOf, copyFor } from "../agent/members.ts";
import { AgentModel } from "../agent/model.ts";
import { resultOf } from "../battle/events.ts";
import { objectionsToCard, playOnTarget, useOnCard } from "../battle/use-card.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { captureSchema } from "../schemas.ts";

class CaptureCard extends Card<ReturnType<typeof captureSchema>> {
  static override readonly TYPE = "capture";

  static override defineSchema(): ReturnType<typeof captureSchema> {
    return captureSchema();
  }

  get gameId(): GameId {
    return "manifest";
  }

  override get targetLimit(): number {
    return 1;
  }

  /** The use that it stores, as the rules see it. */
  get use(): CaptureUse {
    return { ...useOnCard(this), kind: "capture", dice: this.dice, atAnyLp: this.atAnyLp };
  }

  get copyUuid(): string {
    return `Actor.${this.id}`;
  }
}

interface CaptureContext extends CardContext {
  readonly dice: readonly ThrownDie[];
}

/** What makes a Manifestation itself, without what it has been through in a fight. */
function natureOf({ _source: system, parent: actor, markers }: ManifestationModel): Fields & { system: Fields } {
  const { emotion, tier, weight, counters, description, notes } = system;
  const effects = actor.effects.filter((effect) => !markers.some((marker) => isIconOf(marker, effect)));
  return {
    name: actor.name,
    img: actor.img,
    system: { emotion, tier, weight, counters, description, notes },
    effects: effects.map((effect) => effect.toObject()),
  };
}

function resultOnTarget(card: CaptureCard, target: string): Result {
  const played = playOnTarget(card, card.use, target);
  const result = resultOf(played, target);
  if (!played.events.some(({ kind }) => kind === "capture")) return result;
  const [agent, wild] = [modelAt(card.actor.uuid, AgentModel), modelAt(target, ManifestationModel)];
  if (!agent || !wild) throw new Refusal("targetGone");
  const { copyUuid } = card;
  const isInFight = teamIn(played.state, agent.parent.uuid).fight.key !== null;
  const joined = asCaptured(played.state.rules, wild._source, agent.members, isInFight);
  const { team } = latest(agent);
  const nature = natureOf(wild);
  const joins = joined.stored ? "Result.stored" : joined.captured ? "Result.joinsLater" : "Result.joins";
  return {
    ...result,
    changes: [...result.changes, { who: agent.parent.uuid, field: "team", before: team, after: [...team, copyUuid] }],
    lines: [{ key: joins, actors: { name: refOf(wild.parent) } }, ...(result.lines ?? [])],
    prepare: async () => {
      const own = { ...nature, _id: card.id, system: { ...nature.system, ...joined } };
      if (!game.actors.has(card.id)) await copyFor(agent.parent, wild.parent, own);
    },
  };
}

/** A copy that has been changed since is kept, as a wild one. */
async function deleteCopy({ copyUuid, targets }: CaptureCard): Promise<void> {
  const [copy, wild] = [copyUuid, targets[0]?.uuid ?? ""].map((uuid) => modelAt(uuid, ManifestationModel));
  if (!copy || !wild || agentOf(copy.parent)) return;
  const [own, original] = [copy, wild].map((one) => ({
    ...natureOf(one),
    effects: null,
    abilities: one.abilities.map(({ parent, state }) => [parent.name, state]),
  }));
  if (copy._source.bond === LEVEL.min && same(own, original)) await copy.parent.delete();
}

export const CAPTURE_CARD: CardType<CaptureCard> = {
  model: CaptureCard,
  template: "manifest/capture-card",
  context: (card): CaptureContext => ({
    title: t("Capture.title"),
    dice: card.dice,
    targets: { rows: targetRows(card), fixed: true },
  }),
  summary: ({ dice }) => [t("Capture.title"), dice.map(({ face }) => face).join(", ")],
  resultOnTarget,
  settledTargets: ({ targets }) => targets.map(({ uuid }) => uuid),
  appliesAtOnce: true,
  objectionsToUndo: (card) => objectionsToCard(card, card.use),
  afterResultUndone: deleteCopy,
};
