import { QUALITIES } from "../../../rules/black-white/character.ts";
import { INTENTS } from "../../../rules/black-white/intent.ts";
import { readChoice } from "../../core/choices.ts";
import { t } from "../../core/text/translate.ts";
import type { RollLink } from "../../shared/shortcuts/roll-links.ts";
import { CHARACTER_TYPES } from "../encounter/table.ts";

/** `[[/challenge perceptive]]`, and optionally a purpose: `[[/challenge enduring defence]]`. */
export const LINK: RollLink = {
  command: "challenge",
  types: CHARACTER_TYPES,
  read: ([first, second]) => {
    const quality = readChoice(QUALITIES, first, "offensive");
    return {
      choices: { quality, intent: readChoice(INTENTS, second, "other") },
      label: first ? t("Link.challenge", { quality: t(`Quality.${quality}`) }) : t("Link.anyChallenge"),
    };
  },
};
