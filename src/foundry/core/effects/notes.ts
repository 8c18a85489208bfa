// Names the Active Effects behind a number, for dialogs and cards.
import { sumParts } from "../../../rules/numbers.ts";
import type { EffectNote, NamedPart } from "../cards/schemas.ts";
import type { AppliedChange } from "../models/actor-model.ts";
import { latest } from "../models/latest.ts";
import { fieldLabel, signed, t } from "../text/translate.ts";

interface Affected {
  readonly parent: { system: unknown };
  readonly appliedChanges: readonly AppliedChange[];
}

/** The effects that change any of these numbers of an actor's model. */
export function effectNotes(model: Affected, paths: readonly string[]): EffectNote[] {
  return latest(model).appliedChanges.flatMap(({ effect, path, amount }) =>
    amount && paths.includes(path) ? [{ name: effect.name, path, amount }] : [],
  );
}

/** A most is labelled "At most" beside its value, which would say nothing by itself. */
export function pathLabel(path: string): string {
  const value = path.replace(/\.max$/, ".value");
  return value === path ? fieldLabel(path) : t("ActiveEffect.most", { field: fieldLabel(value) });
}

/** "Offensive +1". */
export function describeBonus(path: string, amount: number): string {
  return t("ActiveEffect.bonus", { field: pathLabel(path), amount: signed(amount) });
}

/** "Blessing: Offensive +1". */
export function describeNote({ name, path, amount }: EffectNote): string {
  return t("ActiveEffect.note", { name, bonus: describeBonus(path, amount) });
}

/** Splits a part into what is its own and what each effect gave. With a `sign` of -1, a higher number takes away. */
export function splitByEffect(part: NamedPart, notes: readonly EffectNote[], sign = 1): NamedPart[] {
  const given = notes.map(({ name, amount }) => ({ source: "effect", name, amount: sign * amount }));
  return [{ ...part, amount: part.amount - sumParts(given) }, ...given];
}
