import { BLACK_SWAN } from "../../content/games/black-swan.ts";
import { t } from "../core/text/translate.ts";
import { declareActor, type GameDeclaration } from "../shared/declaration.ts";
import { rankKey } from "../shared/items/models.ts";
import { HeroModel } from "./hero/model.ts";
import { PARTY } from "./hero/party.ts";
import { HeroSheet } from "./hero/sheet.ts";
import { SWAN_CARD } from "./roll/card.ts";
import { LINK } from "./roll/link.ts";
import { registerPresets } from "./roll/presets.ts";
import { HERO_ROLLS } from "./roll/procedure.ts";
import { SwanRoll } from "./roll/swan-roll.ts";

export const BLACK_SWAN_GAME: GameDeclaration = {
  content: BLACK_SWAN,
  actors: [
    declareActor({ model: HeroModel, sheet: HeroSheet, rolls: HERO_ROLLS, trackable: { bar: ["luck"], value: [] } }),
  ],
  items: [],
  sharedItems: {
    skill: ({ rank }) => t(rank > 0 ? "Skill.rank" : "Skill.unskilled", { rank: t(rankKey(rank)), value: rank }),
    gear: ({ boon, usesLeft }) => (boon > 0 ? `${t("Gear.boon", { boon })} ${usesLeft}` : t("Gear.noBoon")),
  },
  cards: [SWAN_CARD],
  rollClasses: { SwanRoll },
  settings: registerPresets,
  link: LINK,
  party: PARTY,
  tour: {
    type: "hero",
    stops: [
      { text: "black-swan.skills", selector: "[data-list=skill]" },
      { text: "black-swan.luck", selector: ".t-luck" },
      { text: "black-swan.gear", selector: "[data-list=gear]" },
    ],
  },
  selfChecks: async (run) => (await import("./self-checks.ts")).checkBlackSwan(run),
};
