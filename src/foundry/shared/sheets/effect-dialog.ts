// The dialog that adds an Active Effect to an actor.
import type { Range } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { readChoice, readNumber, readText } from "../../core/choices.ts";
import { addingChange } from "../../core/compat.ts";
import { type ChoiceControl, choiceControl } from "../../core/dialogs/controls.ts";
import { ask } from "../../core/dialogs/prompt.ts";
import { pathLabel } from "../../core/effects/notes.ts";
import { ActorModel } from "../../core/models/actor-model.ts";
import { t } from "../../core/text/translate.ts";

const AMOUNT = { min: -99, max: 99 };

/** Foundry's own picture for an effect. */
const PICTURE = "icons/svg/aura.svg";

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
