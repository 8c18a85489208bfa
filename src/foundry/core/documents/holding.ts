// An actor holds only its own game's items. The types that modules add are their business.
import { groupsIn, isFields } from "../../../content/fields.ts";
import { HOLDS, ITEM_TYPES } from "../../../content/games.ts";
import { warn } from "../text/notices.ts";
import { t, typeName } from "../text/translate.ts";

/** Whether an actor may hold an item of this type. If not, the user is told why. */
export function checkHolding(actor: { readonly name?: unknown; readonly type?: unknown }, type: string): boolean {
  const mayHold = !(type in ITEM_TYPES) || (HOLDS[String(actor.type)]?.includes(type) ?? true);
  if (!mayHold) warn(t("Refusal.cannotHold", { name: String(actor.name), type: typeName("Item", type) }));
  return mayHold;
}

/** An actor's data without the items that it cannot hold. Data that has none is returned as it is. */
export function withItemsItMayHold<Data>(data: Data): Data {
  if (!isFields(data)) return data;
  const refused = new Set<unknown>(groupsIn(data.items).filter(({ type }) => !checkHolding(data, String(type))));
  if (refused.size === 0 || !Array.isArray(data.items)) return data;
  return { ...data, items: data.items.filter((item) => !refused.has(item)) };
}
