import type { GameId } from "../../../content/games.ts";
import type { TextKey } from "../../../rules/text-key.ts";
import { isGameInPlay } from "../../core/games-in-play.ts";
import { t } from "../../core/text/translate.ts";

/** Adds a GM's button to the top of one of Foundry's sidebar tabs. */
export function addDirectoryButton(
  hook: "renderActorDirectory" | "renderCompendiumDirectory",
  key: TextKey,
  act: () => Promise<unknown>,
  onlyFor?: GameId,
): void {
  Hooks.on(hook, (_directory: unknown, element: HTMLElement) => {
    const row = element.querySelector(".header-actions");
    row?.querySelector(`[data-triptych="${key}"]`)?.remove();
    if (!game.user.isGM || !row || (onlyFor && !isGameInPlay(onlyFor))) return;
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: t(key) });
    button.dataset.triptych = key;
    button.addEventListener("click", () => void act());
    row.append(button);
  });
}
