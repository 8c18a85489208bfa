// An Agent's item: paid for on a card, and applied at once.
import { isUsedUp } from "../../../rules/gear.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { meantFor } from "../../../rules/manifest/effects.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { apply } from "../../core/cards/apply.ts";
import { cardOf } from "../../core/cards/card.ts";
import { askTargets, readTargets } from "../../core/cards/targets.ts";
import type { RawChoices } from "../../core/choices.ts";
import { actorAt, type ActorRef } from "../../core/documents/lookup.ts";
import { refOf } from "../../core/documents/names.ts";
import type { RollResult } from "../../core/models/actor-rolls.ts";
import { type RollProcedure, runRoll } from "../../core/run-roll.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import type { GearModel } from "../../shared/items/models.ts";
import { TARGET_TYPES } from "../ability/choices.ts";
import { Table, type TablePlay } from "../battle/table.ts";
import { targetingFor, whereAndWhen } from "../battle/use-controls.ts";
import { currentRules } from "../rules/setting.ts";
import { describeGear } from "./item-card.ts";
import type { AgentModel } from "./model.ts";

function playItem(
  agent: Actor.Implementation,
  gear: GearModel,
  [target, another]: readonly ActorRef[],
): TablePlay & { target: ActorRef } {
  if (!target) throw new Refusal("noTarget");
  if (another) throw new Refusal("tooManyTargets", { count: 1 });
  const command: Command = { kind: "useItem", team: agent.uuid, item: gear.parent.uuid, target: target.uuid };
  return { ...new Table([agent, actorAt(target.uuid)]).play(command), target };
}

/** A foe who is still targeted is shown to the user first, since nothing more is asked before the item is applied. */
async function targetsOf(
  agent: Actor.Implementation,
  gear: GearModel,
  raw: RawChoices,
  dialog: boolean,
): Promise<readonly ActorRef[] | null> {
  const meant = meantFor(currentRules(), gear.effect);
  if (meant === "user") return [refOf(agent)];
  const named = readTargets(raw.targets, TARGET_TYPES);
  const question = { game: "manifest", title: gear.parent.name, about: describeGear(gear), single: true } as const;
  return dialog ? askTargets({ ...question, ...targetingFor(agent.uuid, meant === "ally") }, named) : named;
}

export async function useItem(
  { parent: actor }: AgentModel,
  gear: GearModel,
  raw: RawChoices,
  dialog: boolean,
): RollResult {
  const { effect, parent: item } = gear;
  if (effect.kind === "none") throw new Refusal("noEffect", { name: item.name });
  if (isUsedUp(gear)) throw new Refusal("noUses");
  const targets = await targetsOf(actor, gear, raw, dialog);
  if (!targets) return null;
  const procedure: RollProcedure<readonly ActorRef[], ReturnType<typeof playItem>, Roll> = {
    read: () => targets,
    prompt: () => null,
    plan: (chosen) => {
      const played = playItem(actor, gear, chosen);
      // Healing the unhurt breaks no rule. It is worth a question, and no reason to refuse a macro.
      return { ...played, objections: played.objections.filter((reason) => dialog || reason !== "fullLp") };
    },
    dice: () => null,
    draft: ({ changes, target, state: { use } }) => ({
      type: "itemUse",
      actor,
      changes,
      system: { item: item.name, effect, targets: [target], ...whereAndWhen(use) },
    }),
  };
  const message = await runRoll(procedure, raw, dialog);
  const card = cardOf(message);
  if (card)
    await runOrWarn(() =>
      apply(
        card,
        targets.map(({ uuid }) => uuid),
      ),
    );
  return message;
}
