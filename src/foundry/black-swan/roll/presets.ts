import { isFields } from "../../../content/fields.ts";
import { PRESETS, TARGET } from "../../../rules/black-swan/success.ts";
import { keysOf, type Range, whole } from "../../../rules/numbers.ts";
import { readList, readText } from "../../core/choices.ts";
import type { Prompt } from "../../core/dialogs/prompt.ts";
import { registerSettingsWindow } from "../../core/dialogs/settings-window.ts";
import { t } from "../../core/text/translate.ts";

export interface Preset {
  readonly name: string;
  readonly target: number;
}

/** The context of `black-swan/presets`. */
interface PresetsForm {
  /** A row that is null is blank, for a new preset. */
  readonly rows: readonly (Preset | null)[];
  readonly range: Range;
}

const BLANK_ROWS = 2;

/** The named target numbers: the GM's own, or else the rulebook's in this user's language. */
export function presets(): readonly Preset[] {
  const edited = game.settings.get("triptych", "presets");
  return edited.length > 0
    ? edited
    : keysOf(PRESETS).map((key) => ({ name: t(`Swan.Preset.${key}`), target: PRESETS[key] }));
}

function readPreset(row: unknown): Preset[] {
  if (!isFields(row)) return [];
  const name = readText(row.name);
  return name ? [{ name, target: whole(row.target, TARGET, PRESETS.challenging) }] : [];
}

function prompt(): Prompt<readonly Preset[], PresetsForm> {
  return {
    game: "black-swan",
    title: t("Settings.presetsWindow.name"),
    template: "black-swan/presets",
    button: t("Dialog.save"),
    initial: presets(),
    read: ({ rows }) =>
      readList(rows)
        .flatMap(readPreset)
        .toSorted((one, other) => one.target - other.target),
    form: (rows) => ({ rows: [...rows, ...Array.from({ length: BLANK_ROWS }, () => null)], range: TARGET }),
  };
}

export function registerPresets(): string[] {
  game.settings.register("triptych", "presets", { scope: "world", config: false, type: Array, default: [] });
  registerSettingsWindow("presetsWindow", "fa-solid fa-bullseye", prompt, (rows) =>
    game.settings.set("triptych", "presets", [...rows]),
  );
  return ["presetsWindow"];
}
