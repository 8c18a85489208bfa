// The advances that a GM awards to a Hero, and that its player spends on a Skill.
import { spendAdvance } from "../../../rules/black-swan/advances.ts";
import { RANK } from "../../../rules/black-swan/roll.ts";
import type { Change } from "../../../rules/changes.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { readText } from "../../core/choices.ts";
import { choiceControl } from "../../core/dialogs/controls.ts";
import { ask } from "../../core/dialogs/prompt.ts";
import { itemsOf } from "../../core/documents/lookup.ts";
import { refOf } from "../../core/documents/names.ts";
import { sourceChanges } from "../../core/documents/source.ts";
import { latest } from "../../core/models/latest.ts";
import { runAction } from "../../core/run-roll.ts";
import { t } from "../../core/text/translate.ts";
import { rankKey, SkillModel } from "../../shared/items/models.ts";
import { skillNamed } from "../../shared/onboarding/pack-items.ts";
import type { HeroModel } from "./model.ts";
import { offeredItems } from "./offered.ts";

const NEW_SKILL = "new";

interface AdvanceChoices {
  /** A Skill's id, or `NEW_SKILL`. */
  readonly picked: string;
  readonly name: string;
}

/** One for each of these Heroes. */
export function awardedAdvances(heroes: readonly HeroModel[]): Change[] {
  const before = heroes.map((hero) => ({ id: hero.parent.uuid, advances: latest(hero).advances }));
  return sourceChanges(
    before,
    before.map(({ id, advances }) => ({ id, advances: advances + 1 })),
  );
}

/** A new Skill with the name of one that the Hero has is that one. */
function skillOf(hero: HeroModel, { picked, name }: AdvanceChoices): SkillModel | undefined {
  return itemsOf(hero.parent, SkillModel).find(({ parent }) =>
    picked === NEW_SKILL ? parent.name.toLowerCase() === name.toLowerCase() : parent.id === picked,
  );
}

function askAdvance(hero: HeroModel, known: readonly Item.Implementation[]): Promise<AdvanceChoices | null> {
  const skills = itemsOf(hero.parent, SkillModel)
    .filter(({ rank }) => rank < RANK.max)
    .map(({ parent, rank }) => ({ value: parent.id ?? "", label: parent.name, note: t(rankKey(rank)) }));
  const options = [...skills, { value: NEW_SKILL, label: t("Swan.Advance.newSkill") }];
  return ask<AdvanceChoices, object>({
    game: "black-swan",
    title: t("Swan.Advance.title", { name: hero.parent.name }),
    template: "black-swan/advance",
    button: t("Swan.Advance.spend"),
    initial: { picked: skills[0]?.value ?? NEW_SKILL, name: "" },
    read: (raw) => ({ picked: readText(raw.picked), name: readText(raw.skill) }),
    form: ({ picked, name }) => ({
      choice: choiceControl("picked", t("Challenge.skill"), options, picked),
      isNew: picked === NEW_SKILL,
      name,
      known,
    }),
    preview(choices) {
      const skill = skillOf(hero, choices);
      if (!skill && !choices.name) throw new Refusal("unnamedSkill");
      const { rank } = spendAdvance(latest(hero).advances, skill?.rank ?? 0);
      return { summary: `${skill?.parent.name ?? choices.name}: ${t(rankKey(rank))}` };
    },
  });
}

/** A new Skill is made Unskilled and then raised, so that Undo gives the advance back like any other. */
export async function askToAdvance(hero: HeroModel): Promise<unknown> {
  const known = await offeredItems("skill");
  const choices = await askAdvance(hero, known);
  if (!choices) return null;
  // The data is that of a Skill, and Foundry checks it again.
  const added = skillNamed(choices.name, { rank: 0 }, known).map((data) => ({
    ...data,
    type: "skill",
  })) as Item.CreateData[];
  if (!skillOf(hero, choices)) await hero.parent.createEmbeddedDocuments("Item", added);
  return runAction(hero, () => {
    const skill = skillOf(hero, choices);
    if (!skill) throw new Refusal("notCreated", { name: choices.name });
    const own = { id: hero.parent.uuid, advances: latest(hero).advances };
    const raised = { id: skill.parent.uuid, rank: skill.rank };
    const { advances, rank } = spendAdvance(own.advances, raised.rank);
    const after = [
      { ...own, advances },
      { ...raised, rank },
    ];
    return {
      changes: sourceChanges([own, raised], after),
      headline: {
        key: "Swan.Advance.spent",
        actors: { name: refOf(hero.parent) },
        values: { skill: skill.parent.name },
        terms: { rank: rankKey(rank) },
      },
    };
  });
}
