import { isFields } from "../../content/fields.ts";
import { PRESETS, TARGET } from "../../rules/black-swan/success.ts";
import { whole } from "../../rules/numbers.ts";
import type { Prompt } from "../dialogs/prompt.ts";
import { registerSettingsWindow } from "../dialogs/settings-window.ts";
import { listOf, typedText } from "../models/choices.ts";
import { settingOfGame } from "../onboarding/games.ts";
import { t } from "../text/translate.ts";

export interface Preset {
  readonly name: string;
  readonly target: number;
}

const SPARE_ROWS = 2;

/** Until a GM edits them they are the manual's, in each user's language. */
export function presets(): readonly Preset[] {
  const edited = game.settings.get("triptych", "presets");
  return edited.length > 0
    ? edited
    : Object.entries(PRESETS).map(([key, target]) => ({ name: t(`Swan.Preset.${key}`), target }));
}

function readPreset(row: unknown): Preset[] {
  if (!isFields(row)) return [];
  const name = typedText(row.name);
  return name ? [{ name, target: whole(row.target, TARGET, PRESETS.challenging) }] : [];
}

function prompt(): Prompt<readonly Preset[]> {
  return {
    game: "black-swan",
    title: t("Settings.presetsWindow.name"),
    template: "black-swan/presets",
    button: t("Dialog.save"),
    initial: presets(),
    read: ({ rows }) =>
      listOf(rows)
        .flatMap(readPreset)
        .toSorted((one, other) => one.target - other.target),
    form: (rows) => ({ rows: [...rows, ...Array.from({ length: SPARE_ROWS }, () => ({}))], range: TARGET }),
  };
}

export function registerPresets(): void {
  game.settings.register("triptych", "presets", { scope: "world", config: false, type: Array, default: [] });
  registerSettingsWindow("presetsWindow", "fa-solid fa-bullseye", prompt, (rows) =>
    game.settings.set("triptych", "presets", [...rows]),
  );
  settingOfGame("black-swan", "presetsWindow");
}
