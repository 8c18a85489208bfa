// The world's setting: its look, and its own names for the ranks, luck and favour.
import { readSetting, type SwanSetting } from "../../../content/black-swan/setting.ts";
import { type Counter, isSameName } from "../../../rules/counters.ts";
import { redrawAllCards } from "../../core/cards/redraw.ts";
import { redrawSheets } from "../../core/redraw-sheets.ts";
import { ownTexts, sharedValues, t } from "../../core/text/translate.ts";
import { rankKey } from "../../shared/items/models.ts";

/** The difficulties are stored apart from the rest, in the setting `presets`. */
export function swanSetting(): SwanSetting {
  return {
    ...readSetting(game.settings.get("triptych", "swanSetting")),
    difficulties: game.settings.get("triptych", "presets"),
  };
}

/** A Hero's counters, with any of the setting's that it lacks. */
export function withSettingCounters<Own extends Pick<Counter, "name">>(
  own: readonly Own[],
): (Own | SwanSetting["counters"][number])[] {
  return [...own, ...swanSetting().counters.filter(({ name }) => !own.some((one) => isSameName(one.name, name)))];
}

function applySetting(): void {
  const { look, luck, favour, ranks } = swanSetting();
  document.body.classList.toggle("t-swan-plain", look === "plain");
  Object.assign(sharedValues, { luck: luck || t("Swan.Term.luck"), Luck: luck || t("Swan.Term.Luck") });
  const names = [
    ...ranks.map((name, rank) => [rankKey(rank), name] as const),
    ["Source.luck", luck] as const,
    ["FIELDS.luck.value.label", luck] as const,
    ["Source.favour", favour || (look === "plain" ? t("Swan.Term.favour") : "")] as const,
  ];
  for (const [key, name] of names) ownTexts.set(key, name);
}

export function registerSetting(): void {
  const common = { scope: "world", config: false } as const;
  game.settings.register("triptych", "presets", { ...common, type: Array, default: [] });
  game.settings.register("triptych", "swanSetting", {
    ...common,
    type: Object,
    default: {},
    onChange: () => {
      applySetting();
      redrawSheets();
      redrawAllCards();
    },
  });
  // The world's settings and the translations are both there from `setup`.
  Hooks.once("setup", applySetting);
}
