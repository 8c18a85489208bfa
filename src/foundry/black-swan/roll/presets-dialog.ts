import { isFields } from "../../../content/fields.ts";
import { PRESETS, TARGET } from "../../../rules/black-swan/success.ts";
import { type Range, whole } from "../../../rules/numbers.ts";
import { isLeftOut, readList, readText } from "../../core/choices.ts";
import { ask, type Prompt } from "../../core/dialogs/prompt.ts";
import { t } from "../../core/text/translate.ts";
import { type Preset, presets } from "./presets.ts";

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

export async function editPresets(): Promise<void> {
  const rows = await ask(prompt());
  if (rows) await game.settings.set("triptych", "presets", presetsFrom(rows));
}
