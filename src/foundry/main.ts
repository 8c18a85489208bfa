import { migrations } from "../content/format.ts";
import { registerDiceColours } from "./core/cards/dice-so-nice.ts";
import { watchFollowUps } from "./core/cards/follow-ups.ts";
import { showCardsInMessages, TriptychMessage } from "./core/cards/message.ts";
import { redrawOpenCards, watchCardFacts } from "./core/cards/redraw.ts";
import { effectClass } from "./core/compat.ts";
import { TriptychActor } from "./core/documents/actor.ts";
import { registerCombatants } from "./core/documents/combatant.ts";
import { TriptychItem } from "./core/documents/item.ts";
import { answerRequests } from "./core/documents/relay.ts";
import { BEFRIEND_PLAYERS_ACTORS } from "./core/documents/sides.ts";
import { registerTokens } from "./core/documents/token.ts";
import { registerWorld } from "./core/documents/world.ts";
import { registerWriteLock } from "./core/documents/write-lock.ts";
import { ignoreDoubleClicks } from "./core/double-click.ts";
import { applyEffectChange } from "./core/effects/apply.ts";
import { watchEffects } from "./core/effects/watch.ts";
import { registerGamesInPlay } from "./core/games-in-play.ts";
import { registerMigration } from "./core/migration.ts";
import { watchSheetFacts } from "./core/redraw-sheets.ts";
import { registerSettings } from "./core/settings.ts";
import { warnOfFailedLoads } from "./core/text/notices.ts";
import { registerHelpers } from "./core/text/templates.ts";
import { showTooltipsOnFocus } from "./core/text/tooltips.ts";
import { GAME_DECLARATIONS } from "./games.ts";
import { COUNTERS_API } from "./shared/counters/api.ts";
import { watchSteps } from "./shared/counters/notices.ts";
import { registerWorldCounters } from "./shared/counters/world-window.ts";
import { installGame, installSharedTypes } from "./shared/install.ts";
import { registerLab } from "./shared/lab/open.ts";
import { ODDS_API } from "./shared/odds-api.ts";
import { registerWelcome } from "./shared/onboarding/register.ts";
import { registerParty } from "./shared/party/register.ts";
import { registerProgram } from "./shared/program/register.ts";
import { registerSelfCheck } from "./shared/self-check/register.ts";
import { registerSharing } from "./shared/sharing/register.ts";
import { registerFightLink } from "./shared/shortcuts/fight-links.ts";
import { rollByUuid, watchHotbar } from "./shared/shortcuts/hotbar.ts";

showCardsInMessages();

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = TriptychActor;
  CONFIG.ActiveEffect.documentClass = effectClass(applyEffectChange);
  CONFIG.Item.documentClass = TriptychItem;
  CONFIG.ChatMessage.documentClass = TriptychMessage;
  CONFIG.Actor.trackableAttributes = {};
  registerTokens();
  registerCombatants();
  registerHelpers();
  registerSettings(redrawOpenCards);
  registerGamesInPlay();
  registerMigration([
    { format: 2, run: async () => (await import("./core/cards/upgrade.ts")).stampInterruptedCards() },
    BEFRIEND_PLAYERS_ACTORS,
    ...GAME_DECLARATIONS.flatMap(({ upgrades = [] }) => upgrades),
  ]);
  registerWorld();
  registerWriteLock();
  answerRequests("apply", async (request) => (await import("./core/cards/apply.ts")).applyOnRequest(request));
  watchFollowUps();
  watchCardFacts();
  watchSheetFacts();
  watchEffects();
  showTooltipsOnFocus();
  ignoreDoubleClicks();
  warnOfFailedLoads();
  registerDiceColours();

  installSharedTypes();
  registerWelcome();
  watchHotbar();
  registerFightLink();
  const party = registerParty(
    new Map(GAME_DECLARATIONS.flatMap(({ content, party: load }) => (load ? [[content.id, load]] : []))),
  );
  registerWorldCounters();
  watchSteps();
  registerSharing();
  GAME_DECLARATIONS.forEach(installGame);
  const lab = registerLab(
    new Map(GAME_DECLARATIONS.flatMap(({ content, lab: load }) => (load ? [[content.id, load]] : []))),
  );
  const playTurn = registerProgram();
  const selfCheck = registerSelfCheck(GAME_DECLARATIONS);

  const ofGames = GAME_DECLARATIONS.flatMap(({ rollClasses, api = {} }) => [
    ...Object.entries(rollClasses),
    ...Object.entries(api),
  ]);
  Object.assign(game, {
    triptych: {
      ...Object.fromEntries(ofGames),
      counters: COUNTERS_API,
      odds: ODDS_API,
      roll: rollByUuid,
      party,
      lab,
      playTurn,
      selfCheck,
      migrations,
    },
  });
});
