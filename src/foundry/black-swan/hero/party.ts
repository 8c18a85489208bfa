import { restoreLuck } from "../../../rules/black-swan/luck.ts";
import { modelsOf } from "../../core/documents/lookup.ts";
import { sourceChanges } from "../../core/documents/source.ts";
import { t } from "../../core/text/translate.ts";
import type { PartyFeatures } from "../../shared/party/features.ts";
import { awardedAdvances } from "./advances.ts";
import { HeroModel } from "./model.ts";

export const PARTY: PartyFeatures = {
  rows: (party) =>
    modelsOf(party, HeroModel).map(({ parent: actor, luck, advances }) => ({
      actor,
      tags: advances > 0 ? [t("Swan.Advance.toSpend", { count: advances })] : [],
      bars: [{ label: t("FIELDS.luck.value.label"), ...luck, share: luck.value / Math.max(1, luck.max) }],
    })),
  remedies: [
    {
      name: "luck",
      changes: (party) => {
        const heroes = modelsOf(party, HeroModel).map(({ state }) => state);
        return sourceChanges(heroes, heroes.map(restoreLuck));
      },
    },
    { name: "advances", changes: (party) => awardedAdvances(modelsOf(party, HeroModel)) },
  ],
};
