import { BLACK_WHITE } from "../../content/games/black-white.ts";
import { WOUND_RULES } from "../../rules/black-white/hit.ts";
import { ORIGAMI_USES } from "../../rules/black-white/origami.ts";
import { BONUSES, SKILL_DICE } from "../../rules/black-white/pool.ts";
import { tabulate } from "../../rules/numbers.ts";
import { watchTrackers } from "../core/documents/tracker.ts";
import type { DeclaredRolls } from "../core/models/actor-rolls.ts";
import { redrawSheets } from "../core/redraw-sheets.ts";
import { worldSetting } from "../core/settings.ts";
import { fullKey, t } from "../core/text/translate.ts";
import { declareActor, type GameDeclaration } from "../shared/declaration.ts";
import { addDirectoryButton, toGMsOf } from "../shared/shortcuts/directory-button.ts";
import { CHALLENGE_CARD } from "./challenge/card.ts";
import { ChallengeRoll } from "./challenge/challenge-roll.ts";
import { LINK } from "./challenge/link.ts";
import { OrigamiModel, PowerModel } from "./character/items.ts";
import { type CharacterModel, SoulAgentModel, SpiritModel } from "./character/model.ts";
import { CharacterSheet } from "./character/sheet.ts";
import { ATTENTION_COUNTER } from "./encounter/attention.ts";
import { startTurnReached } from "./encounter/tracker.ts";
import { EXORCISM_CARD } from "./exorcism/card.ts";
import { openMaker } from "./maker/open.ts";
import { MOB_CARD } from "./mob/card.ts";
import { IMBALANCE_CARD } from "./origami/imbalance-card.ts";
import { DEVOUR_CARD } from "./powers/devour-card.ts";
import { defendThoseMarked } from "./program/defences.ts";
import { BLACK_WHITE_PROGRAM } from "./program/program.ts";

const SHOWN_NUMBERS = ["wounds", "energy.white", "energy.black"];

function registerRuleSettings(): string[] {
  const wounds = tabulate(WOUND_RULES, (value) => fullKey(`Settings.wounds.${value}`));
  const bonuses = tabulate(BONUSES, (value) => fullKey(`Settings.bonuses.${value}`));
  game.settings.register("triptych", "wounds", {
    ...worldSetting("wounds"),
    type: String,
    choices: wounds,
    default: "asWritten",
  });
  game.settings.register("triptych", "bonuses", {
    ...worldSetting("bonuses"),
    type: String,
    choices: bonuses,
    default: "total",
  });
  game.settings.register("triptych", "origamiUses", {
    ...worldSetting("origamiUses"),
    type: String,
    choices: tabulate(ORIGAMI_USES, (value) => fullKey(`Settings.origamiUses.${value}`)),
    default: "unfurling",
  });
  game.settings.register("triptych", "attention", {
    ...worldSetting("attention"),
    type: Boolean,
    default: true,
    onChange: redrawSheets,
  });
  return ["wounds", "bonuses", "origamiUses", "attention"];
}

const CHARACTER_ROLLS: DeclaredRolls<CharacterModel> = {
  choices: [
    "quality",
    "skill",
    "white",
    "black",
    "origami",
    "power",
    "talons",
    "gear",
    "adder",
    "full",
    "intent",
    "targets",
    "answers",
    "protects",
    "mob",
    "action",
    "points",
    "label",
    "override",
  ],
  load: async () => (await import("./character/rolls.ts")).CHARACTER_ROLLS,
};

export const BLACK_WHITE_GAME: GameDeclaration = {
  content: BLACK_WHITE,
  actors: [
    declareActor<CharacterModel>({
      model: SoulAgentModel,
      sheet: CharacterSheet,
      rolls: CHARACTER_ROLLS,
      trackable: { bar: ["health"], value: SHOWN_NUMBERS },
    }),
    declareActor<CharacterModel>({
      model: SpiritModel,
      sheet: CharacterSheet,
      rolls: CHARACTER_ROLLS,
      trackable: { bar: ["corporeality", "health"], value: SHOWN_NUMBERS },
    }),
  ],
  items: [OrigamiModel, PowerModel],
  sharedItems: {
    skill: ({ area }) =>
      area === "void" ? t("Skill.void") : t("Skill.area", { area: t(`Area.${area}`), dice: SKILL_DICE[area] }),
    gear: ({ adder, quality }) =>
      adder === 0
        ? t("Gear.noAdder")
        : t(quality === "none" ? "Gear.adder" : "Gear.adderFor", { adder, quality: t(`Quality.${quality}`) }),
  },
  program: BLACK_WHITE_PROGRAM,
  cards: [CHALLENGE_CARD, MOB_CARD, IMBALANCE_CARD, EXORCISM_CARD, DEVOUR_CARD],
  rollClasses: { ChallengeRoll },
  diceColours: {
    white: { label: "Source.white", face: "#fbf9f3", numeral: "#1a1917" },
    black: { label: "Source.black", face: "#111113", numeral: "#fbf9f3" },
  },
  settings: registerRuleSettings,
  link: LINK,
  counters: [ATTENTION_COUNTER],
  party: async () => (await import("./character/party.ts")).PARTY,
  tour: {
    type: "soulAgent",
    stops: [
      { text: "black-white.qualities", selector: ".t-qualities" },
      { text: "black-white.energy", selector: ".t-meter" },
      { text: "black-white.health", selector: ".t-track" },
      { text: "black-white.origami", selector: ".t-paper" },
    ],
  },
  api: { makeAntagonists: openMaker },
  upgrades: [{ format: 2, run: async () => (await import("./encounter/upgrade.ts")).moveDefencesFromCards() }],
  lab: async () => new (await import("./lab/bench.ts")).BlackWhiteBench(),
  selfChecks: async (run) => (await import("./self-checks.ts")).checkBlackWhite(run),
  init: () => {
    watchTrackers((combat) => void startTurnReached(combat));
    addDirectoryButton("renderActorDirectory", "Maker.title", openMaker, toGMsOf("black-white"));
    defendThoseMarked();
  },
};
