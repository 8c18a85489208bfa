// The games that this world plays. The others' types, packs and settings are hidden, and never removed.
import { type GameId, GAMES } from "../../content/games.ts";
import { SYSTEM } from "../../content/paths.ts";

/** What belongs to one game and must follow the setting. */
const followers: (() => void)[] = [];

/** Until the GM has chosen, the setting is empty and all are in play. */
export function isInPlay(id: GameId): boolean {
  const chosen = game.settings.get("triptych", "games");
  return chosen.length === 0 || chosen.includes(id);
}

/** Call it once the setting, or the button in the settings, has been registered. */
export function settingOfGame(id: GameId, key: string): void {
  const settings: ReadonlyMap<string, { config?: boolean | undefined }> = game.settings.settings;
  const { menus } = game.settings;
  const name = `${SYSTEM}.${key}`;
  const [setting, button] = [settings.get(name), menus.get(name)];
  followers.push(() => {
    if (setting) setting.config = isInPlay(id);
    if (button && isInPlay(id)) menus.set(name, button);
    else menus.delete(name);
  });
}

/** Packs are named after their game. A folder goes when all that it holds has gone. */
function hidePacks(directory: HTMLElement): void {
  const idle = GAMES.filter((id) => !isInPlay(id)).map((id) => `${SYSTEM}.${id}-`);
  const isIdle = ({ dataset: { pack = "" } }: HTMLElement): boolean => idle.some((start) => pack.startsWith(start));
  for (const row of directory.querySelectorAll<HTMLElement>("[data-pack], [data-folder-id]")) {
    const packs = row.dataset.pack ? [row] : [...row.querySelectorAll<HTMLElement>("[data-pack]")];
    row.classList.toggle("t-not-in-play", packs.length > 0 && packs.every(isIdle));
  }
}

export function registerGames(): void {
  const follow = (): void => followers.forEach((follower) => follower());
  const onChange = (): void => {
    follow();
    for (const tab of [ui.actors, ui.compendium]) void tab?.render();
  };
  game.settings.register("triptych", "games", { scope: "world", config: false, type: Array, default: [], onChange });
  Hooks.once("setup", follow);
  Hooks.on("renderCompendiumDirectory", (_directory: unknown, element: HTMLElement) => hidePacks(element));
}
