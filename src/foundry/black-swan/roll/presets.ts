import { isFields } from "../../../content/fields.ts";
import { PRESETS, TARGET } from "../../../rules/black-swan/success.ts";
import { keysOf, type Range, whole } from "../../../rules/numbers.ts";
import { isLeftOut, readList, readText } from "../../core/choices.ts";
import type { Prompt } from "../../core/dialogs/prompt.ts";
import { registerSettingsWindow } from "../../core/dialogs/settings-window.ts";
import { t } from "../../core/text/translate.ts";

export interface Preset {
  readonly name: string;
  readonly target: number;
}

/** One row of the dialog. One with no name is not saved. */
interface PresetRow {
  readonly name: string;
  readonly target: number | null;
}

/** The context of `black-swan/presets`. */
interface PresetsForm {
  readonly rows: readonly PresetRow[];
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

function readRow(row: unknown): PresetRow {
  const { name, target } = isFields(row) ? row : {};
  return { name: readText(name), target: isLeftOut(target) ? null : whole(target, TARGET, PRESETS.challenging) };
}

function presetsFrom(rows: readonly PresetRow[]): Preset[] {
  return rows
    .filter(({ name }) => name !== "")
    .map(({ name, target }) => ({ name, target: target ?? PRESETS.challenging }))
    .toSorted((one, other) => one.target - other.target);
}

/** The rows keep their places until they are saved, so that none moves while it is typed in. */
function prompt(): Prompt<readonly PresetRow[], PresetsForm> {
  return {
    game: "black-swan",
    title: t("Settings.presetsWindow.name"),
    template: "black-swan/presets",
    button: t("Dialog.save"),
    initial: [...presets(), ...Array.from({ length: BLANK_ROWS }, () => ({ name: "", target: null }))],
    read: ({ rows }) => readList(rows).map(readRow),
    form: (rows) => ({ rows, range: TARGET }),
  };
}

export function registerPresets(): string[] {
  game.settings.register("triptych", "presets", { scope: "world", config: false, type: Array, default: [] });
  registerSettingsWindow("presetsWindow", "fa-solid fa-bullseye", prompt, (rows) =>
    game.settings.set("triptych", "presets", presetsFrom(rows)),
  );
  return ["presetsWindow"];
}
