// Brings the world's Manifestations into line with rules that have changed.
import type { Fields } from "../../../content/fields.ts";
import { same, valueAt } from "../../../rules/changes.ts";
import { maxLp } from "../../../rules/manifest/battle.ts";
import { lpAfterChange } from "../../../rules/manifest/campaign.ts";
import type { Rules } from "../../../rules/manifest/rulesets.ts";
import { isActiveGM } from "../../core/active-gm.ts";
import { allActors, modelsOf } from "../../core/documents/lookup.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { syncMarkers } from "../../core/effects/statuses.ts";
import { redrawSheets } from "../../core/redraw-sheets.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { listStatuses } from "./conditions.ts";
import { currentRules } from "./setting.ts";

function formulaOf({ lpPerBondTier, lpPerBond, lpPerTier, lpBase }: Rules): number[] {
  return [lpPerBondTier, lpPerBond, lpPerTier, lpBase];
}

/** A token that stores no LP of its own has its actor's, and so follows that. */
function storesLp({ parent: { token } }: ManifestationModel): boolean {
  return !token || valueAt(token.toObject(), "delta.system.lp.value") !== undefined;
}

/** Each stays as far from full as it was. */
async function refitLp(models: readonly ManifestationModel[], before: Rules, after: Rules): Promise<void> {
  const due = models.filter(storesLp).map((model) => {
    const value = lpAfterChange(model._source, maxLp(before, model), maxLp(after, model));
    const system: Fields = { lp: { value } };
    return { actor: model.parent, system };
  });
  for (const { actor, system } of due) await withWriteLock(() => actor.update({ system }));
}

export function followRules(before: Rules | null): void {
  const after = currentRules();
  const hasNewFormula = before !== null && !same(formulaOf(before), formulaOf(after));
  const hasNewConditions = !same(before?.conditions, after.conditions);
  if (hasNewConditions) listStatuses();
  if (hasNewFormula || hasNewConditions) {
    const actors = allActors().filter(({ type }) => type === "manifestation");
    for (const actor of actors) actor.reset();
    if (isActiveGM()) {
      if (hasNewFormula) void runOrWarn(() => refitLp(modelsOf(actors, ManifestationModel), before, after));
      if (hasNewConditions) for (const actor of actors) void syncMarkers(actor);
    }
  }
  redrawSheets();
}
