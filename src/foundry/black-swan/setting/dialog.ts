import { LONGEST_NAME, LOOKS, OFFERS, readSetting, type SwanSetting } from "../../../content/black-swan/setting.ts";
import { type Fields, groupsIn } from "../../../content/fields.ts";
import { splitList } from "../../../content/scalars.ts";
import { RANKS } from "../../../rules/black-swan/roll.ts";
import { COUNTER_MAX } from "../../../rules/counters.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { readList } from "../../core/choices.ts";
import { choiceControl, translatedOptions } from "../../core/dialogs/controls.ts";
import { ask } from "../../core/dialogs/prompt.ts";
import { fullKey, t } from "../../core/text/translate.ts";
import { rankKey } from "../../shared/items/models.ts";
import { saveSetting } from "./save.ts";
import { swanSetting } from "./setting.ts";

const BLANK_COUNTER = { name: "", max: 6 };

function checked(typed: Fields): SwanSetting {
  return readSetting(typed, (_path, { key, values }) => {
    throw new Refusal("asWorded", { text: t(key, values) });
  });
}

/** The context of `black-swan/setting`. Nothing is corrected as it is typed: the dialog says what is wrong. */
function formOf(typed: Fields): object {
  const { look, offers } = readSetting(typed);
  const counters = groupsIn(typed.counters);
  return {
    ...typed,
    look: choiceControl("look", t("Swan.Setting.look"), translatedOptions(LOOKS, "Swan.Setting.Look"), look),
    offers: choiceControl("offers", t("Swan.Setting.offers"), translatedOptions(OFFERS, "Swan.Setting.Offers"), offers),
    offersHint: t(`Swan.Setting.OffersHint.${offers}`),
    usualFavour: look === "plain" ? t("Swan.Term.favour") : game.i18n.localize(fullKey("Source.favour")),
    ranks: RANKS.map((_, rank) => ({
      name: splitList(typed.ranks)[rank],
      usual: game.i18n.localize(fullKey(rankKey(rank))),
    })),
    counters: [...counters.slice(0, counters.findLastIndex(({ name }) => name) + 1), BLANK_COUNTER, BLANK_COUNTER],
    longest: LONGEST_NAME,
    range: COUNTER_MAX,
  };
}

export async function editSetting(): Promise<void> {
  const { difficulties: _own, ...initial } = swanSetting();
  const typed = await ask<Fields, object>({
    game: "black-swan",
    title: t("Swan.Setting.title"),
    template: "black-swan/setting",
    button: t("Dialog.save"),
    initial,
    // A new look brings the choice of Skills and gear that usually goes with it.
    read: ({ look, offers, luck, favour, ranks, counters }, changed) => ({
      look,
      offers: changed === "look" ? null : offers,
      luck,
      favour,
      ranks: Object.values(groupsIn(ranks)[0] ?? {}),
      counters: readList(counters),
    }),
    form: formOf,
    check: (choices) => void checked(choices),
  });
  if (typed) await saveSetting({ ...checked(typed), difficulties: swanSetting().difficulties });
}
