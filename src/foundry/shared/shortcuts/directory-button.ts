import type { GameId } from "../../../content/games.ts";
import type { TextKey } from "../../../rules/text-key.ts";
import { isGameInPlay } from "../../core/games-in-play.ts";
import { t } from "../../core/text/translate.ts";

/** Offers a button to a GM while any of these games is in play. */
export function toGMsOf(...games: GameId[]): () => boolean {
  return () => game.user.isGM && games.some(isGameInPlay);
}

/** Foundry may leave the row out for a user who has none of its own buttons. */
function buttonRow(directory: HTMLElement): Element {
  const drawn = directory.querySelector(".header-actions");
  if (drawn) return drawn;
  const row = Object.assign(document.createElement("div"), { className: "header-actions action-buttons flexrow" });
  directory.querySelector(".directory-header")?.prepend(row);
  return row;
}

/** Adds a button to the top of one of Foundry's sidebar tabs. Unless `isOffered` says otherwise, it is for GMs. */
export function addDirectoryButton(
  hook: "renderActorDirectory" | "renderCompendiumDirectory",
  key: TextKey,
  act: () => Promise<unknown>,
  isOffered = (): boolean => game.user.isGM,
): void {
  Hooks.on(hook, (_directory: unknown, element: HTMLElement) => {
    element.querySelector(`[data-triptych="${key}"]`)?.remove();
    if (!isOffered()) return;
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: t(key) });
    button.dataset.triptych = key;
    button.addEventListener("click", () => void act());
    buttonRow(element).append(button);
  });
}
