import { hasTrack, isGone } from "../../../rules/black-white/character.ts";
import type { Change } from "../../../rules/changes.ts";
import { modelsOf } from "../../core/documents/lookup.ts";
import { t } from "../../core/text/translate.ts";
import type { PartyFeatures, PartyRow } from "../../shared/party/features.ts";
import { playAtTable } from "../encounter/play.ts";
import { type EnergyMeter, energyMeter } from "./meter.ts";
import { CharacterModel, healthKey } from "./model.ts";

interface CharacterRow extends PartyRow {
  readonly meter: EnergyMeter;
}

/** Plays a command for each character who is neither dead nor exorcised. */
function playForEachInPlay(kind: "restWithParty" | "heal", party: readonly Actor.Implementation[]): Change[] {
  return modelsOf<CharacterModel>(party, CharacterModel)
    .filter(({ isInPlay }) => isInPlay)
    .flatMap(({ parent }) => playAtTable({ kind, who: parent.uuid }).changes);
}

export const PARTY: PartyFeatures = {
  rows: (party) =>
    modelsOf<CharacterModel>(party, CharacterModel).map(({ parent: actor, state }): CharacterRow => {
      const health = hasTrack(state) && t(healthKey(state));
      const body = state.type === "spirit" && `${t("FIELDS.corporeality.value.label")} ${state.corporeality.value}`;
      const gone = t(state.type === "spirit" ? "FIELDS.exorcised.label" : "FIELDS.dead.label");
      return {
        actor,
        bars: [],
        meter: energyMeter(state),
        tags: isGone(state) ? [gone] : [health, body].filter((tag) => tag !== false),
      };
    }),
  remedies: [
    { name: "rest", changes: (party) => playForEachInPlay("restWithParty", party) },
    { name: "heal", changes: (party) => playForEachInPlay("heal", party) },
  ],
};
