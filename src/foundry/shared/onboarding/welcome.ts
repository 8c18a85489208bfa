import { iconPath } from "../../../content/appearance.ts";
import { GAME_CONTENTS, type GameId, GAMES } from "../../../content/games.ts";
import { SYSTEM } from "../../../content/paths.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { readList } from "../../core/choices.ts";
import { ask, type Prompt } from "../../core/dialogs/prompt.ts";
import { isGameInPlay } from "../../core/games-in-play.ts";
import { t } from "../../core/text/translate.ts";
import { openSheet } from "../sheets/open.ts";

interface WelcomeChoices {
  readonly games: readonly GameId[];
  readonly adventures: readonly GameId[];
}

/** The context of `onboarding/welcome`. */
interface WelcomeForm {
  readonly games: readonly {
    readonly id: GameId;
    readonly img: string;
    readonly inPlay: boolean;
    /** The name of the game's starter adventure. */
    readonly adventure: string | null;
    /** Whether that adventure is to be imported. */
    readonly imports: boolean;
  }[];
}

function adventurePack(id: GameId): foundry.documents.collections.CompendiumCollection.Any | undefined {
  return game.packs.get(`${SYSTEM}.${id}-adventure`);
}

function prompt(): Prompt<WelcomeChoices, WelcomeForm> {
  const ticked = (raw: unknown): GameId[] => GAMES.filter((id) => readList(raw).includes(id));
  return {
    game: null,
    title: t("Welcome.title"),
    template: "onboarding/welcome",
    button: t("Welcome.start"),
    width: 560,
    initial: { games: GAMES.filter(isGameInPlay), adventures: [] },
    read: (raw) => ({ games: ticked(raw.games), adventures: ticked(raw.adventures) }),
    form: ({ games, adventures }) => ({
      games: GAME_CONTENTS.map(({ id, emblem }) => ({
        id,
        img: iconPath(emblem),
        inPlay: games.includes(id),
        adventure: adventurePack(id)?.index.contents[0]?.name ?? null,
        imports: adventures.includes(id),
      })),
    }),
    check: ({ games }) => {
      if (games.length === 0) throw new Refusal("noGame");
    },
  };
}

async function saveChoices({ games, adventures }: WelcomeChoices): Promise<void> {
  await game.settings.set("triptych", "games", [...games]);
  for (const id of adventures) {
    const [adventure]: unknown[] = (await adventurePack(id)?.getDocuments()) ?? [];
    if (!(adventure instanceof Adventure)) continue;
    await adventure.import();
    const [journal] = adventure.toObject().journal;
    openSheet(game.journal.get(journal?._id ?? ""));
  }
}

/** Dismissing the first welcome keeps every game in play. */
export async function welcome(): Promise<void> {
  const choices = await ask(prompt());
  // Another GM may have chosen meanwhile.
  if (choices || game.settings.get("triptych", "games").length === 0)
    await saveChoices(choices ?? { games: GAMES, adventures: [] });
}
