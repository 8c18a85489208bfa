import { BLACK_SWAN } from "../../content/games/black-swan.ts";
import { registerSettingsWindow } from "../core/dialogs/settings-window.ts";
import type { DeclaredRolls } from "../core/models/actor-rolls.ts";
import { runOrWarn } from "../core/text/notices.ts";
import { t } from "../core/text/translate.ts";
import { declareActor, type GameDeclaration } from "../shared/declaration.ts";
import { rankKey } from "../shared/items/models.ts";
import { addDirectoryButton, toGMsOf } from "../shared/shortcuts/directory-button.ts";
import { GROUP_CARD } from "./group/card.ts";
import { HeroModel } from "./hero/model.ts";
import { HeroSheet } from "./hero/sheet.ts";
import { SWAN_CARD } from "./roll/card.ts";
import { LINK } from "./roll/link.ts";
import { SwanRoll } from "./roll/swan-roll.ts";
import { registerSetting, swanSetting } from "./setting/setting.ts";

const HERO_ROLLS: DeclaredRolls<HeroModel> = {
  choices: [
    "skill",
    "rank",
    "luck",
    "boons",
    "favour",
    "helper",
    "modifier",
    "kind",
    "target",
    "hidden",
    "against",
    "answers",
    "group",
    "label",
    "targets",
  ],
  load: async () => (await import("./roll/procedure.ts")).HERO_ROLLS,
};

function registerSettings(): string[] {
  registerSetting();
  registerSettingsWindow(
    "settingWindow",
    "fa-solid fa-earth-americas",
    async () => (await import("./setting/dialog.ts")).editSetting,
  );
  registerSettingsWindow(
    "presetsWindow",
    "fa-solid fa-bullseye",
    async () => (await import("./roll/presets-dialog.ts")).editPresets,
  );
  return ["settingWindow", "presetsWindow"];
}

function init(): void {
  const call = (): Promise<unknown> => runOrWarn(async () => (await import("./group/dialog.ts")).callForRoll());
  addDirectoryButton("renderActorDirectory", "Swan.Group.call", call, toGMsOf("black-swan"));
}

export const BLACK_SWAN_GAME: GameDeclaration = {
  content: BLACK_SWAN,
  actors: [
    declareActor({
      model: HeroModel,
      sheet: HeroSheet,
      rolls: HERO_ROLLS,
      trackable: { bar: ["luck"], value: [] },
      facePool: () => swanSetting().look,
    }),
  ],
  items: [],
  sharedItems: {
    skill: ({ rank }) => t(rank > 0 ? "Skill.rank" : "Skill.unskilled", { rank: t(rankKey(rank)), value: rank }),
    gear: ({ boon, usesLeft }) => (boon > 0 ? `${t("Gear.boon", { boon })} ${usesLeft}` : t("Gear.noBoon")),
  },
  cards: [SWAN_CARD, GROUP_CARD],
  rollClasses: { SwanRoll },
  settings: registerSettings,
  sharedSettings: { setting: async () => (await import("./setting/save.ts")).sharedSetting() },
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
  init,
};
