import { Refusal } from "../../../rules/refusal.ts";
import { readText } from "../../core/choices.ts";
import { t } from "../../core/text/translate.ts";
import { GearModel, rankKey } from "../../shared/items/models.ts";
import { type ItemSelect, runGuide, type SkillFields } from "../../shared/onboarding/guide.ts";
import { assertDistinctSkills, copyFromPack, skillNamed } from "../../shared/onboarding/pack-items.ts";
import type { HeroModel } from "./model.ts";
import { offeredItems } from "./offered.ts";

/** The game has no rule for building a Hero. These ranks are close to those of the shipped Heroes. */
const STARTING_RANKS = [3, 2, 1] as const;

interface HeroGuideChoices {
  readonly concept: string;
  readonly skills: readonly string[];
  readonly gear: Item.Implementation | null;
}

/** The context of `black-swan/guide`. */
interface HeroGuideForm extends SkillFields {
  readonly concept: string;
  readonly gear: ItemSelect;
}

export async function guideHero({ parent: actor, concept: currentConcept }: HeroModel): Promise<void> {
  const [known, boons] = await Promise.all([offeredItems("skill"), offeredItems("gear")]);
  await runGuide<HeroGuideChoices, HeroGuideForm>(actor, {
    game: "black-swan",
    template: "black-swan/guide",
    start: { concept: currentConcept },
    read: (raw) => ({
      concept: readText(raw.concept),
      skills: STARTING_RANKS.map((_, place) => readText(raw[`skill${place}`])),
      gear: boons.find(({ id }) => id === raw.gear) ?? null,
    }),
    form: ({ concept, skills, gear }) => ({
      concept,
      known,
      skills: STARTING_RANKS.map((rank, place) => ({
        label: t(rankKey(rank)),
        hint: t(`Guide.rank.${rank}`),
        value: skills[place] ?? "",
      })),
      gear: { name: "gear", label: t("Guide.gear"), optional: true, options: boons, picked: gear?.id ?? null },
    }),
    preview: ({ skills, gear }) => {
      if (skills.every((name) => !name)) throw new Refusal("noSkill");
      assertDistinctSkills(skills);
      const system: unknown = gear?.system;
      const lines = STARTING_RANKS.flatMap((rank, place) =>
        skills[place] ? t("Skill.rank", { rank: skills[place], value: rank }) : [],
      );
      return {
        lines: system instanceof GearModel ? [...lines, `${gear?.name}: ${system.describe("black-swan")}`] : lines,
      };
    },
    build: ({ concept, skills, gear }) => ({
      system: { concept },
      items: [
        ...STARTING_RANKS.flatMap((rank, place) => skillNamed(skills[place] ?? "", { rank }, known)),
        ...copyFromPack(gear),
      ],
    }),
  });
}
