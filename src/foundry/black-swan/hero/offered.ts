// The Skills and gear that a player may pick from, in guided creation or with an advance.
import { SYSTEM } from "../../../content/paths.ts";
import { loadPack } from "../../shared/onboarding/pack-items.ts";
import { swanSetting } from "../setting/setting.ts";

/** Sorted by name. Of two with one name, the world's own is kept. */
export async function offeredItems(type: "skill" | "gear"): Promise<Item.Implementation[]> {
  const onlyOwn = swanSetting().offers === "world";
  const packs = game.packs.filter(
    (pack) => pack.documentName === "Item" && pack.visible && !pack.collection.startsWith(`${SYSTEM}.`),
  );
  const inPacks = await Promise.all(packs.map((pack): Promise<unknown[]> => pack.getDocuments()));
  const all: unknown[] = [
    ...(onlyOwn ? [] : await loadPack("black-swan-items", Item, type)),
    ...inPacks.flat(),
    // Choosing the world's own is the GM's leave to show them.
    ...game.items.filter((item) => onlyOwn || item.testUserPermission(game.user, "OBSERVER")),
  ];
  const items = all.filter((one): one is Item.Implementation => one instanceof Item && one.type === type);
  return [...new Map(items.map((item) => [item.name, item])).values()].toSorted((one, other) =>
    one.name.localeCompare(other.name),
  );
}
