import type { Power } from "../../../rules/black-white/character.ts";
import { valueAt } from "../../../rules/changes.ts";
import { t } from "../../core/text/translate.ts";
import { copyFromPack, type ItemData, loadPack } from "../../shared/onboarding/pack-items.ts";

/** Resolves to a function that gives one of the game's Powers as an item: the pack's, named in the user's language. */
export async function loadPowers(): Promise<(kind: Power) => ItemData> {
  const shipped = await loadPack("black-white-items", Item, "power");
  return (kind) => {
    const [copy] = copyFromPack(shipped.find(({ system }) => valueAt(system, "kind") === kind) ?? null);
    return { type: "power", system: { kind }, ...copy, name: t(`Power.Name.${kind}`) };
  };
}
