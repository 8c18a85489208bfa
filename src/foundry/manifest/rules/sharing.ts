// The world's house rules as they travel in a module.
import { type Fields, groupsIn, isFields } from "../../../content/fields.ts";
import { writeCondition } from "../../../content/manifest/conditions.ts";
import { readHouseRules, writeHouseRules } from "../../../content/manifest/house-rules.ts";
import { HOUSE_NUMBERS } from "../../../rules/manifest/house-rules.ts";
import { keysOf } from "../../../rules/numbers.ts";
import { explainRefusal, warn } from "../../core/text/notices.ts";
import { t } from "../../core/text/translate.ts";
import type { SharedSetting } from "../../shared/sharing/shared-settings.ts";
import { chosenRules, saveRules } from "./setting.ts";

/** The ids of the conditions that an effect gives, or that a Manifestation has, anywhere in some data. */
function conditionsIn(data: unknown): unknown[] {
  if (Array.isArray(data)) return groupsIn(data).flatMap(conditionsIn);
  if (!isFields(data)) return [];
  const borne = Object.entries(isFields(data.conditions) ? data.conditions : {}).filter(([, level]) => level);
  const own = [...(data.kind === "condition" ? [data.condition] : []), ...borne.map(([id]) => id)];
  return [...own, ...Object.values(data).flatMap(conditionsIn)];
}

export function sharedHouseRules(): SharedSetting {
  return {
    label: t("Share.houseRules"),
    current: () => writeHouseRules(chosenRules()),

    neededBy(sources: readonly Fields[]): Fields | null {
      const { conditions = [] } = chosenRules().houseRules;
      const used = new Set(conditions.length > 0 ? conditionsIn(sources) : []);
      const needed = conditions.filter(({ id }) => used.has(id));
      return needed.length > 0 ? { conditions: needed.map(writeCondition) } : null;
    },

    async save(fields: Fields): Promise<void> {
      const { choice, faults } = readHouseRules(fields);
      for (const { refusal } of faults) warn(explainRefusal(refusal));
      await saveRules(choice);
    },

    labelOf(key: string): string {
      const number = keysOf(HOUSE_NUMBERS).find((one) => one === key);
      if (number) return t(`Rule.Number.${number}`);
      return key === "ruleset" ? t("Variant.ruleset") : key === "conditions" ? t("Share.condition") : key;
    },
  };
}
