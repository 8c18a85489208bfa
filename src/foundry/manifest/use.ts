import { agentIn } from "../../rules/manifest/battle.ts";
import { markDice, scoreDice } from "../../rules/manifest/power-roll.ts";
import { mayBoost, payForAbility, payloadOf, rangeOf, tally } from "../../rules/manifest/use.ts";
import { Refusal } from "../../rules/refusal.ts";
import { selectedAudience } from "../cards/audience.ts";
import { post, throwDice } from "../cards/post.ts";
import { ask } from "../dialogs/prompt.ts";
import { currentScene } from "../documents/lookup.ts";
import type { RawChoices, Rolled } from "../models/actor-model.ts";
import { isOn } from "../models/choices.ts";
import { type Aim, aim } from "./aim.ts";
import type { ManifestationModel } from "./manifestation.ts";
import { PowerRoll } from "./power-roll.ts";
import { readUseChoices } from "./use-choices.ts";
import { usePrompt } from "./use-dialog.ts";

export async function useAbility(manifestation: ManifestationModel, raw: RawChoices, dialog: boolean): Rolled {
  const initial = readUseChoices(manifestation, raw);
  // It refuses a use that cannot be made at all, before anything is asked.
  aim(manifestation, initial);
  const choices = dialog ? await ask(usePrompt(manifestation, initial)) : initial;
  if (!choices) return null;

  // A dialog has shown its warnings, and rolling from it overrules them.
  const planned = aim(manifestation, choices);
  const overruled = dialog || isOn(raw.override) ? planned.objections : [];
  const assertOverruled = ({ objections }: Aim): void => {
    const objection = objections.find((reason) => !overruled.includes(reason));
    if (objection) throw new Refusal(objection);
  };
  assertOverruled(planned);

  const selected = selectedAudience();
  const roll = planned.invested
    ? null
    : await throwDice(PowerRoll.of(planned.dice, planned.reading, planned.user.emotion), selected);
  return post(() => {
    const aimed = aim(manifestation, choices);
    assertOverruled(aimed);
    const { table, user, targets } = aimed;
    const { rules } = table.battle;
    const dice = roll?.faces ?? aimed.invested ?? [];
    const faces = dice.map(({ face }) => face);
    const marks = markDice(planned.reading, faces);
    const { ability } = choices;
    return {
      type: "powerRoll",
      actor: manifestation.parent,
      // The table has already seen a pool's dice.
      audience: roll ? selected : { ...selected, blind: false },
      roll,
      changes: table.changesTo(payForAbility(table.battle, user)),
      system: {
        targets,
        emotion: user.emotion,
        scene: currentScene()?.id ?? "",
        scoring: rules.scoring,
        mayBoost: mayBoost(rules, agentIn(table.battle, user.agent)),
        dice: dice.map(({ face, sides }, index) => ({ face, sides, ...marks[index] })),
        tally: tally(user, scoreDice(planned.reading, faces)),
        ...(ability && {
          ability: ability.parent.name,
          range: rangeOf(user, ability.state),
          burst: ability.burst,
          payload: payloadOf(ability.state, rules.ruleset),
        }),
      },
    };
  });
}
