import type english from "../../../lang/en.json";
import { currentFormat } from "../../content/format.ts";
import { fullKey } from "./text/translate.ts";

/** The settings and buttons that have a name and a hint in `lang`. */
export type SettingKey = keyof (typeof english)["TRIPTYCH"]["Settings"];

/** What every setting in the GM's list has. */
export function worldSetting(key: SettingKey): { name: string; hint: string; scope: "world"; config: true } {
  return { name: fullKey(`Settings.${key}.name`), hint: fullKey(`Settings.${key}.hint`), scope: "world", config: true };
}

export function registerSettings(onApplyingChanged: () => void): void {
  game.settings.register("triptych", "odds", { ...worldSetting("odds"), type: Boolean, default: true });
  game.settings.register("triptych", "gmApplies", {
    ...worldSetting("gmApplies"),
    type: Boolean,
    default: false,
    onChange: onApplyingChanged,
  });
  game.settings.register("triptych", "applyAtOnce", { ...worldSetting("applyAtOnce"), type: Boolean, default: false });
  game.settings.register("triptych", "quickRolls", {
    ...worldSetting("quickRolls"),
    scope: "client",
    type: Boolean,
    default: false,
  });
}

/** Shift skips the dialog, and a user's own setting swaps the two. */
export function wantsDialog(event?: { shiftKey: boolean }): boolean {
  return Boolean(event?.shiftKey) === game.settings.get("triptych", "quickRolls");
}

/** Whether the world is still stored in an older format, because no GM has opened it since Triptych was updated. */
export function awaitsUpgrade(): boolean {
  const stored = game.settings.get("triptych", "format");
  return stored > 0 && stored < currentFormat();
}

/** Whether this user may apply cards, which a world can keep to its GMs. */
export function mayApply(): boolean {
  return game.user.isGM || !game.settings.get("triptych", "gmApplies");
}
