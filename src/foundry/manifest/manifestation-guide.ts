import { maxLp } from "../../rules/manifest/battle.ts";
import { type Emotion, EMOTIONS } from "../../rules/manifest/emotions.ts";
import { LEVEL } from "../../rules/manifest/power-roll.ts";
import { whole } from "../../rules/numbers.ts";
import { amounts, choice, terms } from "../dialogs/controls.ts";
import { modelsOf } from "../documents/lookup.ts";
import { oneOf } from "../models/choices.ts";
import { copyOf, follow, shelf } from "../onboarding/guide.ts";
import { t } from "../text/translate.ts";
import { AbilityModel } from "./ability.ts";
import type { ManifestationModel } from "./manifestation.ts";

interface Choices {
  readonly emotion: Emotion;
  readonly tier: number;
  readonly bond: number;
  /** The first is an attack. */
  readonly abilities: readonly AbilityModel[];
}

export async function guideManifestation(own: ManifestationModel): Promise<void> {
  const items = await shelf("manifest-items", Item, "ability");
  const all = modelsOf(items, AbilityModel);
  const attacks = all.filter(({ kind }) => kind === "attack");
  const pick = (from: readonly AbilityModel[], id: unknown): AbilityModel[] =>
    [from.find(({ parent }) => parent.id === id) ?? from[0] ?? []].flat();
  const levels = amounts(LEVEL.max).slice(LEVEL.min);
  await follow<Choices>(own.parent, {
    game: "manifest",
    template: "manifest/manifestation-guide",
    // Levels that the GM has not raised would make a poor first guess.
    start: maxLp(own) === 1 ? { tier: 3, bond: 2 } : {},
    read: (raw) => {
      const first = pick(attacks, raw.attack);
      return {
        emotion: oneOf(EMOTIONS, raw.emotion, own.emotion),
        tier: whole(raw.tier, LEVEL, own.tier),
        bond: whole(raw.bond, LEVEL, own.bond),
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
      emotion: choice("emotion", t("FIELDS.emotion.label"), terms(EMOTIONS, "Emotion"), emotion),
      tier: choice("tier", t("FIELDS.tier.label"), levels, tier),
      bond: choice("bond", t("FIELDS.bond.label"), levels, bond),
      attack: {
        name: "attack",
        label: t("Ability.Kind.attack"),
        options: attacks.map(({ parent }) => parent),
        picked: attack?.parent.id,
      },
      second: {
        name: "second",
        label: t("Guide.second"),
        options: items.filter((item) => item !== attack?.parent),
        picked: second?.parent.id,
      },
    }),
    preview: (choices) => ({
      summary: t("Guide.lp", { lp: maxLp(choices) }),
      lines: choices.abilities.map((ability) => `${ability.parent.name}: ${ability.describe()}`),
    }),
    build: ({ abilities, ...system }) => ({
      system: { ...system, lp: { value: maxLp(system) } },
      items: abilities.flatMap(({ parent }) => copyOf(parent)),
    }),
  });
}
