import { MANIFEST } from "../../content/games/manifest.ts";
import { effectReads } from "../../rules/manifest/effects.ts";
import { registerSettingsWindow } from "../core/dialogs/settings-window.ts";
import type { DeclaredRolls } from "../core/models/actor-rolls.ts";
import { keyLabels } from "../core/text/translate.ts";
import { declareActor, type GameDeclaration } from "../shared/declaration.ts";
import { POWER_ROLL_CARD } from "./ability/card.ts";
import { AbilityModel } from "./ability/model.ts";
import { PowerRoll } from "./ability/power-roll.ts";
import { describeGear, ITEM_USE_CARD } from "./agent/item-card.ts";
import { AgentModel } from "./agent/model.ts";
import { AgentSheet } from "./agent/sheet.ts";
import { actorsInFights } from "./battle/teams.ts";
import { TriptychToken } from "./battle/token.ts";
import { CAPTURE_CARD } from "./capture/card.ts";
import { ManifestationModel } from "./manifestation/model.ts";
import { ManifestationSheet } from "./manifestation/sheet.ts";
import { MANIFEST_PROGRAM } from "./program/program.ts";
import { conditionChoices, listStatuses, nameOfCondition } from "./rules/conditions.ts";
import { followRules } from "./rules/follow.ts";
import { registerRules, warnOfFaults } from "./rules/setting.ts";
import { registerTeamMarks } from "./team-marks/draw.ts";
import { refreshTurnBar, registerTurnBar } from "./turn-bar/register.ts";
import { followTrackers } from "./turns/tracker.ts";
import { watchTeamSheets } from "./turns/turn-sheet.ts";

function init(): void {
  CONFIG.Token.documentClass = TriptychToken;
  Handlebars.registerHelper("triptych-effect-reads", effectReads);
  Handlebars.registerHelper("triptych-conditions", conditionChoices);
  keyLabels.set("conditions", nameOfCondition);
  listStatuses();
  Hooks.once("ready", warnOfFaults);
  // An unlinked copy of an Agent would share the original's team, and its turn.
  Hooks.on("preCreateToken", (token) => {
    if (token.actor?.type === "agent") token.updateSource({ actorLink: true });
  });
  followTrackers();
  watchTeamSheets();
}

const AGENT_ROLLS: DeclaredRolls<AgentModel> = {
  choices: ["capture", "targets", "override", "label"],
  load: async () => (await import("./agent/rolls.ts")).AGENT_ROLLS,
};

const MANIFESTATION_ROLLS: DeclaredRolls<ManifestationModel> = {
  choices: ["ability", "targets", "centre", "dice", "override", "label"],
  load: async () => (await import("./ability/procedure.ts")).MANIFESTATION_ROLLS,
};

export const MANIFEST_GAME: GameDeclaration = {
  content: MANIFEST,
  actors: [
    declareActor({
      model: AgentModel,
      sheet: AgentSheet,
      rolls: AGENT_ROLLS,
      trackable: { bar: [], value: ["turn.moves", "turn.actions"] },
    }),
    declareActor({
      model: ManifestationModel,
      sheet: ManifestationSheet,
      rolls: MANIFESTATION_ROLLS,
      trackable: { bar: ["lp"], value: [] },
    }),
  ],
  items: [AbilityModel],
  sharedItems: { gear: describeGear },
  itemActions: {
    balance: async (item) => (await import("./balance/window.ts")).showBalance(item),
    newCondition: async (item, { field = "" }) =>
      (await import("./rules/new-condition.ts")).giveNewCondition(item, field),
  },
  cards: [POWER_ROLL_CARD, ITEM_USE_CARD, CAPTURE_CARD],
  rollClasses: { PowerRoll },
  diceColours: {
    anger: { label: "Emotion.anger", face: "#b3301d", numeral: "#fff1e6" },
    fear: { label: "Emotion.fear", face: "#6a3fb0", numeral: "#f5edff" },
    delight: { label: "Emotion.delight", face: "#f5c842", numeral: "#3a2600" },
    grief: { label: "Emotion.grief", face: "#1f5f9e", numeral: "#e9f4ff" },
  },
  settings: () => {
    registerRules((before) => {
      followRules(before);
      if (actorsInFights().length > 0)
        void import("./turns/catch-up.ts").then(({ rollMissingPools }) => rollMissingPools());
      refreshTurnBar();
    });
    registerSettingsWindow(
      "manifestWindow",
      "fa-solid fa-dice",
      async () => (await import("./rules/window.ts")).editRules,
    );
    return ["manifestWindow", registerTurnBar(), registerTeamMarks()];
  },
  program: MANIFEST_PROGRAM,
  sharedSettings: { rules: async () => (await import("./rules/sharing.ts")).sharedHouseRules() },
  party: async () => (await import("./agent/party.ts")).PARTY,
  tour: {
    type: "agent",
    stops: [
      { text: "manifest.team", selector: ".t-team" },
      { text: "manifest.turn", selector: ".t-turn" },
      { text: "manifest.emotions", selector: ".t-wheel" },
      { text: "manifest.items", selector: "[data-list=gear]" },
    ],
  },
  requests: {
    bring: async (request) => (await import("./agent/team.ts")).bringOnRequest(request),
    place: async (request) => (await import("./agent/placement.ts")).placeOnRequest(request),
  },
  lab: async () => new (await import("./lab/bench.ts")).ManifestBench(),
  selfChecks: async (run) => (await import("./self-checks.ts")).checkManifest(run),
  init,
};
