import type { Words } from "../../../lab/words.ts";
import { t } from "../../core/text/translate.ts";

export function labWords(): Words {
  return { t, locale: game.i18n.lang };
}
