import { iconPath } from "../../content/appearance.ts";
import { GAME_CONTENTS, type GameId, GAMES } from "../../content/games.ts";
import { SYSTEM } from "../../content/paths.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ask, type Prompt } from "../dialogs/prompt.ts";
import { registerSettingsWindow } from "../dialogs/settings-window.ts";
import { listOf } from "../models/choices.ts";
import { openSheet } from "../sheets/open.ts";
import { t } from "../text/translate.ts";
import { isInPlay } from "./games.ts";

interface Choices {
  readonly games: readonly GameId[];
  readonly adventures: readonly GameId[];
}

function adventurePack(id: GameId): foundry.documents.collections.CompendiumCollection.Any | undefined {
  return game.packs.get(`${SYSTEM}.${id}-adventure`);
}

function prompt(): Prompt<Choices> {
  const ticked = (raw: unknown): GameId[] => GAMES.filter((id) => listOf(raw).includes(id));
  return {
    game: "none",
    title: t("Welcome.title"),
    template: "onboarding/welcome",
    button: t("Welcome.start"),
    width: 560,
    initial: { games: GAMES.filter(isInPlay), adventures: [] },
    read: (raw) => ({ games: ticked(raw.games), adventures: ticked(raw.adventures) }),
    form: ({ games, adventures }) => ({
      games: GAME_CONTENTS.map(({ id, emblem }) => ({
        id,
        img: iconPath(emblem),
        inPlay: games.includes(id),
        adventure: adventurePack(id)?.index.contents[0]?.name,
        imports: adventures.includes(id),
      })),
    }),
    check: ({ games }) => {
      if (games.length === 0) throw new Refusal("noGame");
    },
  };
}

async function begin({ games, adventures }: Choices): Promise<void> {
  await game.settings.set("triptych", "games", [...games]);
  for (const id of adventures) {
    const [adventure]: unknown[] = (await adventurePack(id)?.getDocuments()) ?? [];
    if (!(adventure instanceof Adventure)) continue;
    await adventure.import();
    const [journal] = adventure.toObject().journal;
    openSheet(game.journal.get(journal?._id ?? ""));
  }
}

/** Shown once in each world. Closing it keeps all three games, and it can be opened again from the settings. */
async function greet(): Promise<void> {
  if (!game.users.activeGM?.isSelf || game.settings.get("triptych", "games").length > 0) return;
  const choices = await ask(prompt());
  // Another GM may have chosen meanwhile.
  if (choices || game.settings.get("triptych", "games").length === 0)
    await begin(choices ?? { games: GAMES, adventures: [] });
}

export function registerWelcome(): void {
  registerSettingsWindow("welcomeWindow", "fa-solid fa-door-open", prompt, begin);
  Hooks.once("ready", () => void greet());
}
