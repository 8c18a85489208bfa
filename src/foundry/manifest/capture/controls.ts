// Applying a capture gives the Agent a copy of the wild one, which has the card's id.
import type { Fields } from "../../../content/fields.ts";
import { same } from "../../../rules/changes.ts";
import { teamIn } from "../../../rules/manifest/battle.ts";
import { asCaptured } from "../../../rules/manifest/campaign.ts";
import { LEVEL } from "../../../rules/manifest/power-roll.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { CardControls, Result } from "../../core/cards/card-type.ts";
import { modelAt } from "../../core/documents/lookup.ts";
import { refOf } from "../../core/documents/names.ts";
import { isIconOf } from "../../core/effects/statuses.ts";
import { latest } from "../../core/models/latest.ts";
import { withoutSecretCounters } from "../../shared/counters/secrets.ts";
import { agentOf, copyFor } from "../agent/members.ts";
import { AgentModel } from "../agent/model.ts";
import { resultOf } from "../battle/events.ts";
import { playOnTarget, USE_CONTROLS } from "../battle/use-controls.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import type { CaptureCard } from "./card-model.ts";

function withoutSecrets(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return body.innerHTML;
}

/** The data of a wild one's copy. It leaves behind what it has been through in a fight, and the GM's notes and secrets. */
function copyData({ _source: system, parent: actor, markers }: ManifestationModel, joined: Fields): Fields {
  const { emotion, tier, weight, counters, description } = system;
  const effects = actor.effects.filter((effect) => !markers.some((marker) => isIconOf(marker, effect)));
  return withoutSecretCounters({
    system: { emotion, tier, weight, counters, description: withoutSecrets(description ?? ""), ...joined },
    effects: effects.map((effect) => effect.toObject()),
  });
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
  const joins = joined.stored ? "Result.stored" : joined.captured ? "Result.joinsLater" : "Result.joins";
  return {
    ...result,
    changes: [...result.changes, { who: agent.parent.uuid, field: "team", before: team, after: [...team, copyUuid] }],
    lines: [{ key: joins, actors: { name: refOf(wild.parent) } }, ...(result.lines ?? [])],
    prepare: async () => {
      // An earlier Undo may have kept a copy.
      const [kept, system]: [Actor.Implementation | undefined, Fields] = [game.actors.get(card.id), joined];
      await (kept?.update({ system }) ??
        copyFor(agent.parent, wild.parent, { ...copyData(wild, joined), _id: card.id }));
    },
  };
}

/** A copy is kept, as a wild one, if it has been renamed, levelled or written on since, or its original is gone. */
async function deleteCopy({ copyUuid, targets }: CaptureCard): Promise<void> {
  const [copy, wild] = [copyUuid, targets[0]?.uuid ?? ""].map((uuid) => modelAt(uuid, ManifestationModel));
  if (!copy || !wild || agentOf(copy.parent)) return;
  const [own, original] = [copy, wild].map(({ parent: { name, img }, _source: { emotion, tier }, abilities }) => ({
    name,
    img,
    emotion,
    tier,
    abilities: abilities.map(({ parent, state }) => [parent.name, state]),
  }));
  const { bond, notes } = copy._source;
  if (bond === LEVEL.min && !notes && same(own, original)) await copy.parent.delete();
}

export const CAPTURE_CONTROLS: CardControls<CaptureCard> = {
  ...USE_CONTROLS,
  resultOnTarget,
  settledTargets: ({ targets }) => targets.map(({ uuid }) => uuid),
  afterResultUndone: deleteCopy,
};
