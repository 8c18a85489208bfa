// Turns a bot's command into what a person would have picked in the dialog.
import type { Command } from "../../../rules/black-white/commands.ts";
import { bestGear, bestSkill } from "../../../rules/black-white/kit.ts";
import { same } from "../../../rules/changes.ts";
import type { RawChoices } from "../../core/choices.ts";
import { itemsOf } from "../../core/documents/lookup.ts";
import { GearModel, SkillModel } from "../../shared/items/models.ts";
import { PowerModel } from "../character/items.ts";
import { characterAt } from "../encounter/table.ts";

export function choicesFor({ who, declaration, targets, answers, protects }: Command<"challenge">): RawChoices {
  const actor = characterAt(who).parent;
  const { qualities, origami, power, talons, white, black, full, intent } = declaration;
  const roll = intent === "attack" ? intent : "defence";
  return {
    quality: qualities[0],
    skill: bestSkill(itemsOf(actor, SkillModel), roll)?.parent.id,
    gear: [bestGear(itemsOf(actor, GearModel), roll)?.parent.id ?? ""],
    origami: origami.length > 0,
    power: itemsOf(actor, PowerModel).find(({ state }) => same(state, power))?.parent.id,
    talons,
    white,
    black,
    full,
    intent,
    targets,
    answers,
    protects,
  };
}
