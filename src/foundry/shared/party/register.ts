import type { GameId } from "../../../content/games.ts";
import { watchWorld } from "../../core/documents/world.ts";
import { onGamesChanged } from "../../core/games-in-play.ts";
import { redrawWithSheets } from "../../core/redraw-sheets.ts";
import { addDirectoryButton } from "../shortcuts/directory-button.ts";
import type { PartyFeatures } from "./features.ts";
import type { PartyView } from "./party-view.ts";

/** Adds the party view's button, and returns what opens it. The view and each game's part are loaded only then. */
export function registerParty(loaders: ReadonlyMap<GameId, () => Promise<PartyFeatures>>): () => Promise<void> {
  let view: PartyView | undefined;
  const open = async (): Promise<void> => {
    if (!game.user.isGM) return;
    const [loaded, sections] = await Promise.all([
      import("./party-view.ts"),
      Promise.all([...loaders].map(async ([id, load]) => ({ ...(await load()), game: id }))),
    ]);
    // A second click while it loads finds the view that the first one made.
    view ??= new loaded.PartyView(sections);
    await view.render({ force: true });
  };
  addDirectoryButton("renderActorDirectory", "Party.title", open);
  const redraw = (): void => void view?.render();
  onGamesChanged(redraw);
  watchWorld(redraw);
  redrawWithSheets(redraw);
  for (const hook of ["createActor", "updateActor", "deleteActor"] as const) Hooks.on(hook, redraw);
  return open;
}
