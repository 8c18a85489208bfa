import { BLACK_SWAN } from "../../content/games/black-swan.ts";
import { registerSettingsWindow } from "../core/dialogs/settings-window.ts";
import type { DeclaredRolls } from "../core/models/actor-rolls.ts";
import { t } from "../core/text/translate.ts";
import { declareActor, type GameDeclaration } from "../shared/declaration.ts";
import { rankKey } from "../shared/items/models.ts";
import { HeroModel } from "./hero/model.ts";
import { HeroSheet } from "./hero/sheet.ts";
import { SWAN_CARD } from "./roll/card.ts";
import { LINK } from "./roll/link.ts";
import { SwanRoll } from "./roll/swan-roll.ts";

const HERO_ROLLS: DeclaredRolls<HeroModel> = {
  choices: [
    "skill",
    "rank",
    "luck",
    "boons",
    "favour",
    "modifier",
    "kind",
    "target",
    "hidden",
    "against",
    "answers",
    "label",
    "targets",
  ],
  load: async () => (await import("./roll/procedure.ts")).HERO_ROLLS,
};

function registerPresets(): string[] {
  game.settings.register("triptych", "presets", { scope: "world", config: false, type: Array, default: [] });
  registerSettingsWindow(
    "presetsWindow",
    "fa-solid fa-bullseye",
    async () => (await import("./roll/presets-dialog.ts")).editPresets,
  );
  return ["presetsWindow"];
}

export const BLACK_SWAN_GAME: GameDeclaration = {
  content: BLACK_SWAN,
  actors: [
    declareActor({
      model: HeroModel,
      sheet: HeroSheet,
      rolls: HERO_ROLLS,
      trackable: { bar: ["luck"], value: [] },
      facePool: () => "itza",
    }),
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
  party: async () => (await import("./hero/party.ts")).PARTY,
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
