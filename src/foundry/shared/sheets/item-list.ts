import type { Fields } from "../../../content/fields.ts";
import type { GroupsUnder } from "../../../rules/text-key.ts";
import { ItemModel } from "../../core/models/item-model.ts";
import { t, typeName } from "../../core/text/translate.ts";

/** The types of item that have a list's texts in `lang`. */
type ListedType = GroupsUnder<"List", "empty">;

/** What a sheet says about one item. Whatever does not apply is left out, or null. */
export interface ItemRow {
  readonly item: Item.Implementation;
  /** A short value at the end of the row. */
  readonly tag?: string | null;
  /** Dots after the tag, each full or empty. */
  readonly marks?: readonly boolean[];
  /** Small print under the name. */
  readonly note?: string | null;
  /** Highlights the row as the item in use, with this word beside its name. */
  readonly activeLabel?: string | null;
  /** Whether the item cannot be rolled, so that a click on its name opens it. */
  readonly opensOnly?: boolean;
}

/** The context of `components/item-list`. */
export interface ItemList {
  readonly type: ListedType;
  readonly title: string;
  /** `about` is the row's tooltip, which is null where the note says the same. */
  readonly rows: readonly (ItemRow & { readonly about: string | null })[];
  /** The label of the button that adds an item. */
  readonly add: string;
  /** The `system` data of an added item, as JSON. */
  readonly preset: string;
  /** The text of a list with no rows. */
  readonly empty: string;
}

/** The rows with their tooltips, as `components/item-list` and `components/item-chips` read them. */
export function explainRows(rows: readonly ItemRow[]): ItemList["rows"] {
  return rows.map((row) => {
    const system: unknown = row.item.system;
    const about = system instanceof ItemModel ? system.gamesShown.map((id) => system.describe(id)).join(" ") : null;
    return { ...row, about: about && about !== row.note ? about : null };
  });
}

export function itemList(
  type: ListedType,
  rows: readonly ItemRow[],
  preset: Fields = {},
  title = t(`List.${type}.title`),
): ItemList {
  const add = t("Sheet.add", { type: typeName("Item", type) });
  return { type, rows: explainRows(rows), title, add, empty: t(`List.${type}.empty`), preset: JSON.stringify(preset) };
}
