import type { Fields } from "../../../content/fields.ts";
import { askCondition, withCondition } from "./condition-dialog.ts";
import { chosenRules, saveRules } from "./setting.ts";

/** Asks a GM for a new condition, adds it to the world's rules, and has an item's effect give it. */
export async function giveNewCondition(item: Item.Implementation, field: string): Promise<void> {
  const condition = game.user.isGM && (await askCondition(chosenRules().houseRules.conditions ?? []));
  if (!condition) return;
  const { ruleset, houseRules } = chosenRules();
  const conditions = withCondition(houseRules.conditions ?? [], condition);
  await saveRules({ ruleset, houseRules: { ...houseRules, conditions } });
  const changes: Fields = { [field]: condition.id };
  await item.update(changes);
}
