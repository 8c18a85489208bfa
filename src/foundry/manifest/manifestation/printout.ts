import { levelOf } from "../../../rules/manifest/conditions.ts";
import { CAUSTIC_TO, NEXT_HIGHER } from "../../../rules/manifest/emotions.ts";
import { dieSize } from "../../../rules/manifest/power-roll.ts";
import { fieldLabel, t } from "../../core/text/translate.ts";
import { gauge, printedItems, type PrintedRow, type Printout } from "../../shared/print/printout.ts";
import type { AbilityModel } from "../ability/model.ts";
import { conditionView } from "../rules/conditions.ts";
import { currentRules } from "../rules/setting.ts";
import type { ManifestationModel } from "./model.ts";

export function abilityRow(ability: AbilityModel): PrintedRow {
  return { name: ability.parent.name, tag: t(`Ability.Kind.${ability.kind}`), text: ability.describe() };
}

export function conditionRows({ state }: ManifestationModel): PrintedRow[] {
  return currentRules()
    .conditions.map(conditionView)
    .filter(({ key }) => levelOf(state.conditions, key) > 0)
    .map(({ key, name, about }) => ({ name: `${name} ${levelOf(state.conditions, key)}`, text: about }));
}

export async function manifestationPrintout(model: ManifestationModel): Promise<Printout> {
  const { emotion, tier, bond, lp } = model.state;
  const caustic = { strong: t(`Emotion.${CAUSTIC_TO[emotion]}`), weak: t(`Emotion.${NEXT_HIGHER[emotion]}`) };
  return {
    numbers: [
      [
        { label: fieldLabel("emotion"), value: t(`Emotion.${emotion}`), note: t("Manifestation.caustic", caustic) },
        {
          label: fieldLabel("tier"),
          value: tier,
          note: currentRules().scoring === "bondDTier" ? `d${dieSize(tier)}` : null,
        },
        { label: fieldLabel("bond"), value: bond },
        {
          ...gauge(t("Manifestation.lifePoints"), { value: lp.value, max: model.maxLp }),
          note: model.shield > 0 ? t("Manifestation.shield", { amount: model.shield }) : null,
        },
      ],
    ],
    lists: [
      await printedItems(t("List.ability.title"), model.abilities, abilityRow),
      { title: t("Manifestation.conditions"), rows: conditionRows(model) },
    ],
  };
}
