// The list of an actor's Active Effects on its sheet.
import { confirmDeletion } from "../../core/dialogs/confirm.ts";
import { describeBonus, pathLabel } from "../../core/effects/notes.ts";
import { isIconOf } from "../../core/effects/statuses.ts";
import { ActorModel, type AppliedChange } from "../../core/models/actor-model.ts";
import { formatList, t } from "../../core/text/translate.ts";

interface EffectRow {
  readonly effect: ActiveEffect.Implementation;
  /** What it does. */
  readonly note: string;
  /** Why some of its changes do nothing. */
  readonly faults: readonly string[];
}

/** The context of `components/effect-list`. */
export interface EffectList {
  readonly rows: readonly EffectRow[];
}

function describeChange({ path, amount }: AppliedChange): string {
  return amount === null ? pathLabel(path) : describeBonus(path, amount);
}

function rowOf(effect: ActiveEffect.Implementation, applied: readonly AppliedChange[]): EffectRow {
  const own = applied.filter((change) => change.effect === effect);
  const statuses = CONFIG.statusEffects
    .filter(({ id }) => effect.statuses.has(id))
    .map(({ name }) => game.i18n.localize(name))
    .filter((name) => name !== effect.name);
  const does = [...own.filter(({ fault }) => !fault).map(describeChange), ...statuses];
  return {
    effect,
    note: effect.active ? formatList(does, "unit") : t("ActiveEffect.off"),
    faults: own.flatMap(({ fault, path }) =>
      fault ? [t(`ActiveEffect.Fault.${fault}`, { path, field: pathLabel(path) })] : [],
    ),
  };
}

/** In play, only the effects that apply, and null if there are none. A condition's own icon is never listed. */
export function effectList(actor: Actor.Implementation, editing: boolean): EffectList | null {
  const model: unknown = actor.system;
  if (!(model instanceof ActorModel)) return null;
  const { markers, appliedChanges } = model;
  const rows = [...actor.allApplicableEffects()]
    .filter((effect) => (editing || effect.active) && !markers.some((marker) => isIconOf(marker, effect)))
    .map((effect) => rowOf(effect, appliedChanges));
  return editing || rows.length > 0 ? { rows } : null;
}

/** The actor's effect with this uuid, which may be on one of its items. */
export function effectOn(actor: Actor.Implementation, uuid = ""): ActiveEffect.Implementation | undefined {
  return [...actor.allApplicableEffects()].find((effect) => effect.uuid === uuid);
}

export async function deleteEffect(effect: ActiveEffect.Implementation | undefined): Promise<void> {
  const name = effect?.name;
  if (name && (await confirmDeletion(name))) await effect.delete();
}
