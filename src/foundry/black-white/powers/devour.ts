// Devouring takes two cards: the demand, and the victim's consent, which only a card by the victim's owner can prove.
import { assertCanDevour } from "../../../rules/black-white/powers.ts";
import { whyNotAct } from "../../../rules/black-white/state.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { apply } from "../../core/cards/apply.ts";
import { dicelessAudience } from "../../core/cards/audience.ts";
import type { CardControls } from "../../core/cards/card-type.ts";
import { cardOf, cardOfClass } from "../../core/cards/card.ts";
import { post } from "../../core/cards/post.ts";
import { assertTargeted, requireTargets } from "../../core/cards/targets.ts";
import { type RawChoices, readFlag } from "../../core/choices.ts";
import { numberOptions } from "../../core/dialogs/controls.ts";
import { overrule } from "../../core/dialogs/overrule.ts";
import { pickOne } from "../../core/dialogs/pick.ts";
import type { RollResult } from "../../core/models/actor-rolls.ts";
import { t } from "../../core/text/translate.ts";
import type { CharacterModel } from "../character/model.ts";
import { playAtTable } from "../encounter/play.ts";
import { actionsLeftNow, CHARACTER_TYPES, characterAt, readEncounter } from "../encounter/table.ts";
import { DevourCard } from "./devour-model.ts";

async function consentTo(demand: DevourCard, victim: CharacterModel): Promise<void> {
  const { white } = victim.state.energy;
  if (white === 0) throw new Refusal("lacksEnergy.white", { wanted: 1, held: 0 });
  const question = { title: t("Power.Name.devour"), legend: t("Power.howMuch"), button: t("Power.allow") };
  const amount = await pickOne({ game: "black-white", ...question }, numberOptions(white).slice(1));
  if (amount === null) return;
  const system = { amount, follows: demand.id, targets: [demand.actor] };
  const consent = cardOf(
    await post(() => ({ type: "devour", actor: victim.parent, audience: dicelessAudience(), changes: [], system })),
  );
  if (consent) await apply(consent, [demand.actor.uuid]);
}

export async function askToDevour(character: CharacterModel, raw: RawChoices, dialog: boolean): RollResult {
  const { state, parent: actor } = character;
  assertCanDevour(state, actionsLeftNow(character) !== null);
  const objections = whyNotAct(readEncounter([state.id]), state.id);
  if (!(await overrule(objections, { dialog, override: readFlag(raw.override) }))) return null;
  const targets = await requireTargets(
    { game: "black-white", types: CHARACTER_TYPES, except: actor.uuid },
    raw.targets,
    dialog,
  );
  return (
    targets && post(() => ({ type: "devour", actor, audience: dicelessAudience(), changes: [], system: { targets } }))
  );
}

export const DEVOUR_CONTROLS: CardControls<DevourCard> = {
  targeting: ({ actor }) => ({ types: CHARACTER_TYPES, except: actor.uuid }),
  actions: (card) => ({
    answer: ({ target = "" }) => characterAt(target).act(() => consentTo(card, characterAt(target))),
  }),
  // Apply is on the victim's consent card, whose target is the one who feeds.
  resultOnTarget: ({ follows, actor: victim, amount }, who) => {
    const demand = cardOfClass(follows, DevourCard);
    if (!demand?.isGenuine || demand.actor.uuid !== who) throw new Refusal("nothingToApply");
    assertTargeted(demand, victim.uuid);
    return {
      changes: playAtTable({ kind: "devour", who, victim: victim.uuid, amount }, readEncounter([who, victim.uuid]))
        .changes,
      headline: { key: "Result.devours", actors: { name: demand.actor, victim }, values: { amount } },
    };
  },
};
