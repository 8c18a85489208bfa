// The list of an actor's Active Effects on its sheet, and the dialog that adds one.
import type { Range } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { readChoice, readNumber, readText } from "../../core/choices.ts";
import { addingChange } from "../../core/compat.ts";
import { confirm } from "../../core/dialogs/confirm.ts";
import { type ChoiceControl, choiceControl } from "../../core/dialogs/controls.ts";
import { ask } from "../../core/dialogs/prompt.ts";
import { describeBonus, pathLabel } from "../../core/effects/notes.ts";
import { isIconOf } from "../../core/effects/statuses.ts";
import { ActorModel, type AppliedChange } from "../../core/models/actor-model.ts";
import { formatList, t } from "../../core/text/translate.ts";

const AMOUNT = { min: -99, max: 99 };
/** Foundry's own picture for an effect. */
const PICTURE = "icons/svg/aura.svg";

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

interface NewEffect {
  readonly name: string;
  readonly path: string;
  readonly amount: number;
}

/** The context of `sheets/effect-dialog`. */
interface EffectForm extends Omit<NewEffect, "path"> {
  readonly path: ChoiceControl;
  readonly range: Range;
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

export async function addEffect(actor: Actor.Implementation): Promise<void> {
  const model: unknown = actor.system;
  if (!(model instanceof ActorModel)) return;
  const paths = Object.keys(model.effectRanges);
  const options = paths.map((value) => ({ value, label: pathLabel(value) }));
  const initial = { name: "", path: paths[0] ?? "", amount: 1 };
  const chosen = await ask<NewEffect, EffectForm>({
    game: model.game,
    title: t("ActiveEffect.addTo", { name: actor.name }),
    template: "sheets/effect-dialog",
    button: t("ActiveEffect.add"),
    initial,
    read: (raw) => ({
      name: readText(raw.name),
      path: readChoice(paths, raw.path, initial.path),
      amount: readNumber(raw, "amount", AMOUNT),
    }),
    form: ({ path, ...rest }) => ({
      ...rest,
      path: choiceControl("path", t("ActiveEffect.changes"), options, path),
      range: AMOUNT,
    }),
    check: ({ path, amount }) => {
      if (amount < 0 && model.effectRanges[path]?.only === "raise")
        throw new Refusal("onlyRaised", { field: pathLabel(path) });
      if (amount === 0) throw new Refusal("noAmount");
    },
  });
  if (!chosen) return;
  const { name, path, amount } = chosen;
  const data = { name: name || t("ActiveEffect.unnamed"), img: PICTURE, ...addingChange(`system.${path}`, amount) };
  await ActiveEffect.implementation.create(data, { parent: actor });
}

export async function deleteEffect(effect: ActiveEffect.Implementation | undefined): Promise<void> {
  const name = effect?.name;
  if (name && (await confirm(t("Sheet.delete", { name }), t("Sheet.deleteQuestion", { name })))) await effect.delete();
}
