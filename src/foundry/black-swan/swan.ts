import { changesBetween } from "../../rules/changes.ts";
import { selectedAudience } from "../cards/audience.ts";
import { post, throwDice } from "../cards/post.ts";
import { ask } from "../dialogs/prompt.ts";
import type { RawChoices, Rolled } from "../models/actor-model.ts";
import { typedText } from "../models/choices.ts";
import { t } from "../text/translate.ts";
import type { HeroModel } from "./hero.ts";
import { presets } from "./presets.ts";
import { edgeOf, edgeParts, readSwanChoices } from "./swan-choices.ts";
import { swanPrompt } from "./swan-dialog.ts";
import { SwanRoll } from "./swan-roll.ts";

/** A difficulty answers an opposed roll, at a rank of its own. */
export async function rollDifficulty(actor: Actor.Implementation, answers: string, rank: number): Rolled {
  const audience = selectedAudience();
  const roll = await throwDice(SwanRoll.of(rank), audience);
  const edge = [{ source: "rank", amount: rank, term: `Rank.${rank}` }];
  const system = { kind: "opposed", difficulty: true, follows: answers, edge };
  return post(() => ({ type: "swan", actor, alias: t("Swan.difficulty"), audience, roll, changes: [], system }));
}

export async function rollSwan(hero: HeroModel, raw: RawChoices, dialog: boolean): Rolled {
  const initial = readSwanChoices(hero, raw);
  const choices = dialog ? await ask(swanPrompt(hero, initial)) : initial;
  if (!choices) return null;

  const { skill, rank, boons, modifier, kind, target, against, answers } = choices;
  const audience = selectedAudience();
  const roll = await throwDice(SwanRoll.of(rank, edgeOf(hero, choices).value, modifier), audience);
  const message = await post(() => {
    const edge = edgeOf(hero, choices);
    return {
      type: "swan",
      actor: hero.parent,
      audience,
      roll,
      changes: changesBetween([hero.state, ...boons.map(({ state }) => state)], [edge.hero, ...edge.boons]),
      system: {
        label: typedText(raw.label),
        kind,
        target,
        hidden: choices.hidden,
        skill: skill?.parent.name ?? "",
        preset: presets().find((preset) => preset.target === target)?.name ?? "",
        edge: edgeParts(edge, choices),
        follows: answers?.id ?? "",
      },
    };
  });
  if (kind === "opposed" && against !== null) await rollDifficulty(hero.parent, message.id ?? "", against);
  return message;
}
