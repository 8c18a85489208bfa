// Boosting, aiming and applying the card of a Power Roll.
import { isArea, targetLimit } from "../../../rules/manifest/ability.ts";
import { resolveAim } from "../../../rules/manifest/aim.ts";
import { manifestationIn } from "../../../rules/manifest/battle.ts";
import { effectsOf, helpsAllies } from "../../../rules/manifest/effects.ts";
import { NO_BOOST, type Score } from "../../../rules/manifest/power-roll.ts";
import { Refusal, tryRule } from "../../../rules/refusal.ts";
import type { CardControls } from "../../core/cards/card-type.ts";
import { actorOfCard } from "../../core/cards/card.ts";
import { extendReceipt } from "../../core/cards/receipts.ts";
import { assertOverruled, overrule } from "../../core/dialogs/overrule.ts";
import { actorAt, type ActorRef } from "../../core/documents/lookup.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { Table, type TablePlay } from "../battle/table.ts";
import { targetingFor, USE_CONTROLS } from "../battle/use-controls.ts";
import { currentRules } from "../rules/setting.ts";
import type { PowerRollCard } from "./card-model.ts";
import { refsAt, tableForAim } from "./plan.ts";

function playBoost(card: PowerRollCard, score: keyof Score): TablePlay {
  return new Table([actorOfCard(card)], { use: card.use }).play({ kind: "boost", ...NO_BOOST, [score]: 1 });
}

export async function boost(card: PowerRollCard, score: keyof Score): Promise<void> {
  const { objections: overruled } = playBoost(card, score);
  if (!(await overrule(overruled, { dialog: true }))) return;
  await withWriteLock(async () => {
    const { changes, objections } = playBoost(card, score);
    assertOverruled(objections, overruled);
    // A card of format 1 has its fight only from the list of changes that this replaces.
    await extendReceipt(card, changes, { fight: card.fight, boost: { [score]: card.use.boost[score] + 1 } });
  });
}

/** None while its user can pay for a Boost or must choose among its targets, or if the dice came to nothing. */
function settledTargets(card: PowerRollCard): readonly string[] {
  const { payload, targets } = card.use;
  const mayBoost = !(tryRule(() => playBoost(card, "power")) instanceof Refusal);
  if (!payload || mayBoost || targets.length > card.targetLimit) return [];
  return effectsOf(payload, card.score).length > 0 ? targets : [];
}

/** One pick aims a burst or a line, as in the dialog. More than it takes are taken as they are, so that a GM can correct the list. */
async function aimAt(card: PowerRollCard, picked: readonly ActorRef[]): Promise<readonly ActorRef[] | null> {
  const actor = actorAt(card.actor.uuid);
  if (!actor || picked.length === 0 || picked.length > (targetLimit(card.reach) ?? 1)) return picked;
  const { battle } = tableForAim(actor, picked, isArea(card));
  const aim = { targets: picked.map(({ uuid }) => uuid), centre: null };
  const { targets, inRange } = resolveAim(battle, manifestationIn(battle, actor.uuid), card.reach, aim);
  return (await overrule(inRange ? [] : ["outOfRange"], { dialog: true })) ? refsAt(targets) : null;
}

export const POWER_ROLL_CONTROLS: CardControls<PowerRollCard> = {
  ...USE_CONTROLS,
  targeting: ({ actor, payload, use }) => ({
    ...targetingFor(actor.uuid, helpsAllies(currentRules(), payload)),
    // A burst may be centred on its user, whom it spares.
    except: payload.attack && use.limit !== null ? actor.uuid : null,
  }),
  aimAt,
  actions: (card) => ({ boost: ({ score }) => boost(card, score === "sync" ? "sync" : "power") }),
  settledTargets,
};
