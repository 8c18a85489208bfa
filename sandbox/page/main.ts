// Starts the page in the order that Foundry starts a world.
import "./styles/index.css";
import { registerHelpers } from "../applications/helpers.ts";
import { auditSystem } from "../boot/audit-system.ts";
import { fillDemoWorld } from "../boot/demo.ts";
import { game, installGlobals, revealWorld } from "../boot/globals.ts";
import { loadSystem } from "../boot/load-system.ts";
import { installTestHooks } from "../boot/test-hooks.ts";
import { documentConfigs } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { loadTranslations, localizeFields } from "../core/i18n.ts";
import { registerModeSetting } from "../core/modes.ts";
import { session } from "../core/session.ts";
import { me, watchConnections } from "../core/users.ts";
import { join } from "../database/presence.ts";
import { answerQueries } from "../database/queries.ts";
import { catchUp } from "../database/server.ts";
import { loadWorld, writes } from "../documents/receive.ts";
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
  drawHotbar();
  drawSettingsPanel();
}

installTestHooks();
installGlobals();
registerHelpers();
applyTheme(session.theme);
await Promise.all([loadSystem(), catchUp()]);
Hooks.callAll("init");

registerModeSetting();
await loadTranslations();
for (const { dataModels } of documentConfigs.values()) Object.values(dataModels).forEach(localizeFields);
Hooks.callAll("i18nInit");
auditSystem();

revealWorld();
await loadWorld();
Hooks.callAll("setup");
if (session.world === "demo") await fillDemoWorld();

for (const start of [
  startSwitches,
  startDirectories,
  startTracker,
  startSettingsPanel,
  startGrid,
  startHotbar,
  startTooltips,
])
  start();
drawDirectories();
drawPanels();
drawPacks();
writes.addEventListener("directories", drawDirectories);
writes.addEventListener("packs", drawPacks);
writes.addEventListener("change", drawPanels);
await startChatLog();
answerQueries(await join(me().id));
watchConnections();
game.ready = true;
Hooks.callAll("ready");
if (game.dice3d) Hooks.callAll("diceSoNiceReady", game.dice3d);
