// Stores the world's setting, from its dialog or from a module.
import { readSetting, type SwanSetting, writeSetting } from "../../../content/black-swan/setting.ts";
import type { Fields } from "../../../content/fields.ts";
import { allActors, modelsOf } from "../../core/documents/lookup.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { t } from "../../core/text/translate.ts";
import { listedCounters } from "../../shared/counters/store.ts";
import type { SharedSetting } from "../../shared/sharing/shared-settings.ts";
import { HeroModel } from "../hero/model.ts";
import { swanSetting, withSettingCounters } from "./setting.ts";

const LABELLED = ["look", "offers", "luck", "favour", "ranks", "counters", "difficulties"] as const;

/** Every Hero in the world gets the counters that it lacks. */
export async function saveSetting({ difficulties, ...setting }: SwanSetting): Promise<void> {
  await game.settings.set("triptych", "presets", [...difficulties]);
  await game.settings.set("triptych", "swanSetting", writeSetting({ ...setting, difficulties: [] }));
  await withWriteLock(async () => {
    for (const { parent: actor } of modelsOf(allActors(), HeroModel)) {
      const own = listedCounters(actor);
      const counters = withSettingCounters(own);
      const system: Fields = { counters };
      if (counters.length > own.length) await actor.update({ system });
    }
  });
}

export function sharedSetting(): SharedSetting {
  const current = (): Fields => writeSetting(swanSetting());
  return {
    label: t("Swan.Setting.title"),
    current,
    neededBy: (sources) =>
      Object.keys(current()).length > 0 && sources.some(({ type }) => type === "hero") ? current() : null,
    save: (fields) => saveSetting(readSetting(fields)),
    labelOf: (key) => t(`Swan.Setting.${LABELLED.find((one) => one === key) ?? "title"}`),
  };
}
