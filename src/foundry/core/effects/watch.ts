import type { Fields } from "../../../content/fields.ts";
import { withWriteLock } from "../documents/write-lock.ts";
import { BY_RULE } from "../documents/writer.ts";
import { ActorModel } from "../models/actor-model.ts";
import { followStatuses, markersOf } from "./statuses.ts";

/** What must be stored for an actor's numbers to fit its effects, as when LP is above a most that has fallen. */
function corrections(actor: Actor.Implementation): Fields | null {
  const changes: Fields = {};
  const system: unknown = actor.system;
  if (system instanceof ActorModel) system.correctUpdate(changes);
  return Object.keys(changes).length > 0 ? changes : null;
}

async function afterChange(actor: unknown, statuses: Iterable<string>, options: object, userId: string): Promise<void> {
  if (!(actor instanceof Actor) || userId !== game.user.id || BY_RULE in options) return;
  await followStatuses(actor, new Set(statuses));
  if (corrections(actor)) await withWriteLock(() => actor.update(corrections(actor) ?? {}));
}

/** Whoever adds, edits or removes an effect, or an item that has one, brings its actor's fields into line. */
export function watchEffects(): void {
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, ({ target, statuses }: ActiveEffect.Implementation, options: object, userId: string) => {
      void afterChange(target, statuses, options, userId);
    });
  Hooks.on("updateActiveEffect", ({ target, statuses }, changed, options, userId) => {
    // It is not told which statuses the effect had before.
    const any = "statuses" in changed && target instanceof Actor ? markersOf(target).map(({ status }) => status) : null;
    void afterChange(target, any ?? statuses, options, userId);
  });
  for (const hook of ["createItem", "deleteItem"] as const)
    Hooks.on(hook, ({ actor, effects }: Item.Implementation, options: object, userId: string) => {
      if (effects.size > 0) void afterChange(actor, [], options, userId);
    });
}
