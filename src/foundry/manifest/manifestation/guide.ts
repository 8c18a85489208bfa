import { maxLp } from "../../../rules/manifest/battle.ts";
import { type Emotion, EMOTIONS } from "../../../rules/manifest/emotions.ts";
import { LEVEL } from "../../../rules/manifest/power-roll.ts";
import { whole } from "../../../rules/numbers.ts";
import { readChoice } from "../../core/choices.ts";
import { type ChoiceControl, choiceControl, numberOptions, translatedOptions } from "../../core/dialogs/controls.ts";
import { modelsOf } from "../../core/documents/lookup.ts";
import { t } from "../../core/text/translate.ts";
import { type ItemSelect, runGuide } from "../../shared/onboarding/guide.ts";
import { copyFromPack, loadPack } from "../../shared/onboarding/pack-items.ts";
import { AbilityModel } from "../ability/model.ts";
import { currentRules } from "../rules/setting.ts";
import type { ManifestationModel } from "./model.ts";

interface ManifestationGuideChoices {
  readonly emotion: Emotion;
  readonly tier: number;
  readonly bond: number;
  /** The first is an attack. */
  readonly abilities: readonly AbilityModel[];
}

/** The context of `manifest/manifestation-guide`. */
interface ManifestationGuideForm {
  readonly emotion: ChoiceControl;
  readonly tier: ChoiceControl;
  readonly bond: ChoiceControl;
  readonly attack: ItemSelect;
  readonly second: ItemSelect;
}

export async function guideManifestation(manifestation: ManifestationModel): Promise<void> {
  const [stored, rules] = [manifestation.toObject(), currentRules()];
  const items = await loadPack("manifest-items", Item, "ability");
  const all = modelsOf(items, AbilityModel);
  const attacks = all.filter(({ kind }) => kind === "attack");
  const pick = (from: readonly AbilityModel[], id: unknown): AbilityModel[] =>
    [from.find(({ parent }) => parent.id === id) ?? from[0] ?? []].flat();
  const levels = numberOptions(LEVEL.max).slice(LEVEL.min);
  await runGuide<ManifestationGuideChoices, ManifestationGuideForm>(manifestation.parent, {
    game: "manifest",
    template: "manifest/manifestation-guide",
    // A new Manifestation has Tier 1 and Bond 1, so suggest typical levels unless the GM has raised them.
    start: stored.tier === LEVEL.min && stored.bond === LEVEL.min ? { tier: 3, bond: 2 } : {},
    read: (raw) => {
      const first = pick(attacks, raw.attack);
      return {
        emotion: readChoice(EMOTIONS, raw.emotion, stored.emotion),
        tier: whole(raw.tier, LEVEL, stored.tier),
        bond: whole(raw.bond, LEVEL, stored.bond),
        abilities: [
          ...first,
          ...pick(
            all.filter((one) => !first.includes(one)),
            raw.second,
          ),
        ],
      };
    },
    form: ({ emotion, tier, bond, abilities: [attack, second] }) => ({
      emotion: choiceControl("emotion", t("FIELDS.emotion.label"), translatedOptions(EMOTIONS, "Emotion"), emotion),
      tier: choiceControl("tier", t("FIELDS.tier.label"), levels, tier),
      bond: choiceControl("bond", t("FIELDS.bond.label"), levels, bond),
      attack: {
        name: "attack",
        label: t("Ability.Kind.attack"),
        options: attacks.map(({ parent }) => parent),
        optional: false,
        picked: attack?.parent.id ?? null,
      },
      second: {
        name: "second",
        label: t("Guide.second"),
        options: items.filter((item) => item !== attack?.parent),
        optional: false,
        picked: second?.parent.id ?? null,
      },
    }),
    preview: (choices) => ({
      summary: t("Guide.lp", { lp: maxLp(rules, choices) }),
      lines: choices.abilities.map((ability) => `${ability.parent.name}: ${ability.describe()}`),
    }),
    build: ({ abilities, ...system }) => ({
      // LP that the GM has set stand, unless the levels change.
      system:
        maxLp(rules, system) === maxLp(rules, stored) ? system : { ...system, lp: { value: maxLp(rules, system) } },
      items: abilities.flatMap(({ parent }) => copyFromPack(parent)),
      facePool: system.emotion,
    }),
  });
}
