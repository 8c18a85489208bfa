import { hasFallen } from "../../../rules/manifest/battle.ts";
import { t } from "../../core/text/translate.ts";
import type { ManifestationModel } from "./model.ts";

/** Why a Manifestation is off the field, or null if it is on it. */
export function absenceOf(model: ManifestationModel): string | null {
  if (model.isInPlay) return null;
  if (model.isStored) return t("Manifestation.stored");
  if (model.captured) return t("Manifestation.captured");
  return t(hasFallen(model) ? "Manifestation.fallen" : "Manifestation.benched");
}
