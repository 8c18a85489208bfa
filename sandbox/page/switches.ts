import { DialogV2 } from "../applications/dialog.ts";
import { renderSandboxTemplate } from "../applications/templates.ts";
import { requireElement } from "../core/html.ts";
import { currentMode, MODE_KEY, MODES } from "../core/modes.ts";
import { pageOptions } from "../core/page-options.ts";
import { manifest } from "../core/release.ts";
import { settings } from "../core/settings.ts";
import { eraseWorld } from "../database/log.ts";
import { onCommand } from "./panel.ts";

export function applyTheme(theme: string): void {
  document.body.className = `vtt game system-${manifest.id} theme-${theme}`;
}

/**
 * Saves the roll mode as a setting, and any other switch in the address. User, generation and language reload the page.
 */
function onSwitchChange({ target: menu }: Event): void {
  if (!(menu instanceof HTMLSelectElement)) return;
  if (menu.name === "mode") return void settings.set("core", MODE_KEY, menu.value);
  const address = new URL(location.href);
  address.searchParams.set(menu.name, menu.value);
  history.replaceState(null, "", address);
  if (menu.name === "theme") applyTheme(menu.value);
  else location.reload();
}

export function startSwitches(): void {
  const users = { gm: "Gamemaster", assistant: "Assistant", player: "Player", player2: "Player 2" };
  const languages = Object.fromEntries((manifest.languages ?? []).map(({ lang, name }) => [lang, name]));
  const switches = [
    { name: "user", label: "User", value: pageOptions.user, choices: users },
    { name: "generation", label: "Imitate", value: pageOptions.generation, choices: { 13: "v13", 14: "v14" } },
    { name: "theme", label: "Theme", value: pageOptions.theme, choices: { dark: "Dark", light: "Light" } },
    { name: "lang", label: "Language", value: pageOptions.lang, choices: languages },
    { name: "mode", label: "Rolls", value: currentMode(), choices: MODES },
  ];
  requireElement("#system-title").textContent = `${manifest.title} sandbox`;
  requireElement("#switches").innerHTML = renderSandboxTemplate("switches", { switches });
  requireElement("#switches").addEventListener("change", onSwitchChange);
  onCommand(requireElement("#switches"), {
    erase: () =>
      DialogV2.confirm({
        window: { title: "Reset world" },
        content: "Erase this world and start it afresh?",
        yes: { callback: eraseWorld },
      }),
  });
}
