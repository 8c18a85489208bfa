// Starts the page in the order that Foundry starts a world.
import "./styles/index.css";
import { registerHelpers } from "../applications/helpers.ts";
import { auditSystem } from "../boot/audit-system.ts";
import { fillDemoWorld } from "../boot/demo.ts";
import { exposeWorldCollections, game, installGlobals } from "../boot/globals.ts";
import { loadSystem } from "../boot/load-system.ts";
import { installTestHooks } from "../boot/test-hooks.ts";
import { documentConfigs } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { loadTranslations, localizeFields } from "../core/i18n.ts";
import { registerCoreSettings } from "../core/modes.ts";
import { pageOptions } from "../core/page-options.ts";
import { registerPause } from "../core/pause.ts";
import { currentUser, watchConnections } from "../core/users.ts";
import { claimDataFolder } from "../database/files.ts";
import { registerTab } from "../database/presence.ts";
import { answerQueries } from "../database/queries.ts";
import { syncFromLog } from "../database/server.ts";
import { loadWorldDocuments, writeEvents } from "../documents/receive.ts";
import { drawOpening, startOpening } from "../opening/panel.ts";
import { startChatLog } from "./chat-log.ts";
import { drawDirectories, drawPacks, startDirectories } from "./directories.ts";
import { drawGrid, startGrid } from "./grid.ts";
import { drawHotbar, startHotbar } from "./hotbar.ts";
import { drawSettingsPanel, startSettingsPanel } from "./settings-panel.ts";
import { applyTheme, startSwitches } from "./switches.ts";
import { startTooltips } from "./tooltip.ts";
import { drawTracker, startTracker } from "./tracker.ts";

function drawPanels(): void {
  drawTracker();
  drawGrid();
  drawOpening();
  drawHotbar();
  drawSettingsPanel();
}

installTestHooks();
claimDataFolder();
installGlobals();
registerHelpers();
applyTheme(pageOptions.theme);
await Promise.all([loadSystem(), syncFromLog()]);
Hooks.callAll("init");

registerCoreSettings();
registerPause();
await loadTranslations();
for (const { dataModels } of documentConfigs.values()) Object.values(dataModels).forEach(localizeFields);
Hooks.callAll("i18nInit");
auditSystem();

exposeWorldCollections();
await loadWorldDocuments();
Hooks.callAll("setup");
await fillDemoWorld();

for (const start of [
  startSwitches,
  startDirectories,
  startTracker,
  startSettingsPanel,
  startGrid,
  startOpening,
  startHotbar,
  startTooltips,
])
  start();
drawDirectories();
drawPanels();
drawPacks();
writeEvents.addEventListener("directories", drawDirectories);
writeEvents.addEventListener("packs", drawPacks);
writeEvents.addEventListener("change", drawPanels);
await startChatLog();
answerQueries(await registerTab(currentUser().id));
watchConnections();
game.ready = true;
Hooks.callAll("ready");
if (game.dice3d) Hooks.callAll("diceSoNiceReady", game.dice3d);
