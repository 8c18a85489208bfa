import { PRESETS } from "../../../rules/black-swan/success.ts";
import { keysOf } from "../../../rules/numbers.ts";
import { t } from "../../core/text/translate.ts";

export interface Preset {
  readonly name: string;
  readonly target: number;
}

/** The named target numbers: the GM's own, or else the rulebook's in this user's language. */
export function presets(): readonly Preset[] {
  const edited = game.settings.get("triptych", "presets");
  return edited.length > 0
    ? edited
    : keysOf(PRESETS).map((key) => ({ name: t(`Swan.Preset.${key}`), target: PRESETS[key] }));
}
