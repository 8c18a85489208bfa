// Keeps a token's statuses and the fields that they mirror in agreement, whichever of the two was changed.
import type { Fields } from "../../../content/fields.ts";
import { systemPath } from "../../../content/paths.ts";
import { hasChanges } from "../compat.ts";
import { makeQueue } from "../documents/queue.ts";
import { BY_RULE } from "../documents/writer.ts";
import { ActorModel, type StatusMarker } from "../models/actor-model.ts";

const inOrder = makeQueue();

/** Options that keep our own write from being taken for someone switching a status. Foundry writes into them, so each is new. */
function ours(): Fields {
  return { [BY_RULE]: true };
}

export function markersOf(actor: Actor.Implementation): StatusMarker[] {
  const system: unknown = actor.system;
  return system instanceof ActorModel ? system.markers : [];
}

function isPlainStatus(effect: ActiveEffect.Implementation): boolean {
  return effect.statuses.size === 1 && !hasChanges(effect);
}

/** Whether an effect is only the icon of a field. One that a macro made with a picture of its own is not. */
export function isIconOf({ status, appearance }: StatusMarker, effect: ActiveEffect.Implementation): boolean {
  const hasOurPicture = !appearance || Boolean(effect.img?.startsWith(systemPath("")));
  return effect.statuses.has(status) && isPlainStatus(effect) && hasOurPicture;
}

function carriersOf(actor: Actor.Implementation, status: string): ActiveEffect.Implementation[] {
  return actor.effects.filter((effect) => effect.active && effect.statuses.has(status));
}

async function createIcon(actor: Actor.Implementation, { status, appearance }: StatusMarker): Promise<unknown> {
  const effect = await ActiveEffect.implementation.fromStatusEffect(status);
  effect.updateSource({ ...appearance, ...(status === "dead" && { flags: { core: { overlay: true } } }) });
  return ActiveEffect.implementation.create(effect.toObject(), { parent: actor, keepId: true, ...ours() });
}

/** An effect that does more than carry the status goes on doing the rest. */
function removeStatus(effect: ActiveEffect.Implementation, status: string): Promise<unknown> {
  if (isPlainStatus(effect)) return effect.delete(ours());
  return effect.update({ statuses: [...effect.statuses].filter((other) => other !== status) }, ours());
}

/** The next write that would make a status agree with its field, if it does not yet. */
function nextWrite(actor: Actor.Implementation, marker: StatusMarker): (() => Promise<unknown>) | null {
  const { status, active, appearance } = marker;
  const carriers = carriersOf(actor, status);
  const [carrier] = carriers;
  if (!carrier) return active ? () => createIcon(actor, marker) : null;
  if (!active) return () => removeStatus(carrier, status);
  const [icon, duplicate] = carriers.filter((effect) => isIconOf(marker, effect));
  if (duplicate) return () => duplicate.delete(ours());
  const isStale = icon?.img !== appearance?.img || (marker.hasOwnName && icon?.name !== appearance?.name);
  return icon && appearance && isStale ? () => icon.update(appearance, ours()) : null;
}

/** Checks again after each write, as another client may race. */
async function writeMarkers(actor: Actor.Implementation): Promise<void> {
  for (let writes = 0; writes < 3 * markersOf(actor).length; writes++) {
    const write = markersOf(actor)
      .map((marker) => nextWrite(actor, marker))
      .find(Boolean);
    if (!write) return;
    await write().catch(console.warn);
  }
}

/** Makes the statuses match their fields. */
export function syncMarkers(actor: Actor.Implementation): Promise<void> {
  return inOrder(() => writeMarkers(actor));
}

/** Makes the fields of these statuses match them, after someone has added, switched or removed an effect. */
export function followStatuses(actor: Actor.Implementation, statuses: ReadonlySet<string>): Promise<void> {
  // Read at once, since a sync that is already waiting would take the new status away.
  const switched = markersOf(actor).filter(
    ({ status, active }) => statuses.has(status) && active !== carriersOf(actor, status).length > 0,
  );
  const system: Fields = {};
  for (const { toggled } of switched) foundry.utils.mergeObject(system, toggled);
  const saving = switched.length > 0 ? actor.update({ system }).catch(console.warn) : null;
  return inOrder(async () => {
    await saving;
    await writeMarkers(actor);
  });
}
