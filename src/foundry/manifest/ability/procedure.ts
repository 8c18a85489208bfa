import type { Fields } from "../../../content/fields.ts";
import { reachOf } from "../../../rules/manifest/aim.ts";
import { isShipped } from "../../../rules/manifest/conditions.ts";
import { markDice } from "../../../rules/manifest/power-roll.ts";
import { conditionIn, type Rules } from "../../../rules/manifest/rulesets.ts";
import type { Part } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { CardDraft } from "../../core/cards/post.ts";
import type { NamedPart } from "../../core/cards/schemas.ts";
import type { RawChoices } from "../../core/choices.ts";
import type { ActorRolls, RollResult } from "../../core/models/actor-rolls.ts";
import { type RollProcedure, runRoll, type Thrown } from "../../core/run-roll.ts";
import { whereAndWhen } from "../battle/use-controls.ts";
import type { ManifestationModel } from "../manifestation/model.ts";
import { readUseChoices, type UseChoices } from "./choices.ts";
import { usePrompt } from "./dialog.ts";
import { effectsOnRoll } from "./effect-notes.ts";
import { planUse, type UsePlan } from "./plan.ts";
import { PowerRoll } from "./power-roll.ts";

/** A condition's part keeps its name, for a card that outlasts the condition. */
function withNames(rules: Rules, parts: readonly Part[]): NamedPart[] {
  return parts.map((part) => {
    const { source } = part;
    if (isShipped(source)) return { ...part, term: `Condition.${source}` };
    const name = conditionIn(rules, source)?.name;
    return name ? { ...part, name } : part;
  });
}

function abilityFields({ table, user, choices: { ability } }: UsePlan): Fields {
  if (!ability) return {};
  const { targets: mostTargets, ...shape } = reachOf(table.battle.rules, user, ability.state);
  return { ability: ability.parent.name, ...shape, mostTargets };
}

function draft({ parent: actor }: ManifestationModel, plan: UsePlan, { rolls: [roll] }: Thrown<PowerRoll>): CardDraft {
  const { table, investments, command, user, reading, targets } = plan;
  const { changes, state } = table.play({ ...command, faces: roll?.faces.map(({ face }) => face) ?? [] }, investments);
  const { use, rules } = state;
  if (use?.kind !== "ability") throw new Refusal("notRolled");
  const marks = markDice(
    reading,
    use.dice.map(({ face }) => face),
  );
  return {
    type: "powerRoll",
    actor,
    changes,
    system: {
      targets,
      ...whereAndWhen(use),
      emotion: user.emotion,
      scoring: rules.scoring,
      mayBoost: use.mayBoost,
      dice: use.dice.map((die, index) => ({ ...die, ...marks[index] })),
      tally: { power: withNames(rules, use.parts.power), sync: withNames(rules, use.parts.sync) },
      effects: effectsOnRoll(plan),
      ...abilityFields(plan),
      ...(use.payload && { payload: use.payload }),
    },
  };
}

function useAbility(manifestation: ManifestationModel, raw: RawChoices, dialog: boolean): RollResult {
  if (manifestation.isStored) throw new Refusal("inStorage", { name: manifestation.parent.name });
  const procedure: RollProcedure<UseChoices, UsePlan, PowerRoll> = {
    read: (given) => planUse(manifestation, readUseChoices(manifestation, given)).choices,
    prompt: (initial) => usePrompt(manifestation, initial, raw.targets !== undefined),
    plan: (choices) => planUse(manifestation, choices),
    dice: ({ held, dice, reading, user }) => (held ? null : PowerRoll.of(dice, reading, user.emotion)),
    draft: (plan, thrown) => draft(manifestation, plan, thrown),
  };
  return runRoll(procedure, raw, dialog);
}

export const MANIFESTATION_ROLLS: ActorRolls<ManifestationModel> = {
  roll: useAbility,
  rollItem: (manifestation, { id }, choices, dialog) => useAbility(manifestation, { ...choices, ability: id }, dialog),
};
