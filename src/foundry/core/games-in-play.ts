// The games that this world plays. The others' types, packs and settings are hidden, and never removed.
import { type GameId, GAMES } from "../../content/games.ts";
import { SYSTEM } from "../../content/paths.ts";

/** Each brings something into step with the games in play, such as one setting. */
const updaters: (() => void)[] = [];

/** Until the GM has chosen, the setting is empty and all are in play. */
export function isGameInPlay(id: GameId): boolean {
  const chosen = game.settings.get("triptych", "games");
  return chosen.length === 0 || chosen.includes(id);
}

export function onGamesChanged(update: () => void): void {
  updaters.push(update);
}

/** Hides a setting, or a button in the settings, while none of its games is in play. Call this after registering it. */
export function showOnlyWithGames(ids: readonly GameId[], key: string): void {
  const settings: ReadonlyMap<string, { config?: boolean | undefined }> = game.settings.settings;
  const { menus } = game.settings;
  const name = `${SYSTEM}.${key}`;
  const [setting, button] = [settings.get(name), menus.get(name)];
  onGamesChanged(() => {
    const isShown = ids.some(isGameInPlay);
    if (setting) setting.config = isShown;
    if (button && isShown) menus.set(name, button);
    else menus.delete(name);
  });
}

/** Hides the packs of games not in play, whose names start with the game's id, and folders that hold only those. */
function hidePacks(directory: HTMLElement): void {
  const hiddenPrefixes = GAMES.filter((id) => !isGameInPlay(id)).map((id) => `${SYSTEM}.${id}-`);
  const isHidden = ({ dataset: { pack = "" } }: HTMLElement): boolean =>
    hiddenPrefixes.some((prefix) => pack.startsWith(prefix));
  for (const row of directory.querySelectorAll<HTMLElement>("[data-pack], [data-folder-id]")) {
    const packs = row.dataset.pack ? [row] : [...row.querySelectorAll<HTMLElement>("[data-pack]")];
    row.classList.toggle("t-not-in-play", packs.length > 0 && packs.every(isHidden));
  }
}

export function registerGamesInPlay(): void {
  const updateAll = (): void => updaters.forEach((update) => update());
  const onChange = (): void => {
    updateAll();
    for (const tab of [ui.actors, ui.compendium]) void tab?.render();
  };
  game.settings.register("triptych", "games", { scope: "world", config: false, type: Array, default: [], onChange });
  Hooks.once("setup", updateAll);
  Hooks.on("renderCompendiumDirectory", (_directory: unknown, element: HTMLElement) => hidePacks(element));
}
