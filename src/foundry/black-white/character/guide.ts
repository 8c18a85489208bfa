import { type Limits, limitsOf, pointsSpent, ratingRange } from "../../../rules/black-white/advancement.ts";
import {
  type Area,
  type Power,
  POWERS,
  QUALITIES,
  type Quality,
  SPIRIT_KINDS,
} from "../../../rules/black-white/character.ts";
import { type Faction, FACTIONS } from "../../../rules/black-white/energy.ts";
import { isPowered, type Origin } from "../../../rules/black-white/powers.ts";
import { same } from "../../../rules/changes.ts";
import { tabulate, whole } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { readChoice, readFlag, readText } from "../../core/choices.ts";
import { type ChoiceControl, choiceControl, numberOptions, translatedOptions } from "../../core/dialogs/controls.ts";
import { t } from "../../core/text/translate.ts";
import { runGuide, type SkillFields } from "../../shared/onboarding/guide.ts";
import { assertDistinctSkills, loadPack, skillNamed } from "../../shared/onboarding/pack-items.ts";
import { describeOrigami, suggestOrigami } from "./items.ts";
import { SoulAgentModel, type SpiritModel } from "./model.ts";
import { loadPowers } from "./pack-powers.ts";

const STARTING_AREAS: readonly Area[] = ["primary", "secondary", "secondary", "void"];
const STARTING_POWERS: readonly Power[] = ["talons", "devour"];
/** More ratings than this to choose from need wider columns. */
const NARROW_RATINGS = 4;

interface GuideChoices {
  readonly origin: Origin;
  readonly keyword: string;
  readonly qualities: Readonly<Record<Quality, number>>;
  readonly skills: readonly string[];
  readonly origami: Quality;
  readonly powers: readonly Power[];
}

/** The context of `black-white/guide`. A question that the character is not asked is null. */
interface GuideForm extends SkillFields {
  readonly origin: ChoiceControl;
  readonly about: string;
  readonly keyword: string;
  readonly limits: Limits | null;
  readonly wide: boolean;
  readonly qualities: readonly (ChoiceControl & { readonly hint: string })[];
  readonly origami: ChoiceControl | null;
  /** Each is the context of `components/field`. */
  readonly powers: readonly { name: string; label: string; hint: string; value: boolean }[] | null;
}

export async function guideCharacter(character: SoulAgentModel | SpiritModel): Promise<void> {
  const isAgent = character instanceof SoulAgentModel;
  const stored = character.toObject();
  const storedOrigin = isAgent ? character.faction : character.kind;
  const limits = limitsOf(character);
  const ratings = ratingRange(limits, Math.max(...Object.values(stored.qualities)));
  const [known, powerData] = await Promise.all([loadPack("black-white-items", Item, "skill"), loadPowers()]);
  const origins = isAgent ? translatedOptions(FACTIONS, "Faction") : translatedOptions(SPIRIT_KINDS, "SpiritKind");
  // A faction that the GM has set is approved already.
  const needsApproval = (origin: Origin): boolean =>
    isAgent && !game.user.isGM && origin !== ("society" satisfies Faction) && origin !== storedOrigin;

  await runGuide<GuideChoices, GuideForm>(character.parent, {
    game: "black-white",
    template: "black-white/guide",
    start: { keyword: isAgent ? character.keyword : "" },
    read: (raw) => ({
      origin: readChoice<Origin>(isAgent ? FACTIONS : SPIRIT_KINDS, raw.origin, storedOrigin),
      keyword: readText(raw.keyword),
      qualities: tabulate(QUALITIES, (key) => whole(raw[key], ratings, stored.qualities[key])),
      skills: STARTING_AREAS.map((_, place) => readText(raw[`skill${place}`])),
      origami: readChoice(QUALITIES, raw.origami, "offensive"),
      // A form leaves out a box that is not ticked, so `powersAsked` tells that from one that was never shown.
      powers: raw.powersAsked ? POWERS.filter((power) => readFlag(raw[power])) : STARTING_POWERS,
    }),
    form: ({ origin, keyword, qualities, skills, origami, powers }) => ({
      origin: choiceControl("origin", t(isAgent ? "FIELDS.faction.label" : "FIELDS.kind.label"), origins, origin),
      about: t(`Origin.${origin}`),
      keyword,
      known,
      limits,
      wide: ratings.max > NARROW_RATINGS,
      qualities: QUALITIES.map((key) => ({
        ...choiceControl(key, t(`Quality.${key}`), numberOptions(ratings.max), qualities[key]),
        hint: t(`FIELDS.qualities.${key}.hint`),
      })),
      skills: STARTING_AREAS.map((area, place) => ({
        label: t(`Area.${area}`),
        hint: t(`List.skill.${area}Empty`),
        value: skills[place] ?? "",
      })),
      origami: isAgent
        ? choiceControl("origami", t("Guide.origami"), translatedOptions(QUALITIES, "Quality"), origami)
        : null,
      powers: isPowered(origin)
        ? POWERS.map((name) => ({
            name,
            label: t(`Power.Name.${name}`),
            hint: t(`Power.Effect.${name}`),
            value: powers.includes(name),
          }))
        : null,
    }),
    preview: ({ origin, keyword, qualities, skills, origami }) => {
      assertDistinctSkills(skills);
      const spent = pointsSpent(qualities);
      // Qualities that were set before the guide stand, whatever they come to.
      if (limits && spent !== limits.budget && !same(qualities, stored.qualities))
        throw new Refusal("pointsOff", { spent, budget: limits.budget });
      return {
        summary: limits ? t("Sheet.points", { spent, budget: limits.budget }) : t("Guide.points", { count: spent }),
        lines: isAgent ? [`${suggestOrigami(keyword)}: ${describeOrigami([origami])}`] : [],
        warnings: needsApproval(origin) ? [t("Guide.needsApproval")] : [],
      };
    },
    build: ({ origin, keyword, qualities, skills, origami, powers }) => ({
      system: isAgent ? { faction: origin, keyword, qualities } : { kind: origin, qualities },
      items: [
        ...STARTING_AREAS.flatMap((area, place) => skillNamed(skills[place] ?? "", { area }, known)),
        ...(isAgent ? [{ name: suggestOrigami(keyword), type: "origami", system: { quality: origami } }] : []),
        ...(isPowered(origin) ? powers.map(powerData) : []),
      ],
    }),
  });
}
