// What in the world uses a condition, so that none is deleted from under it.
import { type EffectBase, effectsIn } from "../../../rules/manifest/ability.ts";
import { type Condition, isShipped, levelOf } from "../../../rules/manifest/conditions.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { allActors, modelsOf } from "../../core/documents/lookup.ts";
import { formatList, t } from "../../core/text/translate.ts";
import { GearModel } from "../../shared/items/models.ts";
import { AbilityModel } from "../ability/model.ts";
import { ManifestationModel } from "../manifestation/model.ts";

const MOST_NAMED = 8;

function effectsOn({ system }: { system: unknown }): readonly EffectBase[] {
  if (system instanceof AbilityModel) return effectsIn(system.state);
  return system instanceof GearModel ? [system.effect] : [];
}

/** The names of the items that give it, and of the Manifestations that have it. A shipped one cannot be deleted. */
function usersOf({ id }: Condition): string[] {
  if (isShipped(id)) return [];
  const actors = allActors();
  const items = [...game.items, ...actors.flatMap((actor) => actor.items.contents)]
    .filter((item) => effectsOn(item).some(({ kind, condition }) => kind === "condition" && condition === id))
    .map(({ name, actor }) => (actor ? t("Condition.itemOf", { item: name, owner: actor.name }) : name));
  const bearers = modelsOf(actors, ManifestationModel).filter(({ conditions }) => levelOf(conditions, id) > 0);
  return [...new Set([...items, ...bearers.map(({ parent }) => parent.name)])];
}

export function assertUnused(condition: Condition): void {
  const users = usersOf(condition);
  if (users.length === 0) return;
  const more = users.length > MOST_NAMED ? [t("Condition.more", { count: users.length - MOST_NAMED })] : [];
  const names = formatList([...users.slice(0, MOST_NAMED), ...more]);
  throw new Refusal("conditionInUse", { name: condition.name ?? condition.id, names });
}
