// House rules as an entry among others, in a pack's sources or an export.
import { CONDITION_ICONS, CONDITION_PARTS } from "../../rules/manifest/conditions.ts";
import { DICE_VARIANTS, HOUSE_NUMBERS, SWITCHES } from "../../rules/manifest/house-rules.ts";
import { RULESETS } from "../../rules/manifest/rulesets.ts";
import type { Range } from "../../rules/numbers.ts";
import { type Fields, isFields } from "../fields.ts";
import type { SettingContent } from "../game-content.ts";
import { messageOf } from "../message.ts";
import { readHouseRules, writeHouseRules } from "./house-rules.ts";

function numberSchemas(ranges: Readonly<Record<string, Range>>): Fields {
  return Object.fromEntries(
    Object.entries(ranges).map(([key, { min, max }]) => [key, { type: "integer", minimum: min, maximum: max }]),
  );
}

export const HOUSE_RULES_ENTRY: SettingContent = {
  name: "House rules",
  defaults: { ruleset: 1 },

  schema() {
    const flag = { type: "boolean" };
    const parts = {
      name: { type: "string" },
      icon: { enum: CONDITION_ICONS },
      noMoving: flag,
      ...numberSchemas(CONDITION_PARTS),
    };
    const properties = {
      ruleset: { enum: RULESETS },
      dice: { enum: Object.keys(DICE_VARIANTS) },
      ...Object.fromEntries(["linked", ...SWITCHES].map((key) => [key, flag])),
      ...numberSchemas(HOUSE_NUMBERS),
      focusBonus: { type: "array", items: { type: "integer" } },
      conditions: { type: "array", items: { type: "object", required: ["name"], properties: parts } },
    };
    return { type: "object", properties };
  },

  read(given, fault) {
    const data = isFields(given.rules) ? given.rules : given;
    const { choice, faults } = readHouseRules(data);
    for (const { path, refusal } of faults) fault(data === given ? path : ["rules", ...path], messageOf(refusal));
    const { ruleset, ...houseRules } = writeHouseRules(choice);
    // One that has only conditions fits any ruleset, and leaves the world's as it is.
    const namesRuleset = choice.houseRules.dice || Object.keys(data).some((key) => /^ruleset$/i.test(key));
    return namesRuleset ? { ruleset, ...houseRules } : houseRules;
  },
};
