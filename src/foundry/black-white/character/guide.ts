import { type Area, QUALITIES, type Quality, QUALITY_POINTS, RATING } from "../../../rules/black-white/character.ts";
import { same } from "../../../rules/changes.ts";
import { sum, tabulate, whole } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { readChoice, readText } from "../../core/choices.ts";
import { type ChoiceControl, choiceControl, numberOptions, translatedOptions } from "../../core/dialogs/controls.ts";
import { t } from "../../core/text/translate.ts";
import { runGuide, type SkillFields } from "../../shared/onboarding/guide.ts";
import { assertDistinctSkills, loadPack, skillNamed } from "../../shared/onboarding/pack-items.ts";
import { describeOrigami, suggestOrigami } from "./items.ts";
import type { SoulAgentModel } from "./model.ts";

const STARTING_AREAS: readonly Area[] = ["primary", "secondary", "secondary", "void"];

interface SoulAgentGuideChoices {
  readonly keyword: string;
  readonly qualities: Readonly<Record<Quality, number>>;
  readonly skills: readonly string[];
  readonly origami: Quality;
}

/** The context of `black-white/guide`. */
interface SoulAgentGuideForm extends SkillFields {
  readonly keyword: string;
  readonly qualities: readonly (ChoiceControl & { readonly hint: string })[];
  readonly origami: ChoiceControl;
}

export async function guideSoulAgent(agent: SoulAgentModel): Promise<void> {
  const stored = agent.toObject();
  const known = await loadPack("black-white-items", Item, "skill");
  await runGuide<SoulAgentGuideChoices, SoulAgentGuideForm>(agent.parent, {
    game: "black-white",
    template: "black-white/guide",
    start: { keyword: stored.keyword },
    read: (raw) => ({
      keyword: readText(raw.keyword),
      qualities: tabulate(QUALITIES, (key) => whole(raw[key], RATING, stored.qualities[key])),
      skills: STARTING_AREAS.map((_, place) => readText(raw[`skill${place}`])),
      origami: readChoice(QUALITIES, raw.origami, "offensive"),
    }),
    form: ({ keyword, qualities, skills, origami }) => ({
      keyword,
      known,
      qualities: QUALITIES.map((key) => ({
        ...choiceControl(key, t(`Quality.${key}`), numberOptions(RATING.max), qualities[key]),
        hint: t(`FIELDS.qualities.${key}.hint`),
      })),
      skills: STARTING_AREAS.map((area, place) => ({
        label: t(`Area.${area}`),
        hint: t(`List.skill.${area}Empty`),
        value: skills[place] ?? "",
      })),
      origami: choiceControl("origami", t("Guide.origami"), translatedOptions(QUALITIES, "Quality"), origami),
    }),
    preview: ({ keyword, qualities, skills, origami }) => {
      assertDistinctSkills(skills);
      const spent = sum(Object.values(qualities));
      // Qualities that were set before the guide stand, whatever they come to.
      if (spent !== QUALITY_POINTS && !same(qualities, stored.qualities))
        throw new Refusal("pointsOff", { spent, budget: QUALITY_POINTS });
      return {
        summary: t("Sheet.points", { spent, budget: QUALITY_POINTS }),
        lines: [`${suggestOrigami(keyword)}: ${describeOrigami([origami])}`],
      };
    },
    build: ({ keyword, qualities, skills, origami }) => ({
      system: { keyword, qualities },
      items: [
        ...STARTING_AREAS.flatMap((area, place) => skillNamed(skills[place] ?? "", { area }, known)),
        { name: suggestOrigami(keyword), type: "origami", system: { quality: origami } },
      ],
    }),
  });
}
